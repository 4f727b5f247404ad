"""The least difference that counts, whatever a series' noise."""

import math
from dataclasses import dataclass

import numpy as np

from site_gen.analysis.compare.baseline import Past, depends_on_speed
from site_gen.model import HOST_METHOD
from site_gen.series.model import Floats, Indices, Points, Series
from site_gen.units import BYTES, SECONDS

ENOUGH_RUNS = 8
"""Fewer do not show a series' noise."""

_SMALLEST_SUITE = 5  # Fewer series cannot tell what they share from what one of them does.
_MARGIN_IN_REACHES = 0.8
_HEADROOM = 1.15  # Over what a series has done before.
_LOOKS_EXPONENT, _MOST_FOR_LOOKS = 0.2, 3.0
_LONGEST_EXCUSE = 1.5  # In margins of the whole suite.
_LEAST_SHARED_REACH = 0.005
_MOST_BORROWED_REACH = 0.02
_WIDEST_EARLY_MARGIN = 0.5

_VISITS = 3
_WIDEST_WANDER = 0.22

_SMALLEST_SCATTER = 10  # Series.
_WIDEST_SCATTER = 0.22


@dataclass(frozen=True, eq=False)
class Noise:
    own: Floats
    """The margin that each series would need, were it the only one."""
    shared: float | None
    """The margin for a shift of the whole suite, where there are series and runs enough."""

    @classmethod
    def of(cls, residuals: Floats) -> "Noise":
        """From how far each earlier point lay from the level of its time."""
        runs, shifts = np.isfinite(residuals).sum(axis=0), _shifts(residuals)
        usual, rare = _reaches(residuals - shifts)
        # A series that was quiet so far may yet spike as its neighbours do.
        borrowed = min(float(rare.mean()) / 2, _MOST_BORROWED_REACH)
        own = _margin(usual + borrowed, rare, runs)
        # In a handful of runs a real step looks like noise, and must not blind the gate.
        own = np.where(runs < ENOUGH_RUNS, np.minimum(own, _WIDEST_EARLY_MARGIN), own)
        if len(runs) < _SMALLEST_SUITE or len(shifts) < ENOUGH_RUNS:
            return cls(own, None)
        usual, rare = _reaches(shifts)
        return cls(own, _margin(usual + _LEAST_SHARED_REACH, rare, len(shifts)).item())

    def margins(self, excess: Floats, least: Floats) -> Floats:
        """How far each new value must exceed its level."""
        excuse = 0.0
        if self.shared is not None:
            if _ranked(excess, 0.25) > self.shared:  # Most series moved, more than on any bad day.
                return np.maximum(self.shared, least)
            excuse = float(np.clip(_median(excess), 0, _LONGEST_EXCUSE * self.shared))
        # Among many series some always look odd, so the first finding has to be clearer.
        for_looks = min(len(excess) ** _LOOKS_EXPONENT, _MOST_FOR_LOOKS)
        first = np.maximum(excuse + self.own * for_looks, least)
        return np.maximum(excuse + self.own, least) if (excess > first).any() else first


def scatter(excess: Floats) -> float:
    """The margin that a suite's disagreement suggests, for series with no noise of their own."""
    if len(excess) < _SMALLEST_SCATTER:
        return 0.0
    ordered, half = np.sort(excess), len(excess) // 2
    # Real changes must not widen their own margin. Noise is in most series, and goes both ways.
    tightest_half = (ordered[half:] - ordered[:-half]).min()
    other_way = -ordered[1]
    return float(np.clip(3 * min(tightest_half, other_way), 0, _WIDEST_SCATTER))


def wander(offsets: Floats) -> float:
    """The margin that takes in a series' higher levels, if it comes and goes between them.

    `offsets` are its earlier points, less its level now. One step down is not wandering.
    """
    peak = float(_ranked(offsets, 1, skip=2))
    if len(offsets) < ENOUGH_RUNS or not 0 < peak < _WIDEST_WANDER:
        return 0.0
    visits = np.count_nonzero(np.diff(offsets > peak / 2, prepend=False, append=False)) // 2
    gradual = np.abs(np.diff(offsets)).max() < peak / 2
    return _HEADROOM * peak if visits >= _VISITS or gradual else 0.0


