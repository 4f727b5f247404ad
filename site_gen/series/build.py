"""Runs into a timeline: each benchmark's series, and what else its measurements say."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
from msgspec import Raw

from site_gen.metrics import WALL, MetricSpec
from site_gen.model import HOST_METHOD, Declared, Details, Entry, Measurement, Work
from site_gen.names import split_name
from site_gen.readers.registry import traits
from site_gen.series.identity import MAIN, Naming, main_metric_name
from site_gen.series.model import Benchmark, Points, Segment, Series, Timeline
from site_gen.series.points import Column, Numbers, Span, Table, make_columns
from site_gen.series.retirement import active_from
from site_gen.series.runs import Run, TimelineKey, changed_keys, group_runs
from site_gen.series.spec import Context, Kind, metric_spec, rival_of
from site_gen.series.speedups import with_speedups
from site_gen.settings import Policy, Settings
from site_gen.units import SECONDS, parse_unit

UNKNOWN_DOUBT = 1.0
"""The share that a doubt of unknown size could explain. A second process on a GPU halves speed."""

_POWER_CAP = "the GPU was throttled (power cap)"
_POWER_CAP_DOUBT = 0.25  # Where the clock was not stored. An H100's fell by up to 18% under it.

_LAUNCH_BOUND = 2.0  # Wall time over device time, from which the user waits mostly for the host.
_LONGEST_WAIT = 100e-6  # Seconds that one launch and the wait for it take on a busy host.
_RECENT_RUNS = 9  # Their median tells what is usual for a series now.

_UNDECLARED = Declared()
_NO_DETAILS = Details()
_PYTEST_PREFIX = "stddev: "
_RANGE = re.compile(r"(?:±|\+/?-|stddev:)?\s*(\d[\d,]*\.?\d*(?:[eE][-+]?\d+)?)\s*(%?)")


def build_timelines(entries: Iterable[Entry], settings: Settings) -> list[Timeline]:
    runs = group_runs(entries, settings)
    return [build_timeline(key, members, settings) for key, members in runs.items()]


def build_timeline(key: TimelineKey, runs: Sequence[Run], settings: Settings) -> Timeline:
    """The series over `runs`, which may be any selection in order: only they are decoded."""
    suite, machine = key
    reader = _Reader(Naming((entry for run in runs for entry in run.entries), settings))
    for position, run in enumerate(runs):
        reader.read(position, run)
    benchmarks = with_speedups(_benchmarks(reader, suite, settings, runs), suite, settings)
    return Timeline(
        suite, machine, tuple(runs), benchmarks, reader.uncharted, dict(reader.failures)
    )


@dataclass(slots=True)
class _Found:
    """What the runs hold of one benchmark, apart from its numbers. Most is by run."""

    series: dict[str, int] = field(default_factory=dict)
    """The number of each metric's series."""
    last_run: int = 0
    details: Details = _NO_DETAILS
    doubts: dict[int, tuple[str, ...]] = field(default_factory=dict)
    doubt_margins: dict[int, float] = field(default_factory=dict)
    works: dict[int, Work] = field(default_factory=dict)
    notes: dict[int, dict[str, str]] = field(default_factory=dict)
    profiles: dict[int, Raw] = field(default_factory=dict)
    environments: dict[int, dict[str, str]] = field(default_factory=dict)

    def describe(self, run: int, details: Details) -> None:
        """Keep what the details of its main metric say."""
        if details.work:
            latest = next(reversed(self.works.values()), None)
            self.works[run] = latest if latest == details.work and latest else details.work
        if details.notes:
            self.notes[run] = details.notes
        if details.profile:
            self.profiles[run] = details.profile
        self.details = details

    def doubt(self, run: int, details: Details) -> None:
        self.doubts[run] = tuple(dict.fromkeys(self.doubts.get(run, ()) + details.doubts))
        margin = details.doubt_margin
        if margin is None:
            margin = _POWER_CAP_DOUBT if details.doubts == (_POWER_CAP,) else UNKNOWN_DOUBT
        self.doubt_margins[run] = max(margin, self.doubt_margins.get(run, 0.0))


