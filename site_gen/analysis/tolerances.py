"""The least difference that counts, whatever a series' noise."""

import math

from site_gen.analysis.likeness import Past, depends_on_speed
from site_gen.analysis.margins import ENOUGH_RUNS
from site_gen.history.series import Points, Series
from site_gen.model import HOST_METHOD
from site_gen.units import BYTES, SECONDS

TIME_TOLERANCE = 0.05
MEMORY_TOLERANCE = 0.01
"""These two stand in for the noise where too few runs show it."""

_LEAST_TOLERANCE = 0.01
_GPU_RESOLUTION = 1.2e-6  # Seconds by which a short kernel's time moves between processes.
_FURTHER_TOLERANCE, _EARLY_FURTHER_TOLERANCE = 0.15, 0.5
_SAMPLE_SPREADS, _REPEAT_SPREADS = 1.5, 3.0
_WIDEST_FROM_SAMPLES = 0.9


def is_exact(series: Series) -> bool:
    """Memory and allocations are counted, not timed."""
    return series.unit in (BYTES, "allocs")


def tolerance(series: Series, past: Past, level: float) -> float:
    """Relative to the level: 0.05 is 5%."""
    early = len(past.points) < ENOUGH_RUNS
    chosen = series.policy.tolerance
    least = _default(series, level, early=early) if chosen is None else chosen
    return max(least, _spread(series.points, int(past.points[-1]))) if early else least


def _default(series: Series, level: float, *, early: bool) -> float:
    if not series.main and depends_on_speed(series):
        return _EARLY_FURTHER_TOLERANCE if early else _FURTHER_TOLERANCE
    if not early:
        return _LEAST_TOLERANCE
    if is_exact(series):
        return MEMORY_TOLERANCE
    on_the_gpu = series.method != HOST_METHOD and series.unit == SECONDS and level > 0
    return max(TIME_TOLERANCE, _GPU_RESOLUTION / level if on_the_gpu else 0)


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
