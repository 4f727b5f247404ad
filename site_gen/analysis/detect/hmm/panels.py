"""Lays series out side by side in tables of bounded size, so that cost is linear in the points.

A panel is some neighbouring series over some consecutive runs. Only within a panel do series
inform each other; a table holds several panels merely so that NumPy takes them at once.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from site_gen.analysis.detect.preprocess import LogSeries
from site_gen.series.model import Indices

Cells = NDArray[np.float32]
"""A column for each series. Its points are packed at the top, with NaN below them."""

_PANEL_SERIES = 48  # The regression between series costs the square of this for each point.
_PANEL_RUNS = 128  # Counted from the first run, so that a full panel's answer never changes again.
_RUNS_BEFORE = 32  # Seen before a panel's own runs. From these a new panel learns the noise.
_RUNS_AFTER = 12  # Seen after them, so that no step is at an edge.
_TABLE_COLUMNS = 256  # Enough to hide NumPy's cost per call, and few enough for the cache.
_SPARSE_RUNS_PER_POINT = 4  # A sparser series would fill its neighbours' panels with gaps.


class Column(NamedTuple):
    series: LogSeries
    seen: slice
    own: slice
    """The series' points that the column holds, and those among them that it answers for."""
    run_rows: Indices
    """Which of the panel's runs each point belongs to."""

    @property
    def own_rows(self) -> slice:
        return slice(self.own.start - self.seen.start, self.own.stop - self.seen.start)


class Table:
    """Panels, side by side. `known_steps` names the points where a series is known to step."""

    def __init__(
        self, panels: Sequence[list[Column]], known_steps: Mapping[LogSeries, list[int]]
    ) -> None:
        self.columns = [column for panel in panels for column in panel]
        self.counts = np.array([len(column.run_rows) for column in self.columns])
        # The first column of each panel, and of each family within a panel.
        self.panels: Indices = np.cumsum([0, *map(len, panels[:-1])])
        names = [column.series.benchmark.family for column in self.columns]
        firsts = [0, *(i for i, (a, b) in enumerate(pairwise(names), start=1) if a != b)]
        self.families: Indices = np.array(sorted({*firsts, *self.panels.tolist()}))

        shape = self.counts.max(), len(self.columns)
        self._spare_row = max(int(column.run_rows[-1]) for column in self.columns) + 1
        run_rows = np.full(shape, self._spare_row)
        self.logs: Cells = np.full(shape, np.nan, np.float32)
        self.known_levels: Indices = np.zeros(shape, np.int64)
        """How many known steps lie at or before each point."""
        for position, (series, seen, _, rows) in enumerate(self.columns):
            logs = series.logs[seen]
            self.logs[: len(logs), position] = logs - logs[0]  # Spares single precision's digits.
            run_rows[: len(logs), position] = rows
            for point in known_steps.get(series, ()):
                if seen.start < point < seen.stop:
                    self.known_levels[point - seen.start :, position] += 1
        self._aligned_cells = run_rows * shape[1] + np.arange(shape[1])

    def by_run(self, cells: Cells) -> Cells:
        """Each run of a panel in one row, with zeros for the gaps."""
        aligned = np.zeros((self._spare_row + 1, len(self.columns)), np.float32)
        aligned.ravel()[self._aligned_cells] = cells
        aligned[-1] = 0
        return aligned

    def by_point(self, aligned: Cells) -> Cells:
        """The inverse of `by_run`."""
        cells: Cells = aligned.take(self._aligned_cells)
        return cells


def tables_of(
    all_series: Sequence[LogSeries], known_steps: Mapping[LogSeries, list[int]]
) -> Iterator[Table]:
    """Tables whose columns answer for each point of the series once."""
    waiting: list[list[Column]] = []
    for cohort in _cohorts(all_series):
        for panel in _panels(cohort):
            waiting.append(panel)
            if sum(map(len, waiting)) >= _TABLE_COLUMNS:
                yield Table(waiting, known_steps)
                waiting = []
    if waiting:
        yield Table(waiting, known_steps)


def _cohorts(all_series: Sequence[LogSeries]) -> Iterator[list[LogSeries]]:
    """Series of one metric, family by family. A sparse one joins only those of the same runs."""
    cohorts: dict[object, dict[str, list[LogSeries]]] = defaultdict(lambda: defaultdict(list))
    for series in all_series:
        sparse = series.runs[-1] - series.runs[0] > _SPARSE_RUNS_PER_POINT * len(series)
        cohort = series.series.metric, series.runs.tobytes() if sparse else None
        cohorts[cohort][series.benchmark.family].append(series)
    for families in cohorts.values():
        yield [series for family in families.values() for series in family]


def _panels(cohort: list[LogSeries]) -> Iterator[list[Column]]:
    """Cuts a cohort by runs, and then each period's series into equal parts."""
    runs = np.unique(np.concatenate([series.runs for series in cohort]))
    starts = range(0, max(len(runs) - _RUNS_AFTER, 1), _PANEL_RUNS)
    periods = [
        (max(0, start - _RUNS_BEFORE), start, stop)
        for start, stop in pairwise([*starts, len(runs)])
    ]
    columns: dict[int, list[Column]] = defaultdict(list)
    for series in cohort:
        rows = runs.searchsorted(series.runs)
        oldest = min(int(rows[0]) // _PANEL_RUNS, len(periods) - 1)
        for top, start, stop in periods[oldest : int(rows[-1]) // _PANEL_RUNS + 1]:
            first, *own, last = rows.searchsorted([top, start, stop, stop + _RUNS_AFTER]).tolist()
            if own[0] < own[1] and last - first > 2:
                seen = slice(first, last)
                columns[start].append(Column(series, seen, slice(*own), rows[seen] - top))
    for members in columns.values():
        parts = -(-len(members) // _PANEL_SERIES)
        for start, stop in pairwise(len(members) * part // parts for part in range(parts + 1)):
            yield members[start:stop]
