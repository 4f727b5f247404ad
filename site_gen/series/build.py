"""Runs into series: like with like, gaps left out, repeats merged."""

import math
import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from site_gen.model import HOST_METHOD, Details, Direction, Entry, Measurement
from site_gen.names import split_name
from site_gen.series.identity import (
    AGGREGATES,
    CUSTOM_TOOLS,
    MAIN,
    Naming,
    has_number,
    main_metric_name,
)
from site_gen.series.model import Benchmark, Floats, Indices, Points, Segment, Series, Timeline
from site_gen.series.runs import Run, TimelineKey, group_runs
from site_gen.settings import Policy, Settings, Statistic
from site_gen.units import SECONDS, parse_unit

_PYTEST_PREFIX = "stddev: "
_RANGE = re.compile(r"(?:±|\+/?-|stddev:)?\s*(\d[\d,]*\.?\d*(?:[eE][-+]?\d+)?)\s*(%?)")


def spread_of(measurement: Measurement, tool: str) -> float:
    """The spread in the measurement's unit (seconds for `iter/sec`), or NaN if it gives none."""
    text, value = measurement.range, measurement.value
    # github-action-benchmark drops the unit of Catch2's deviation, so it could be any.
    if not text or not value or tool == "catch2":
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


_TOOLS_WHERE_HIGHER_IS_BETTER = ("benchmarkjs", "pytest")


class Kind(NamedTuple):
    """How a stored number is to be read."""

    unit: str
    statistics_unit: str
    method: str
    tool: str
    """Empty for a further metric, of which the tool's direction says nothing."""

    @property
    def dimension(self) -> str:
        return parse_unit(self.unit).base

    @property
    def better(self) -> Direction:
        unit = parse_unit(self.unit)
        if self.tool in CUSTOM_TOOLS:
            return "higher" if (self.tool == "customBiggerIsBetter") != unit.inverse else "lower"
        return unit.better or ("higher" if self.tool in _TOOLS_WHERE_HIGHER_IS_BETTER else "lower")


_ROW = np.dtype(
    [(field, float) for field in ["run", "kind", "value", "median", "minimum", "spread"]]
)


class Column:
    """Rows of one series in order of run. Packed, since a history may hold millions."""

    def __init__(self) -> None:
        self._numbers = array("d")
        self._kinds: dict[tuple[str, str, str, str], int] = {}

    def add(
        self,
        run: int,
        kind: tuple[str, str, str, str],
        value: float,
        median: float = math.nan,
        minimum: float = math.nan,
        spread: float = math.nan,
    ) -> None:
        """Add a stored number. `kind` holds the fields of a `Kind`."""
        code = self._kinds.setdefault(kind, len(self._kinds))
        self._numbers.fromlist([run, code, value, median, minimum, spread])

    @property
    def kinds(self) -> list[Kind]:
        return [Kind(*fields) for fields in self._kinds]

    @property
    def rows(self) -> NDArray[np.void]:
        return np.frombuffer(self._numbers, _ROW)

    def newest_kind(self, main_line: NDArray[np.bool_]) -> Kind:
        rows = self.rows
        trend = rows["kind"][main_line[rows["run"].astype(np.int64)]]
        return self.kinds[int((trend if len(trend) else rows["kind"])[-1])]

    def borrow(self, other: "Column", method: str) -> None:
        """Take the other column's rows of one method, for the runs that have none here."""
        own, kinds = self.rows.copy(), other.kinds
        wanted = [code for code, kind in enumerate(kinds) if kind.method == method]
        rows = other.rows
        rows = rows[np.isin(rows["kind"], wanted) & ~np.isin(rows["run"], own["run"])]
        codes = [self._kinds.setdefault(kind, len(self._kinds)) for kind in kinds]
        rows["kind"] = np.take(codes, rows["kind"].astype(np.int64))
        merged = np.concatenate([own, rows])
        self._numbers = array("d", merged[np.argsort(merged["run"], kind="stable")].tobytes())