class _Reader:
    """Sorts the measurements of run after run by benchmark and metric."""

    def __init__(self, naming: Naming) -> None:
        self._naming = naming
        self.numbers = Numbers()
        self.found: dict[str, _Found] = defaultdict(_Found)
        self.failures: dict[str, dict[int, str]] = defaultdict(dict)
        self.mixed_tools: set[str] = set()
        """Those of which an entry holds units that point both ways."""
        self.series_count = 0
        self.uncharted = 0

    def read(self, position: int, run: Run) -> None:
        noted = run.environment
        disagree = any(changed_keys(noted, entry.environment) for entry in run.entries)
        for entry in run.entries:
            self._read_entry(position, entry, entry.environment if disagree else None)
            for benchmark, reason in self._naming.failures(entry).items():
                self.failures[benchmark][position] = reason

    def _read_entry(self, run: int, entry: Entry, environment: dict[str, str] | None) -> None:
        """This loop runs for every stored number, so the commonest case makes few calls."""
        tool, add_row = entry.tool, self.numbers.rows.fromlist
        has_spread = traits(tool).range_is_spread
        plain_kinds: dict[str, int] = {}
        for benchmark, metric, measurement in self._naming.measurements(entry):
            value, unit, details = measurement.value, measurement.unit, measurement.details
            if not benchmark or value is None or not math.isfinite(value):
                self.uncharted += 1
                continue
            found = self.found[benchmark]
            found.last_run = run
            if environment is not None:
                found.environments[run] = environment
            if (series := found.series.get(metric)) is None:
                series = self._series(found, metric)
            if (kind := plain_kinds.get(unit)) is None:
                kind = plain_kinds[unit] = self._kind(unit, unit, HOST_METHOD, tool)
            if details and details.spread is not None:
                spread = details.spread
            else:
                spread = _spread_in_range(measurement, value) if has_spread else math.nan
            if details is None:
                add_row([series, run, kind, value, spread])
                continue
            kind = self._kind(
                unit,
                details.unit or unit,
                details.method or HOST_METHOD,
                tool,
                details.main or _UNDECLARED,
                details.version,
                details.resolution or 0.0,
            )
            self._add_details(found, [series, run, kind, value, spread], run, details)
            if metric == MAIN:
                found.describe(run, details)
        if {"lower", "higher"} <= {parse_unit(unit).better for unit in plain_kinds}:
            self.mixed_tools.add(tool)

    def _add_details(self, found: _Found, row: list[float], run: int, details: Details) -> None:
        median = math.nan if details.median is None else details.median
        self.numbers.add(row, median, math.nan if details.minimum is None else details.minimum)
        for name, further in details.metrics.items():
            unit, declared = further.unit, details.declared.get(name, _UNDECLARED)
            kind = self._kind(unit, unit, HOST_METHOD, "", declared, details.version)
            row = [self._series(found, name), run, kind, further.value, math.nan]
            self.numbers.add(row, further.value, math.nan)
        if details.doubts:
            found.doubt(run, details)

    def _series(self, found: _Found, metric: str) -> int:
        if metric not in found.series:
            found.series[metric] = self.series_count
            self.series_count += 1
        return found.series[metric]

    def _kind(self, *fields: object) -> int:
        return self.numbers.kinds.setdefault(fields, len(self.numbers.kinds))


def _spread_in_range(measurement: Measurement, value: float) -> float:
    """The spread in the measurement's unit (seconds for `iter/sec`), or NaN if it gives none."""
    text = measurement.range
    if not text or not value:
        return math.nan
    if text.startswith(_PYTEST_PREFIX):  # Seconds already. By far the most common form.
        try:
            seconds = float(text[len(_PYTEST_PREFIX) :].replace(",", ""))
            return seconds if 0 <= seconds < math.inf else math.nan
        except ValueError:
            pass  # It may be a percentage.
    match = _RANGE.fullmatch(text.strip())
    if not match:
        return math.nan
    number = float(match[1].replace(",", ""))
    share = number / 100 if match[2] else number / abs(value)
    return share / abs(value) if parse_unit(measurement.unit).inverse else share * abs(value)


