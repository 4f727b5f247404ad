"""Joins many changes into few findings: by commit and family, with each event in one metric."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from site_gen.analysis.detect.findings import Break, Change, Family, Group
from site_gen.series.model import Benchmark, Timeline

_DUPLICATE_RUNS = 2  # A noisier metric may place the same step this far away.


def group_changes(changes: Sequence[Change], timeline: Timeline) -> tuple[Group, ...]:
    """The findings that the changes make up: the newest run first, and within it the worst."""
    benchmarks = {benchmark.name: benchmark for benchmark in timeline.benchmarks}
    members = defaultdict(list)
    for benchmark in timeline.benchmarks:
        members[benchmark.family].append(benchmark)
    families = {family: Family(own) for family, own in members.items()}
    duplicates = _with_duplicates(changes, benchmarks)
    alike = defaultdict(list)
    for change in duplicates:
        family = benchmarks[change.benchmark].family
        alike[family, change.metric, change.shape, change.kind, change.cause].append(change)
    groups = [
        Group(
            family,
            tuple(sorted(event, key=lambda change: -size_of(change.ratio))),
            duplicates=tuple(same for change in event for same in duplicates[change]),
            relatives=families[family],
        )
        for (family, *_), own in alike.items()
        for event in _events(own)
    ]
    return tuple(sorted(groups, key=_newest_and_worst_first))


def group_breaks(breaks: Iterable[Break]) -> list[list[Break]]:
    """The breaks in lists of those that are alike and at one run."""
    alike = defaultdict(list)
    for found in breaks:
        alike[found.run, found.what, found.before, found.after].append(found)
    return list(alike.values())


def size_of(ratio: float | None) -> float:
    """How large a change is, alike for half and for twice. One with no ratio is the largest."""
    return math.inf if ratio is None else abs(math.log(ratio))


def _newest_and_worst_first(group: Group) -> tuple[int, bool, bool, float]:
    lead = group.lead
    return -lead.run, lead.kind != "regression", lead.advisory, -size_of(lead.ratio)


def _with_duplicates(
    changes: Sequence[Change], benchmarks: dict[str, Benchmark]
) -> dict[Change, list[Change]]:
    """Each change that repeats no other, with its duplicates in the benchmark's later metrics."""
    metric_order = {
        (name, series.metric): position
        for name in {change.benchmark for change in changes}
        for position, series in enumerate(benchmarks[name].series)
    }
    duplicates: dict[Change, list[Change]] = {}
    reported: dict[tuple[str, str, int], Change] = {}
    for change in sorted(changes, key=lambda each: metric_order[each.benchmark, each.metric]):
        first = _first_run(change)
        places = [(change.benchmark, change.kind, run) for run in range(first, change.run + 1)]
        earlier = (reported[place] for place in places if place in reported)
        if original := next((other for other in earlier if _stands_for(other, change)), None):
            duplicates[original].append(change)
            continue
        duplicates[change] = []
        for run in range(first - _DUPLICATE_RUNS, change.run + _DUPLICATE_RUNS + 1):
            reported.setdefault((change.benchmark, change.kind, run), change)
    return duplicates


def _stands_for(original: Change, change: Change) -> bool:
    """Never if `original` would keep out of the badge a change that belongs in it."""
    weaker = (
        (original.shape == "unconfirmed" and change.shape != "unconfirmed")
        or (original.advisory and not change.advisory)
        or (original.cause == "environment" and change.cause == "commit")
    )
    return original.metric != change.metric and not weaker


def _events(changes: list[Change]) -> list[list[Change]]:
    """Steps at the same run, or drifts that were all under way at some run."""
    events: list[list[Change]] = []
    for change in sorted(changes, key=lambda change: change.run):
        if events and _first_run(change) <= events[-1][0].run:
            events[-1].append(change)
        else:
            events.append([change])
    return events


def _first_run(change: Change) -> int:
    return change.previous_run + 1 if change.shape == "drift" else change.run