def make_series(
    column: Column,
    benchmark: str,
    metric: str,
    policy: Policy,
    main_line: NDArray[np.bool_],
    *,
    main: bool,
) -> Series:
    rows, kinds, newest = column.rows, column.kinds, column.newest_kind(main_line)
    runs, codes = rows["run"].astype(np.int64), rows["kind"].astype(np.int64)
    statistic = _choose_statistic(rows[main_line[runs]] if main_line[runs].any() else rows, policy)
    values, spread = _in_base_units(rows, kinds, codes, statistic)

    likeness: dict[tuple[str, str], int] = {}
    alike = np.take(
        [likeness.setdefault((k.dimension, k.method), len(likeness)) for k in kinds], codes
    )
    # Unlike repeats can't be one point: a run counts those like its last.
    usable = np.isfinite(values) & (alike == alike[np.searchsorted(runs, runs, side="right") - 1])
    trend = usable & main_line[runs]
    side = (
        usable & ~main_line[runs] & np.take([k.dimension == newest.dimension for k in kinds], codes)
    )

    last_of_run = np.flatnonzero(np.diff(runs[trend], append=-1))
    return Series(
        benchmark,
        metric,
        main,
        unit=newest.dimension,
        method=newest.method,
        better=policy.better or newest.better,
        statistic=statistic,
        points=_merge_repeats(runs[trend], values[trend], spread[trend]),
        segments=_segments(alike[trend][last_of_run], codes[trend][last_of_run], kinds, policy),
        side_points=_merge_repeats(runs[side], values[side], spread[side]),
        policy=policy,
        judged=main or bool(policy.better) or _is_judged_unasked(metric, newest),
    )


def _is_judged_unasked(metric: str, kind: Kind) -> bool:
    return metric not in AGGREGATES and parse_unit(kind.unit).better is not None


def _choose_statistic(rows: NDArray[np.void], policy: Policy) -> Statistic:
    if policy.statistic and not np.isnan(rows[policy.statistic]).all():
        return policy.statistic
    return "value" if np.isnan(rows["median"]).any() else "median"


def _in_base_units(
    rows: NDArray[np.void], kinds: list[Kind], codes: Indices, statistic: Statistic
) -> tuple[Floats, Floats]:
    statistics_scale = np.take([parse_unit(kind.statistics_unit).scale for kind in kinds], codes)
    units = [parse_unit(kind.unit) for kind in kinds]
    with np.errstate(divide="ignore", over="ignore"):
        if statistic == "value":
            values = rows["value"] * np.take([unit.scale for unit in units], codes)
            values = np.where(np.take([unit.inverse for unit in units], codes), 1 / values, values)
        else:
            values = rows[statistic] * statistics_scale
        return values, rows["spread"] * statistics_scale


