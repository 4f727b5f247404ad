"""Stretches side by side in tables of bounded size, so that cost stays linear in the points.

A panel is some neighbouring series over some consecutive runs. Only within a panel do series
inform each other; a table holds several panels merely so that NumPy takes them at once.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from site_gen.analysis.detect.preprocess import Stretch
from site_gen.series.model import Indices

Cells = NDArray[np.float32]
"""A column for each series. Its points are packed at the top, with NaN below them."""

_PANEL_SERIES = 48
_PANEL_RUNS = 200
_MARGIN_RUNS = 30  # Seen on either side of a panel's own runs, so that no step is at an edge.
_TABLE_COLUMNS = 256
_SPARSE = 4  # Runs for each point.


@dataclass(frozen=True, eq=False)
class Column:
    stretch: Stretch
    seen: slice
    core: slice
    """The stretch's points that the column holds, and those among them that it answers for."""
    run_rows: Indices
    """Which of the panel's runs each point belongs to."""

    @property
    def core_rows(self) -> slice:
        return slice(self.core.start - self.seen.start, self.core.stop - self.seen.start)


class Table:
    def __init__(self, panels: Sequence[list[Column]]) -> None:
        self.columns = [column for panel in panels for column in panel]
        self.counts = np.array([len(column.run_rows) for column in self.columns])
        # The first column of each panel, and of each family within a panel.
        self.panels: Indices = np.cumsum([0, *map(len, panels[:-1])])
        names = [column.stretch.benchmark.family for column in self.columns]
        firsts = [0, *(i for i, (a, b) in enumerate(pairwise(names), start=1) if a != b)]
        self.families: Indices = np.array(sorted({*firsts, *self.panels.tolist()}))

        shape = self.counts.max(), len(self.columns)
        self._spare_row = max(int(column.run_rows[-1]) for column in self.columns) + 1
        self._run_rows = np.full(shape, self._spare_row)
        self.logs: Cells = np.full(shape, np.nan, np.float32)
        for position, column in enumerate(self.columns):
            logs = column.stretch.logs[column.seen]
            self.logs[: len(logs), position] = logs - logs[0]  # Spares single precision's digits.
            self._run_rows[: len(logs), position] = column.run_rows

    def by_run(self, cells: Cells) -> Cells:
        """Each run of a panel in one row, with zeros for the gaps."""
        aligned = np.zeros((self._spare_row + 1, len(self.columns)), np.float32)
        np.put_along_axis(aligned, self._run_rows, cells, axis=0)
        aligned[-1] = 0
        return aligned

    def by_point(self, aligned: Cells) -> Cells:
        return np.take_along_axis(aligned, self._run_rows, axis=0)


def tables_of(stretches: Sequence[Stretch]) -> Iterator[Table]:
    waiting: list[list[Column]] = []
    for neighbours in _neighbourhoods(stretches):
        for panel in _panels(neighbours):
            waiting.append(panel)
            if sum(map(len, waiting)) >= _TABLE_COLUMNS:
                yield Table(waiting)
                waiting = []
    if waiting:
        yield Table(waiting)


def _neighbourhoods(stretches: Sequence[Stretch]) -> Iterator[list[Stretch]]:
    """Series of one metric, family by family. A sparse one joins only those of the same runs."""
    cohorts: dict[object, dict[str, list[Stretch]]] = defaultdict(lambda: defaultdict(list))
    for stretch in stretches:
        sparse = stretch.runs[-1] - stretch.runs[0] > _SPARSE * len(stretch)
        cohort = stretch.series.metric, stretch.runs.tobytes() if sparse else None
        cohorts[cohort][stretch.benchmark.family].append(stretch)
    for families in cohorts.values():
        members = [stretch for family in families.values() for stretch in family]
        for start, stop in _even_parts(len(members), _PANEL_SERIES):
            yield members[start:stop]


def _panels(neighbours: list[Stretch]) -> Iterator[list[Column]]:
    runs = np.flatnonzero(np.bincount(np.concatenate([stretch.runs for stretch in neighbours])))
    positions = [np.searchsorted(runs, stretch.runs) for stretch in neighbours]
    for start, stop in _even_parts(len(runs), _PANEL_RUNS):
        top = max(0, start - _MARGIN_RUNS)
        panel = []
        for stretch, own in zip(neighbours, positions, strict=True):
            first, *core, last = own.searchsorted([top, start, stop, stop + _MARGIN_RUNS]).tolist()
            if core[0] < core[1] and last - first > 2:
                panel.append(
                    Column(stretch, slice(first, last), slice(*core), own[first:last] - top)
                )
        if panel:
            yield panel


def _even_parts(count: int, most: int) -> Iterator[tuple[int, int]]:
    parts = -(-count // most)
    return pairwise(count * part // parts for part in range(parts + 1))


def column_quantiles(cells: Cells, *shares: float) -> Cells:
    """A row for each share. NaN is skipped, and is the answer for a column of nothing else."""
    last = np.maximum(np.isfinite(cells).sum(axis=0) - 1, 0)
    ranks = np.multiply.outer(shares, last).round().astype(np.intp)
    return np.take_along_axis(np.sort(cells, axis=0), ranks, axis=0)
