"""Many changes into few findings: by commit and family, with each event told in one metric."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from site_gen.analysis.detect.findings import Break, Change, Group
from site_gen.series.model import Benchmark, Timeline

_DUPLICATE_RUNS = 2  # A noisier metric may place the same step a little differently.


def group_changes(changes: Sequence[Change], timeline: Timeline) -> tuple[Group, ...]:
    benchmarks = {benchmark.name: benchmark for benchmark in timeline.benchmarks}
    families = defaultdict(list)
    for benchmark in timeline.benchmarks:
        families[benchmark.family].append(benchmark)
    duplicates = _with_duplicates(changes, benchmarks)
    alike = defaultdict(list)
    for change in duplicates:
        family = benchmarks[change.benchmark].family
        alike[family, change.metric, change.shape, change.kind, change.cause].append(change)
    groups = [
        _group(event, duplicates, families[family])
        for (family, *_), members in alike.items()
        for event in _events(members)
    ]
    return tuple(sorted(groups, key=lambda group: (-group.lead.run, _worst_first(group))))


def group_breaks(breaks: Iterable[Break]) -> list[list[Break]]:
    """Those of one run that are alike."""
    alike = defaultdict(list)
    for found in breaks:
        alike[found.run, found.what, found.before, found.after].append(found)
    return list(alike.values())


def _worst_first(group: Group) -> tuple[bool, float]:
    return group.lead.kind != "regression", -size_of(group.lead.ratio)


def size_of(ratio: float | None) -> float:
    """Alike for half and for twice. A change with no ratio is the largest."""
    return math.inf if ratio is None else abs(math.log(ratio))


def _with_duplicates(
    changes: Iterable[Change], benchmarks: dict[str, Benchmark]
) -> dict[Change, list[Change]]:
    """Each change that is news, with those that repeat it in the benchmark's later metrics."""

    def metric_order(change: Change) -> int:
        return [s.metric for s in benchmarks[change.benchmark].series].index(change.metric)

    duplicates: dict[Change, list[Change]] = {}
    told: dict[tuple[str, str, int], Change] = {}
    for change in sorted(changes, key=metric_order):
        first = change.previous_run + 1 if change.shape == "drift" else change.run
        places = [(change.benchmark, change.kind, run) for run in range(first, change.run + 1)]
        earlier = (told[place] for place in places if place in told)
        if source := next((other for other in earlier if _repeats(change, other)), None):
            duplicates[source].append(change)
            continue
        duplicates[change] = []
        for run in range(first - _DUPLICATE_RUNS, change.run + _DUPLICATE_RUNS + 1):
            told.setdefault((change.benchmark, change.kind, run), change)
    return duplicates


def _repeats(change: Change, other: Change) -> bool:
    """What is not confirmed cannot stand for what is."""
    hidden = other.shape == "unconfirmed" and change.shape != "unconfirmed"
    return change.metric != other.metric and not hidden


def _events(changes: list[Change]) -> list[list[Change]]:
    """Steps at the same run, or drifts that were all under way at some run."""
    events: list[list[Change]] = []
    for change in sorted(changes, key=lambda change: change.run):
        first = change.previous_run + 1 if change.shape == "drift" else change.run
        if events and first <= events[-1][0].run:
            events[-1].append(change)
        else:
            events.append([change])
    return events


def _group(
    changes: list[Change], duplicates: dict[Change, list[Change]], family: list[Benchmark]
) -> Group:
    changes = sorted(changes, key=lambda change: -size_of(change.ratio))
    return Group(
        family[0].family,
        tuple(changes),
        duplicates=tuple(same for change in changes for same in duplicates[change]),
        members=tuple(family),
    )