def _merge_repeats(runs: Indices, values: Floats, spread: Floats) -> Points:
    starts = np.flatnonzero(np.diff(runs, prepend=-1))
    if len(starts) == len(runs):
        return Points(runs, values, values, values, spread)
    counts = np.diff(starts, append=len(runs))
    ordered = values[np.lexsort((values, runs))]
    medians = ordered[starts + (counts - 1) // 2] / 2 + ordered[starts + counts // 2] / 2
    with np.errstate(all="ignore"):
        deviations = values - np.repeat(np.add.reduceat(values, starts) / counts, counts)
        between = np.sqrt(np.add.reduceat(deviations**2, starts) / (counts - 1))
    return Points(
        runs[starts],
        medians,
        low=ordered[starts],
        high=ordered[starts + counts - 1],
        spread=np.where(counts > 1, between, spread[starts]),
    )


def _segments(
    alike: Indices, codes: Indices, kinds: list[Kind], policy: Policy
) -> tuple[Segment, ...]:
    edges = [*np.flatnonzero(np.diff(alike, prepend=-1)).tolist(), len(alike)]
    segments = []
    for start, stop in pairwise(edges):
        kind = kinds[codes[stop - 1]]
        better = policy.better or kind.better
        segments.append(Segment(start, stop, kind.dimension, kind.method, better))
    return tuple(segments)


RETIRED_AFTER = 5
"""A benchmark is retired once this many main-line runs in a row lack it."""

WALL = "wall"


def build_timelines(entries: Iterable[Entry], settings: Settings) -> list[Timeline]:
    runs = group_runs(entries, settings)
    return [build_timeline(key, members, settings) for key, members in runs.items()]


def build_timeline(key: TimelineKey, runs: Sequence[Run], settings: Settings) -> Timeline:
    """The series over `runs`, which may be any selection in order: only they are decoded."""
    naming = Naming((entry for run in runs for entry in run.entries), settings)
    gathered: dict[str, _Gathered] = defaultdict(_Gathered)
    uncharted = 0
    for position, run in enumerate(runs):
        for entry in run.entries:
            for benchmark, metric, measurement in naming.measurements(entry):
                if benchmark and has_number(measurement):
                    gathered[benchmark].add(position, entry.tool, metric, measurement)
                else:
                    uncharted += 1
    main_line = np.array([run.main_line for run in runs], dtype=bool)
    recent = np.flatnonzero(main_line)[-RETIRED_AFTER:]
    active_from = int(recent[0]) if len(recent) == RETIRED_AFTER else 0
    suite, machine = key
    benchmarks = tuple(
        found.benchmark(name, found.series(suite, name, settings, main_line), active_from)
        for name, found in gathered.items()
    )
    return Timeline(suite, machine, tuple(runs), benchmarks, uncharted)


class _Gathered:
    """All that the runs hold of one benchmark."""

    def __init__(self) -> None:
        self.columns: dict[str, Column] = defaultdict(Column)
        self.doubts: dict[int, tuple[str, ...]] = {}
        self.details = Details()
        self.last_run = 0

    def add(self, run: int, tool: str, metric: str, measurement: Measurement) -> None:
        self.last_run = run
        unit, value, details = measurement.unit, measurement.value or 0.0, measurement.details
        if details is None:
            spread = spread_of(measurement, tool)
            self.columns[metric].add(run, (unit, unit, HOST_METHOD, tool), value, spread=spread)
            return
        self.columns[metric].add(
            run,
            (unit, details.unit or unit, details.method or HOST_METHOD, tool),
            value,
            math.nan if details.median is None else details.median,
            math.nan if details.minimum is None else details.minimum,
            spread_of(measurement, tool) if details.spread is None else details.spread,
        )
        for name, further in details.metrics.items():
            kind = (further.unit, further.unit, HOST_METHOD, "")
            self.columns[name].add(run, kind, further.value, median=further.value)
        if details.doubts:
            self.doubts[run] = tuple(dict.fromkeys(self.doubts.get(run, ()) + details.doubts))
        if metric == MAIN:
            self.details = details

    def series(
        self, suite: str, benchmark: str, settings: Settings, main_line: NDArray[np.bool_]
    ) -> tuple[Series, ...]:
        main = self.columns.pop(MAIN if MAIN in self.columns else next(iter(self.columns)))
        newest = main.newest_kind(main_line)
        self.columns.pop(newest.unit, None)  # Go stores its first metric twice.
        if WALL in self.columns and newest.dimension == SECONDS:
            self.columns[WALL].borrow(main, HOST_METHOD)  # Wall time runs on across a break.
        named = {main_metric_name(newest.dimension, self.columns): main, **self.columns}
        return tuple(
            make_series(
                column,
                benchmark,
                metric,
                settings.policy(suite, benchmark, metric, main=column is main),
                main_line,
                main=column is main,
            )
            for metric, column in named.items()
        )

    def benchmark(self, name: str, series: tuple[Series, ...], active_from: int) -> Benchmark:
        family, params_in_name = split_name(name)
        return Benchmark(
            name,
            family,
            self.details.params or params_in_name,
            self.details.group,
            self.details.work,
            self.details.reference,
            series,
            self.doubts,
            retired=self.last_run < active_from,
        )
