"""The size and the shape of each series' own noise."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from site_gen.analysis.detect.hmm.panels import Cells, column_quantiles
from site_gen.series.model import Floats

SMALLEST_NOISE = 0.001
"""Equal values must not make every tick a change."""

_DIFFERENCE_IN_SIGMAS = 1.466  # The 70th percentile of the gap between two normal values.
_LAGS = (1, 2, 3)
_POINTS_PER_LAG = 12  # In a shorter series, too many of the wider pairs would straddle a step.
_LOCAL_REACH = 12
_LOCAL_STRIDE = 3
_LOCAL_WEIGHT = 0.7

_BINS = 256
_FINE_SIGMAS = 8  # Half of the bins lie within this distance; the rest reach to infinity.
_DEGREES_OF_FREEDOM = 10
_SPIKE_DENSITY = 0.018  # Relative to the peak. It caps what one run can say for a step.
_FAR_SIGMAS = 12  # Beyond this, a spike is less and less believable.
_ASSUMED_POINTS = 10  # How many residuals the assumed shape counts for.
_BANDWIDTH = 0.5
_KEPT_SPIKE_SHARE = 0.6
_CACHED_ROWS = 8  # So few at a time stay in the processor's cache.


def noise_scale(logs: Cells) -> Cells:
    """Each column's sigma, from differences between nearby points, which a step hardly moves."""
    counts = np.isfinite(logs).sum(axis=0)
    differences = [
        np.where(counts >= _POINTS_PER_LAG * (lag - 1), np.abs(logs[lag:] - logs[:-lag]), np.nan)
        for lag in _LAGS
    ]
    scale: Cells = column_quantiles(np.concatenate(differences), 0.7)[0] / _DIFFERENCE_IN_SIGMAS
    return scale.clip(min=SMALLEST_NOISE)


def local_scale(logs: Cells) -> Cells:
    """A cautious sigma around each point, for the spells in which a series is noisier."""
    padding = (_LOCAL_REACH, _LOCAL_REACH + 1), (0, 0)
    differences = np.pad(np.abs(np.diff(logs, axis=0)), padding, constant_values=np.nan)
    windows = sliding_window_view(differences, 2 * _LOCAL_REACH + 1, axis=0)[::_LOCAL_STRIDE]
    scale: Cells = _LOCAL_WEIGHT * column_quantiles(np.moveaxis(windows, -1, 0), 0.6)[0]
    return np.nan_to_num(scale).repeat(_LOCAL_STRIDE, axis=0)[: len(logs)]


@dataclass(frozen=True, eq=False)
class Density:
    """How common each distance from the level is: a row of bins for each series."""

    heights: Cells

    @classmethod
    def assumed(cls, series: int) -> "Density":
        """A bell with room for spikes."""
        bell, spikes, _ = _shapes()
        return cls(np.tile(bell + spikes, (series, 1)).astype(np.float32))

    @classmethod
    def learned(cls, residuals: Cells) -> "Density":
        """A series that often visits a second level is not surprised by the next visit."""
        bell, spikes, smoothing = _shapes()
        measured, series = np.isfinite(residuals), residuals.shape[1]
        bins = _bins(np.nan_to_num(residuals))[measured]
        counts = np.bincount(bins, minlength=series * _BINS).reshape(series, _BINS)
        heights = counts.astype(np.float32) @ smoothing + _ASSUMED_POINTS * (bell + spikes)
        heights /= measured.sum(axis=0)[:, None] + _ASSUMED_POINTS
        return cls((heights + _KEPT_SPIKE_SHARE * spikes).astype(np.float32))

    def likelihoods(self, logs: Cells, levels: Cells, scales: Cells) -> Cells:
        """Of each point at each level, as point × level × series. Padding favours no level."""
        inverse = np.where(np.isfinite(logs), 1 / scales, 0)
        padded = np.nan_to_num(logs)
        likelihoods = np.empty((len(logs), *levels.shape), np.float32)
        for start in range(0, len(logs), _CACHED_ROWS):
            rows = slice(start, start + _CACHED_ROWS)
            distances = padded[rows, None] - levels
            distances *= inverse[rows, None]
            self.heights.take(_bins(distances), mode="clip", out=likelihoods[rows])
        return likelihoods


def _bins(distances: Cells) -> NDArray[np.int32]:
    """Positions in the flattened heights. The last axis is the series."""
    squeezed = np.abs(distances)
    squeezed += _FINE_SIGMAS
    np.divide(distances, squeezed, out=squeezed)
    squeezed *= _BINS / 2 - 0.1
    squeezed += _BINS * (np.arange(distances.shape[-1], dtype=np.float32) + 0.5)
    return squeezed.astype(np.int32)


@cache
def _shapes() -> tuple[Floats, Floats, Cells]:
    """Over the bins: Student's t, the floor for spikes, and the bump that a residual adds."""
    squeezed = (np.arange(_BINS) + 0.5) / (_BINS / 2) - 1
    sigmas = _FINE_SIGMAS * squeezed / (1 - np.abs(squeezed))
    bell = (1 + sigmas**2 / _DEGREES_OF_FREEDOM) ** (-(_DEGREES_OF_FREEDOM + 1) / 2)
    spikes = _SPIKE_DENSITY / np.maximum(np.abs(sigmas) / _FAR_SIGMAS, 1)
    widths = _BANDWIDTH * np.hypot(1, sigmas / 3)[:, None]
    apart = np.minimum(np.abs(sigmas - sigmas[:, None]) / widths, 8)  # Underflow is slow.
    return bell, spikes, (np.exp(-(apart**2) / 2) / widths).astype(np.float32)
