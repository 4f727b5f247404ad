"""Choosing what to report. Detection sees a whole timeline first, so a filter alters no answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from site_gen.analysis.detect.changes import find_changes
from site_gen.analysis.detect.findings import Break, Change, Findings
from site_gen.analysis.detect.groups import group_changes
from site_gen.errors import BenchtrailError
from site_gen.history.load import History
from site_gen.history.progress import Progress, if_long, silently
from site_gen.names import matches
from site_gen.plain_text import some_of
from site_gen.series.build import build_timeline
from site_gen.series.model import Timeline
from site_gen.series.runs import TimelineKey, group_runs
from site_gen.settings import Settings


@dataclass(frozen=True)
class Selection:
    """Three patterns and a number of runs. None selects all."""

    suite: str | None = None
    machine: str | None = None
    benchmark: str | None = None
    last: int | None = None


def selected_findings(
    history: History, settings: Settings, selection: Selection, progress: Progress = silently
) -> list[Findings]:
    """The findings of each selected timeline, for the selected benchmarks and runs."""
    track = if_long(progress, history.entries)
    runs = group_runs(history.entries, settings)
    keys = _selected_keys(list(runs), selection)
    timelines = [build_timeline(key, runs[key], settings) for key in track(keys, "Reading runs")]
    names = [_selected_names(timeline, selection.benchmark) for timeline in timelines]
    if selection.benchmark and not any(names):
        known = [benchmark.name for timeline in timelines for benchmark in timeline.benchmarks]
        raise _no_match("benchmark", selection.benchmark, known)
    return [
        _narrowed(find_changes(timeline, settings), chosen, selection.last)
        for timeline, chosen in zip(track(timelines, "Finding changes"), names, strict=True)
        if chosen or not selection.benchmark
    ]


def _selected_keys(keys: list[TimelineKey], selection: Selection) -> list[TimelineKey]:
    for part, (what, pattern) in enumerate(
        [("suite", selection.suite), ("machine", selection.machine)]
    ):
        if pattern:
            known = [key[part] or "" for key in keys]
            keys = [key for key, name in zip(keys, known, strict=True) if matches(pattern, name)]
            if not keys:
                raise _no_match(what, pattern, known)
    return keys


def _selected_names(timeline: Timeline, pattern: str | None) -> set[str]:
    return {
        benchmark.name
        for benchmark in timeline.benchmarks
        if not pattern or matches(pattern, benchmark.name) or matches(pattern, benchmark.family)
    }


def _no_match(what: str, pattern: str, known: Sequence[str]) -> BenchtrailError:
    names = list(dict.fromkeys(repr(name) for name in known if name))
    hint = f"There are {some_of(names, 8)}; `*` stands for any text." if names else "It names none."
    return BenchtrailError(f"--{what} {pattern}: no {what} in the history matches", hint=hint)


def _narrowed(findings: Findings, names: set[str], last: int | None) -> Findings:
    timeline = findings.timeline
    if len(names) == len(timeline.benchmarks) and not last:
        return findings
    main_line = [position for position, run in enumerate(timeline.runs) if run.main_line]
    first_run = main_line[-last:][0] if last else 0

    def wanted(found: Change | Break) -> bool:
        return found.benchmark in names and found.run >= first_run

    changes, drifts, unconfirmed = (
        tuple(filter(wanted, found))
        for found in (findings.changes, findings.drifts, findings.unconfirmed)
    )
    return Findings(
        replace(timeline, benchmarks=tuple(b for b in timeline.benchmarks if b.name in names)),
        changes,
        drifts,
        unconfirmed,
        groups=group_changes([*changes, *drifts, *unconfirmed], timeline),
        breaks=tuple(filter(wanted, findings.breaks)),
        environment=tuple(change for change in findings.environment if change.run >= first_run),
        fits={series: fit for series, fit in findings.fits.items() if series.benchmark in names},
    )
