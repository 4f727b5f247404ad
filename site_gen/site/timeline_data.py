"""A timeline's data files: its index, its series by benchmark, and its main values by run."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from site_gen.analysis.detect.findings import Findings
from site_gen.series.model import Benchmark, Timeline
from site_gen.series.runs import Run
from site_gen.site import labels
from site_gen.site.assets import Assets
from site_gen.site.rates import rates_of
from site_gen.site.series_data import Json, benchmarks_data, breaks_data, rounded, unit_data
from site_gen.site.urls import COMMIT_DIGITS, web_url

_POINTS_PER_SERIES_FILE = 4096
_POINTS_PER_BLOCK = 16384


def add_timeline(assets: Assets, findings: Findings) -> str:
    """Add the files, and return the URL of the index, which names the others."""
    timeline = findings.timeline
    key = timeline.suite, timeline.machine
    per_file = _how_many_fit(len(timeline.runs), _POINTS_PER_SERIES_FILE)
    per_block = _how_many_fit(len(timeline.benchmarks), _POINTS_PER_BLOCK)
    benchmarks = benchmarks_data(findings)
    shorts = labels.short_names(timeline)
    index = {
        "runs": _runs(timeline),
        "benchmarks": [_listing(each, shorts[each.name], findings) for each in timeline.benchmarks],
        "environmentChanges": [
            {"run": different.run, "text": str(different)} for different in findings.environment
        ],
        "benchmarksPerFile": per_file,
        "seriesFiles": [
            assets.add_data("series", (key, start), benchmarks[start : start + per_file])
            for start in range(0, len(benchmarks), per_file)
        ],
        "runsPerBlock": per_block,
        "blockFiles": [
            assets.add_data("runs", (key, number), block)
            for number, block in enumerate(_blocks(timeline, per_block))
        ],
    }
    return assets.add_data("timeline", key, index)


def _how_many_fit(points_each: int, points: int) -> int:
    """A power of two, so that files are rarely dealt anew as a history grows."""
    return max(1, points >> (points_each - 1).bit_length())


def run_data(run: Run) -> Json:
    return {
        "commit": run.commit.id,
        "time": labels.run_time(run),
        "subject": labels.subject(run),
        "author": labels.author(run),
        "url": web_url(run.commit.url),
    }


def _runs(timeline: Timeline) -> list[Json]:
    runs = [run_data(run) for run in timeline.runs]
    seen: Counter[str] = Counter()
    # Dirty trees share a commit, whose plain id goes to the run on the main line.
    for position in sorted(range(len(runs)), key=lambda i: not timeline.runs[i].main_line):
        short = timeline.runs[position].commit.id[:COMMIT_DIGITS]
        seen[short] += 1
        runs[position]["key"] = short if seen[short] == 1 else f"{short}~{seen[short]}"
    environment: dict[str, str] = {}
    earlier = None
    for data, run in zip(runs, timeline.runs, strict=True):
        if run.main_line:
            if earlier and run.commit.follows_unmeasured(earlier):
                data["followsUnmeasured"] = True
            earlier = run.commit.id
        else:
            data["side"] = _why_side(run)
        if run.environment != environment:
            data["environment"] = environment = run.environment
    return runs


def _why_side(run: Run) -> str:
    source = run.entries[0].provenance
    if source.dirty:
        return "uncommitted changes"
    if source.pull_request is not None:
        return f"pull request #{source.pull_request}"
    return f"branch {source.branch}"


def _listing(benchmark: Benchmark, short: str, findings: Findings) -> Json:
    series = benchmark.series[0]
    fit = findings.fits.get(series)
    latest = (series.points or series.side_points).values[-1:].sum()
    home, short_family = labels.split_home(benchmark.family)
    return {
        "name": benchmark.name,
        "short": short,
        "family": benchmark.family,
        "home": home,
        "shortFamily": short_family,
        "variant": labels.variant(benchmark),
        "params": benchmark.params,
        "rates": rates_of(benchmark),
        "reference": benchmark.reference,
        "retired": benchmark.retired,
        "metric": series.metric,
        "unit": unit_data(float(latest), series.unit),
        "better": series.better,
        "method": series.method,
        "noise": None if fit is None or fit.noise is None else float(f"{fit.noise:.2g}"),
        "tolerance": series.policy.tolerance,
        "breaks": breaks_data(series, findings.timeline),
    }


def _blocks(timeline: Timeline, size: int) -> Iterator[Json]:
    """Every benchmark's main value in `size` runs at a time, which is all that comparing needs."""
    values = np.full((len(timeline.runs), len(timeline.benchmarks)), np.nan)
    doubtful: list[list[int]] = [[] for _ in timeline.runs]
    for column, benchmark in enumerate(timeline.benchmarks):
        series = benchmark.series[0]
        for part in (part for part in series.segments if part.unit == series.unit):
            alike = slice(part.start, part.stop)
            values[series.points.runs[alike], column] = series.points.values[alike]
        values[series.side_points.runs, column] = series.side_points.values
        for run in benchmark.doubts:
            doubtful[run].append(column)
    for start in range(0, len(values), size):
        block = slice(start, start + size)
        yield {"values": rounded(values[block]), "doubtful": doubtful[block]}