def _benchmarks(
    reader: _Reader, suite: str, settings: Settings, runs: Sequence[Run]
) -> list[Benchmark]:
    if not reader.found:
        return []
    main_line = np.array([run.main_line for run in runs], dtype=bool)
    kinds = [Kind(*fields) for fields in reader.numbers.kinds]  # type: ignore[arg-type]
    table, count = Table.of(reader.numbers), reader.series_count
    reader.numbers = Numbers()  # The table has a copy, and a history may be large.
    newest = [kinds[code] for code in table.newest_kinds(count, main_line).tolist()]

    policies, heirs = [Policy()] * count, np.full(count, -1)
    for name, found in reader.found.items():
        found.series = _named_series(found.series, newest)
        main = next(iter(found.series.values()))
        heirs[main] = found.series.get(WALL, -1)  # Wall time runs on across a change of method.
        for metric, series in found.series.items():
            policies[series] = settings.policy(suite, name, metric, main=series == main)
    table.share_host_times(heirs, kinds)
    columns = make_columns(table, kinds, [policy.statistic for policy in policies], main_line)

    maker = _SeriesMaker(columns, newest, policies, reader.mixed_tools)
    made = {name: maker.series_of(name, found) for name, found in reader.found.items()}
    since = active_from(runs, [own[0].points.runs for own in made.values()])
    # One that fails is still there.
    failing = {name for name, failed in reader.failures.items() if max(failed) >= since}
    return [
        _benchmark(name, found, made[name], retired=found.last_run < since and name not in failing)
        for name, found in reader.found.items()
    ]


def _named_series(series: dict[str, int], newest: Sequence[Kind]) -> dict[str, int]:
    """A benchmark's series by the names that users see, the main metric first."""
    main = series.pop(MAIN if MAIN in series else next(iter(series)))
    series.pop(newest[main].unit, None)  # Go stores its first metric twice.
    return {main_metric_name(newest[main].base_unit, series): main, **series}


@dataclass
class _SeriesMaker:
    """The first three hold an item for each series, by its number."""

    columns: list[Column]
    kinds: list[Kind]
    policies: list[Policy]
    mixed_tools: set[str]
    _specs: dict[object, MetricSpec] = field(default_factory=dict)

    def series_of(self, benchmark: str, found: _Found) -> tuple[Series, ...]:
        (metric, number), *further = found.series.items()
        main = self._series(benchmark, metric, number)
        reference = found.details.reference
        return main, *(self._series(benchmark, *each, main, reference) for each in further)

    def _series(
        self,
        benchmark: str,
        metric: str,
        number: int,
        main: Series | None = None,
        reference: str | None = None,
    ) -> Series:
        column, kind, policy = self.columns[number], self.kinds[number], self.policies[number]
        context = Context(mixed_units=kind.tool in self.mixed_tools)
        if main:
            values = (column.points or column.side_points).values
            context = context._replace(
                main=main.spec,
                whole_numbers=bool((values == values.round()).all()),
                launch_bound=metric == WALL and _is_launch_bound(main, column.points),
            )
        spec = self._spec(metric, kind, policy, context)

        def segment(span: Span) -> Segment:
            start, stop, old = span
            unit = old.base_unit
            then = spec if unit == spec.unit else self._spec(metric, old, policy, context)
            return Segment(start, stop, unit, old.method, then.better, old.version)

        return Series(
            benchmark,
            metric,
            main is None,
            spec,
            kind.method,
            column.statistic,
            column.points,
            tuple(map(segment, column.spans)),
            column.side_points,
            policy,
            resolution=0.0 if spec.source == "exact" else column.resolution,
            rival=rival_of(metric, spec.unit, reference) if main else None,
            side_segments=tuple(map(segment, column.side_spans)),
        )

    def _spec(self, *facts: *tuple[str, Kind, Policy, Context]) -> MetricSpec:
        if (spec := self._specs.get(facts)) is None:
            spec = self._specs[facts] = metric_spec(*facts)
        return spec


def _is_launch_bound(main: Series, wall: Points) -> bool:
    """Whether wall time is usually well above device time, or is now by more than any wait."""
    if (main.spec.source, main.unit) != ("device", SECONDS):
        return False
    _, in_main, in_wall = np.intersect1d(main.points.runs, wall.runs, return_indices=True)
    device, host = main.points.values[in_main], wall.values[in_wall]
    above = (host >= _LAUNCH_BOUND * device)[-_RECENT_RUNS:]
    if not len(above):
        return False
    usually = 2 * int(above[:-1].sum()) > len(above) - 1
    return usually or bool(above[-1] and host[-1] - device[-1] > _LONGEST_WAIT)


def _benchmark(name: str, found: _Found, series: tuple[Series, ...], *, retired: bool) -> Benchmark:
    family, params_in_name = split_name(name)
    details = found.details
    return Benchmark(
        name,
        family,
        details.params or params_in_name,
        details.group,
        details.work,
        details.reference,
        series,
        found.doubts,
        retired,
        found.doubt_margins,
        found.works,
        found.notes,
        found.profiles,
        found.environments,
    )
