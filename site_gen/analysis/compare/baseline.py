"""Which earlier points a new measurement can be judged against, or why there are none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from site_gen.model import HOST_METHOD
from site_gen.series.model import Benchmark, Indices, Series
from site_gen.series.runs import Run
from site_gen.units import SECONDS

_RECENT_RUNS = 5
"""Runners and timing methods may alternate: what the last few runs met can still be judged."""


@dataclass(frozen=True, eq=False)
class Past:
    points: Indices
    """Positions in the series' points; never empty."""
    unit: str
    obstacle: str | None = None
    """Why they can be shown beside the new value, but not decide on it."""


@dataclass(frozen=True, eq=False)
class _Part:
    """A piece of hardware, and which runs are not known to have had another model of it."""

    alike: NDArray[np.bool_]
    obstacle: str

    @classmethod
    def of(cls, runs: Sequence[Run], key: str, complaint: str) -> "_Part":
        *earlier, new = (run.environment.get(key) for run in runs)
        alike = [not new or model in (None, new) for model in earlier]
        other = next((model for model in reversed(earlier) if model not in (None, new)), None)
        return cls(np.array(alike, dtype=bool), f"{complaint}: {new}, not {other}")


class Likeness:
    """Compares the last of some runs with those before it."""

    def __init__(self, runs: Sequence[Run], obstacle: str | None) -> None:
        """An `obstacle` holds for every series."""
        self._obstacle = obstacle
        self._gpu = _Part.of(runs, "gpu", "another GPU model")
        self._cpu = _Part.of(runs, "cpu", "host time on another CPU model")
        self.new_run = len(runs) - 1

    def past(self, benchmark: Benchmark, series: Series) -> Past:
        """For a series that has a point in the last run, and others before."""
        found = self._like_points(benchmark, series)
        return replace(found, obstacle=self._obstacle) if self._obstacle else found

    def _like_points(self, benchmark: Benchmark, series: Series) -> Past:
        alike = _measured_alike(series)
        if not alike[-_RECENT_RUNS:].any():
            return _across_a_break(series)
        points = np.flatnonzero(alike)
        if not depends_on_speed(series):
            return Past(points, series.unit)
        for part in (self._gpu, self._cpu) if series.method == HOST_METHOD else (self._gpu,):
            alike = part.alike[series.points.runs[points]]
            if not alike[-_RECENT_RUNS:].any():
                return Past(points, series.unit, part.obstacle)
            points = points[alike]
        return self._without_doubts(benchmark, series, points)

    def _without_doubts(self, benchmark: Benchmark, series: Series, points: Indices) -> Past:
        if not benchmark.doubts:
            return Past(points, series.unit)
        if doubts := benchmark.doubts.get(self.new_run):
            return Past(points, series.unit, f"a doubtful measurement: {'; '.join(doubts)}")
        runs = series.points.runs[points]
        trusted = ~np.isin(runs, list(benchmark.doubts))
        if trusted.any():
            return Past(points[trusted], series.unit)
        doubts = benchmark.doubts[int(runs[-1])]
        return Past(points, series.unit, f"a doubtful baseline: {'; '.join(doubts)}")


def _measured_alike(series: Series) -> NDArray[np.bool_]:
    """Whether each earlier point has the newest one's kind of unit and timing method."""
    kinds = [(part.unit, part.method) == (series.unit, series.method) for part in series.segments]
    return np.repeat(kinds, [part.stop - part.start for part in series.segments])[:-1]


def _across_a_break(series: Series) -> Past:
    old, new = series.segments[-2:]
    if old.unit == new.unit:
        obstacle = f"another timing method: {new.method}, not {old.method}"
    else:
        obstacle = f"another kind of unit: {new.unit or 'none'}, not {old.unit or 'none'}"
    return Past(np.arange(old.start, old.stop), old.unit, obstacle)


def depends_on_speed(series: Series) -> bool:
    """Times, rates and speed-ups, as opposed to sizes and counts."""
    return series.unit in (SECONDS, "x") or series.unit.endswith(f"/{SECONDS}")
