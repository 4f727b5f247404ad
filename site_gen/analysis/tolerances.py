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
