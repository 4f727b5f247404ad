"""Series as detection reads them: like points only, on a scale where noise is relative."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from site_gen.analysis.compare.baseline import depends_on_speed
from site_gen.series.model import Benchmark, Floats, Indices, Segment, Series

SHORTEST_LEVEL = 3
"""Runs. What lasts less is a spike, or is not confirmed yet."""

_SMALLEST_CHANGE = 0.009
_SMALLEST_MOODY_CHANGE = 0.1
_AGREEMENT = 0.02
_FEW_POINTS_PENALTY = 8  # It follows Student's t, whose tails widen as points get fewer.


@dataclass(frozen=True, eq=False)
class Stretch:
    """The trusted points of one segment of a series."""

    benchmark: Benchmark
    series: Series
    segment: Segment
    runs: Indices
    values: Floats
    logs: Floats
    """The values' logarithms, or what stands in for them where some value is not positive."""

    def __len__(self) -> int:
        return len(self.runs)

    @property
    def moody(self) -> bool:
        """Wall and launch times, and ratios to a reference, follow the host's every mood."""
        series = self.series
        return not series.main and depends_on_speed(series) and series.policy.tolerance is None

    @property
    def tolerance(self) -> float:
        """The difference in `logs` up to which a move is no change."""
        if self.series.policy.tolerance is not None:
            return float(np.log1p(self.series.policy.tolerance)) + 1e-12
        return _SMALLEST_MOODY_CHANGE if self.moody else _SMALLEST_CHANGE


def stretches_of(benchmark: Benchmark, series: Series) -> Iterator[Stretch]:
    for segment in series.segments:
        runs = series.points.runs[segment.start : segment.stop]
        values = series.points.values[segment.start : segment.stop]
        if benchmark.doubts and depends_on_speed(series):
            trusted = _trusted(_logs(values), np.isin(runs, list(benchmark.doubts)))
            runs, values = runs[trusted], values[trusted]
        yield Stretch(benchmark, series, segment, runs, values, _logs(values))


def _trusted(logs: Floats, doubtful: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Doubtful points count if they are the rule, or the newest, or like a sound one nearby."""
    if doubtful.mean() >= 0.5:
        return np.ones_like(doubtful)
    sound = np.flatnonzero(~doubtful)
    following = sound.searchsorted(np.arange(len(logs)))
    nearest = sound.take([following - 1, following], mode="clip")
    apart = np.abs(logs - logs[nearest]).min(axis=0)
    trusted: NDArray[np.bool_] = (apart < _AGREEMENT) | (following == len(sound))
    return trusted


def _logs(values: Floats) -> Floats:
    if values.min() > 0:
        return np.log(values)
    # The inverse hyperbolic sine is a logarithm far from zero, and a straight line through it.
    sizes = np.sort(np.abs(values[values != 0]))
    small = max(sizes[len(sizes) // 10], sizes[-1] * 1e-12) if len(sizes) else 1.0
    return np.arcsinh(values / small)


def middle(values: Floats) -> float:
    """The mean of the middle half: as deaf to spikes as a median, and steadier on two levels."""
    outer = (len(values) + 1) // 4
    inner: list[float] = np.sort(values)[outer : len(values) - outer].tolist()
    return min(max(sum(inner) / len(inner), inner[0]), inner[-1])  # Equal values stay exact.


def ranked(values: Floats, share: float) -> float:
    """A quantile, at a tenth of the cost of NumPy's own on a short series."""
    return float(np.sort(values)[round(share * (len(values) - 1))])


def sigma(errors: Floats) -> float:
    """The standard deviation that the errors would have if they were normal: spikes don't count."""
    return ranked(np.abs(errors), 0.68)


def cautious_sigma(errors: Floats, levels: int = 1) -> float:
    """A sigma with room for luck: a few points may look much calmer than their series is."""
    sizes, freedom = np.sort(np.abs(errors)), len(errors) - levels
    sizes[-1] = min(sizes[-1], 2 * sizes[-2])  # One spike must not hide a step.
    return float(np.sqrt(sizes @ sizes / freedom) * (1 + _FEW_POINTS_PENALTY / freedom))
