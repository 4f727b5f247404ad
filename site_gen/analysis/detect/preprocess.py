"""Prepares series for detection: comparable, trusted points only, on a logarithmic scale."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from site_gen.metrics import ERROR_MARGIN
from site_gen.series.model import Benchmark, Floats, Indices, Segment, Series

SHORTEST_LEVEL = 3
"""Runs. What lasts less is an outlier, or is not confirmed yet."""

SMALLEST_NOISE = 0.001
"""The least standard deviation of logarithms: among equal values, not every tick is a step."""

# Differences of logarithms, so 0.02 is about 2%.
_TOLERANCE = 0.009  # Just under 1%, so that a step of 1% is reported.
_HOST_BOUND_TOLERANCE = 0.1  # The host's load alone moves such times by several percent.
_AGREEMENT = 0.02  # A doubtful point this close to a sound one was not disturbed.
_ROUNDING = 1e-12  # A step of exactly the tolerance is no change.


@dataclass(frozen=True, eq=False)
class LogSeries:
    """The trusted points of one segment of a series."""

    benchmark: Benchmark
    series: Series
    segment: Segment
    points: Indices
    """Their positions among the series' points."""
    runs: Indices
    values: Floats
    logs: Floats
    """The values' logarithms, or their scaled `asinh` if any is not positive."""

    def __len__(self) -> int:
        return len(self.runs)

    @property
    def host_bound(self) -> bool:
        """True for host times and ratios beside the main metric, unless they have a tolerance."""
        series, spec = self.series, self.series.spec
        disturbed = series.is_speed and spec.source == "host" and not series.main
        return disturbed and spec.tolerance is None

    @property
    def tolerance(self) -> float:
        """The difference in `logs` up to which a step is not reported."""
        spec = self.series.spec
        if spec.tolerance is not None:
            return math.log1p(spec.tolerance) + _ROUNDING
        if spec.source == "numeric":
            return math.log1p(ERROR_MARGIN)
        return _HOST_BOUND_TOLERANCE if self.host_bound else _TOLERANCE


def log_series(benchmark: Benchmark, series: Series) -> Iterator[LogSeries]:
    """One for each segment of the series."""
    for segment in series.segments:
        points = np.arange(segment.start, segment.stop)
        runs = series.points.runs[segment.start : segment.stop]
        values = series.points.values[segment.start : segment.stop]
        if benchmark.doubts and series.is_speed:
            doubtful = np.array([run in benchmark.doubts for run in runs.tolist()])
            trusted = _trusted(_logs(values), doubtful)
            points, runs, values = points[trusted], runs[trusted], values[trusted]
        yield LogSeries(benchmark, series, segment, points, runs, values, _logs(values))


def _trusted(logs: Floats, doubtful: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Which points to keep: the sound ones, and doubtful ones that agree with a sound neighbour.

    All are kept if half are doubtful, and so are those that no sound point follows yet.
    """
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