def _margin(usual: Floats, rare: Floats, runs: Indices | int) -> Floats:
    """Wider for few runs, which have not yet shown all that the noise can do."""
    inexperience = 1 + ENOUGH_RUNS / np.maximum(runs, ENOUGH_RUNS / 2)
    return np.maximum(_MARGIN_IN_REACHES * (usual + rare) * inexperience, _HEADROOM * rare)


def _shifts(residuals: Floats) -> Floats:
    """What the series of each run have in common, as one column."""
    enough = np.isfinite(residuals).sum(axis=1) >= _SMALLEST_SUITE
    return np.where(enough, _median(residuals.T), 0.0)[:, None]


def _reaches(residuals: Floats) -> tuple[Floats, Floats]:
    """How far each series strays in four runs of five, and in all runs but its wildest."""
    strays = np.maximum(residuals, -residuals / 2)  # Those the other way count half.
    usual, rare = _ranked(strays, 0.8), _ranked(strays, 1, skip=2)
    return usual, np.minimum(rare, 4 * usual + 0.2)  # Two wild spikes must not blind the gate.


def _median(table: Floats) -> Floats:
    return (_ranked(table, 0.5) - _ranked(-table, 0.5)) / 2


def _ranked(table: Floats, share: float, skip: int = 0) -> Floats:
    """A quantile of each column. NumPy's `nanquantile` takes the columns one at a time."""
    rank = np.maximum((share * np.isfinite(table).sum(axis=0)).astype(int) - skip, 0)
    ranked: Floats = np.take_along_axis(np.sort(table, axis=0), np.expand_dims(rank, 0), axis=0)[0]
    return ranked


TIME_TOLERANCE = 0.05
MEMORY_TOLERANCE = 0.01
"""These two stand in for the noise where too few runs show it."""

_LEAST_TOLERANCE = 0.01
_GPU_RESOLUTION = 1.2e-6  # Seconds by which a short kernel's time moves between processes.
_FURTHER_TOLERANCE = 0.15
_HOST_TOLERANCE = 0.5  # By this much, wall times differ between jobs that run the same code.
_SAMPLE_SPREADS, _REPEAT_SPREADS = 1.5, 3.0
_WIDEST_FROM_SAMPLES = 0.9


def is_exact(series: Series) -> bool:
    """Memory and allocations are counted, not timed."""
    return series.unit in (BYTES, "allocs")


def tolerance(series: Series, past: Past, level: float, *, aside: bool) -> float:
    """Relative to the level: 0.05 is 5%. An `aside` is a further metric that decides nothing."""
    runs, least = len(past.points), series.policy.tolerance
    if least is None:
        least = max(_default(series, runs, aside=aside), _resolution(series, runs, level))
    return max(least, _spread(series.points, int(past.points[-1]))) if runs < ENOUGH_RUNS else least


def _default(series: Series, runs: int, *, aside: bool) -> float:
    early = runs < ENOUGH_RUNS
    if not series.main and depends_on_speed(series):
        return (
            _HOST_TOLERANCE if early or (aside and series.unit == SECONDS) else _FURTHER_TOLERANCE
        )
    if early:
        return MEMORY_TOLERANCE if is_exact(series) else TIME_TOLERANCE
    return _LEAST_TOLERANCE


def _resolution(series: Series, runs: int, level: float) -> float:
    """What a GPU timer can't resolve. It gives way as a history shows the real noise."""
    on_the_gpu = series.method != HOST_METHOD and series.unit == SECONDS and level > 0
    return _GPU_RESOLUTION / level * min(ENOUGH_RUNS / runs, 1) if on_the_gpu else 0


def _spread(points: Points, baseline: int) -> float:
    """What the baseline's samples or repeats, and the new samples, say of the noise."""
    sampled = [
        _relative_spread(points, at) for at in (baseline, -1) if not _has_repeats(points, at)
    ]
    # A median is far steadier than its samples, so even wild ones can't hide a doubling.
    samples = min(_SAMPLE_SPREADS * math.hypot(*sampled), _WIDEST_FROM_SAMPLES)
    # New repeats must all pass the margin, and need not widen it too.
    repeats = _relative_spread(points, baseline) if _has_repeats(points, baseline) else 0
    return max(samples, _REPEAT_SPREADS * repeats)


def _has_repeats(points: Points, at: int) -> bool:
    return bool(points.low[at] < points.high[at])


def _relative_spread(points: Points, at: int) -> float:
    value, spread = abs(float(points.values[at])), float(points.spread[at])
    return spread / value if value and math.isfinite(spread) else 0.0
