"""The site's index: every timeline and benchmark, with what the overview shows of it."""

from collections.abc import Iterable
from itertools import pairwise

from site_gen.analysis.detect.findings import Findings
from site_gen.names import split_name
from site_gen.series.model import Benchmark, Series, Timeline
from site_gen.series.retirement import active_from
from site_gen.site import labels, payload
from site_gen.site.ranges import DAY
from site_gen.site.samples import sample, sampled_runs
from site_gen.site.timelines import benchmark_names, significant, work_data
from site_gen.units import readable_unit

_MOST_SIDE_POINTS = 8  # On a card.
_LEAST_SILENCE = 7 * DAY  # A machine that was silent for less may just have had nothing to measure.
_SILENCE_IN_GAPS = 3  # Times the longest wait between its recent runs.
_RECENT_RUNS = 20


def list_timeline(
    findings: Findings, where: str, file: str, range_starts: dict[str, int]
) -> payload.ListedTimeline:
    timeline = findings.timeline
    sampled = sampled_runs(timeline, range_starts)
    recorded = sorted(map(labels.recorded_time, timeline.runs))[-_RECENT_RUNS:]
    longest_wait = max((later - earlier for earlier, later in pairwise(recorded)), default=0)
    newest = max(reversed(timeline.runs), key=lambda run: run.date)
    return payload.ListedTimeline(
        timeline.suite,
        timeline.machine,
        labels.timeline_label(timeline),
        where,
        file,
        len(timeline.runs),
        payload.Commit(*labels.commit_fields(newest)),
        recorded[-1],
        recorded[-1] + max(_LEAST_SILENCE, _SILENCE_IN_GAPS * longest_wait),
        sampled,
        range_starts,
        _list_benchmarks(findings, sampled),
    )


def _list_benchmarks(findings: Findings, sampled: list[int]) -> list[payload.ListedBenchmark]:
    timeline = findings.timeline
    drawn = {
        series: benchmark.retired
        for benchmark in timeline.benchmarks
        for series in benchmark.series
        if (series.main or series.rival) and series.segments
    }
    samples = dict(zip(drawn, sample(list(drawn), list(drawn.values()), sampled), strict=True))
    names = benchmark_names(timeline)
    shorts = labels.short_names(timeline)
    listed = [_listed(each, shorts[each.name], findings, samples) for each in timeline.benchmarks]
    listed += map(_never_measured, names[len(listed) :])
    if timeline.failures:
        since = active_from(timeline.runs, [b.series[0].points.runs for b in timeline.benchmarks])
        for each in listed:
            if each.name in timeline.failures:
                _note_failure(each, timeline, since)
    return listed


def _listed(
    benchmark: Benchmark, short: str, findings: Findings, samples: dict[Series, payload.Samples]
) -> payload.ListedBenchmark:
    series = benchmark.series[0]
    fit, side = findings.fits.get(series), series.side_points
    points = series.points or side
    last_run = int(points.runs[-1]) if len(points) else -1
    home, short_family = labels.split_home(benchmark.family)
    listed = payload.ListedBenchmark(
        benchmark.name,
        short,
        benchmark.family,
        short_family,
        home,
        labels.variant(benchmark.name, benchmark.family, benchmark.params),
        series.unit,
        series.better,
        last_run,
        len(series.points),
        value=significant(float(points.values[-1])) if len(points) else None,
        noise=None if fit is None or fit.noise is None else significant(fit.noise, 2),
        samples=samples.get(series),
        work=work_data(benchmark.works.get(last_run, benchmark.work)),
        labels=fit.labels if fit else (),
        doubts=benchmark.doubts.get(last_run, ()),
        retired=benchmark.retired,
    )
    if len(side):
        runs, values = (each[-_MOST_SIDE_POINTS:].tolist() for each in (side.runs, side.values))
        listed.side = tuple(map(payload.SideValue, runs, map(significant, values)))
    listed.speedups = tuple(
        payload.Speedup(each.rival, significant(float(each.points.values[-1])), samples[each])
        for each in benchmark.series
        if each.rival and each in samples
    )
    return listed


def _never_measured(name: str) -> payload.ListedBenchmark:
    family = split_name(name)[0]
    home, short_family = labels.split_home(family)
    short, variant = labels.split_home(name)[1], labels.variant(name, family, {})
    return payload.ListedBenchmark(
        name, short, family, short_family, home, variant, "", None, -1, 0, retired=True
    )


def _note_failure(listed: payload.ListedBenchmark, timeline: Timeline, recent: int) -> None:
    """A benchmark fails if it has on the main line since it was last measured, and lately too."""
    measured = listed.last_run if listed.run_count else -1
    reasons = timeline.failures[listed.name]
    runs = sorted(run for run in reasons if run > measured and timeline.runs[run].main_line)
    if runs and runs[-1] >= recent:
        since = payload.Commit(*labels.commit_fields(timeline.runs[runs[0]]))
        listed.failure, listed.retired = payload.Failure(reasons[runs[-1]], since), False


def unit_multiples(timelines: Iterable[Timeline]) -> dict[str, list[payload.Unit]]:
    """For the base units of all series, and of the rates that the page derives."""
    every = (series for each in timelines for b in each.benchmarks for series in b.series)
    bases = {part.unit for series in every for part in series.segments or series.side_segments}
    multiples = {
        base: sorted({readable_unit(10.0**power, base) for power in range(-9, 17)})
        for base in sorted(bases | {"s", "B/s", "FLOP/s"})
    }
    # Data sheets and profilers give a GPU's rates as thousands of TFLOP/s and GB/s.
    for base, largest in (("FLOP/s", 1e12), ("B/s", 1e9)):
        multiples[base] = [unit for unit in multiples[base] if unit[0] <= largest]
    multiples["OP/s"] = [(scale, name.replace("FL", "")) for scale, name in multiples["FLOP/s"]]
    return {
        base: [payload.Unit(*unit) for unit in units]
        for base, units in multiples.items()
        if units[1:]
    }
