"""One series' stored numbers, gathered compactly and then made into points in base units."""

import math
from array import array
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from site_gen.history.namesakes import CUSTOM_TOOLS
from site_gen.history.naming import AGGREGATES
from site_gen.history.series import Floats, Indices, Points, Segment, Series
from site_gen.model import Direction
from site_gen.settings import Policy, Statistic
from site_gen.units import parse_unit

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
