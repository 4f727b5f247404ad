"""Series that keep switching between two values, as on runners of two speeds."""

import numpy as np

from site_gen.analysis.detect.preprocess import SHORTEST_LEVEL, LogSeries
from site_gen.analysis.stats import interquartile_mean, robust_std
from site_gen.series.model import Floats, Indices, Mask

FEWEST_POINTS = 12
"""Fewer can't show two modes."""

_MOST_POINTS = 60  # On either side of a step: a pool of runners changes over longer spans.
_NARROWEST_GAP = 0.02  # Of logarithms. Closer modes harm no finding.
_MODES_APART_STDS = 7  # One skewed mode, cut in two, gives about 4.
_RARER_SHARE = 0.15  # Of the points. A rarer mode is a few outliers.
_RARER_SHARE_OF_A_SIDE = 0.1  # The same for either side of a step, where chance counts for more.
_FEWEST_SWITCHES = 4  # Fewer are steps and their reverts.
_STEP_IN_ERRORS = 3.5  # Standard errors, as in the false-positive filter.

Sides = tuple[Indices, Indices]
"""Points before a step, and after it."""


def may_be_bimodal(logs: Floats) -> Mask:
    """For each column, whether its values keep crossing a valley between two groups of them."""
    return _halves(logs)[1]


def _halves(logs: Floats) -> tuple[Mask, Mask]:
    """Along the first axis: which points lie above the middle, and whether that is a valley."""
    ordered = np.sort(logs, axis=0)
    fewest = max(SHORTEST_LEVEL, round(_RARER_SHARE * len(logs)))
    bottom, top = ordered[fewest - 1], ordered[-fewest]
    offsets = logs - (bottom + top) / 2
    in_valley = (np.abs(offsets) < (top - bottom) / 4).sum(axis=0)
    upper = offsets > 0
    return upper, (top - bottom >= _NARROWEST_GAP) & (in_valley <= fewest) & _keeps_switching(upper)


def upper_mode(logs: Floats) -> Mask | None:
    """Which points belong to the upper mode, or None if the series is not bimodal."""
    upper, has_valley = _halves(logs)
    if not has_valley:
        return None
    modes = logs[~upper], logs[upper]
    centres = [interquartile_mean(mode) for mode in modes]
    width = (robust_std(modes[0] - centres[0]) + robust_std(modes[1] - centres[1])) / 2
    return upper if centres[1] - centres[0] > _MODES_APART_STDS * width else None


def sides_by_mode(series: LogSeries, old: slice, new: slice) -> list[Sides]:
    """The points around a step in each mode, the commoner first. Empty unless both sides switch."""
    before = np.arange(max(old.start, old.stop - _MOST_POINTS), old.stop)
    after = np.arange(new.start, min(new.stop, new.start + _MOST_POINTS))
    if min(len(before), len(after)) < FEWEST_POINTS:
        return []
    upper = _upper_across(series.logs[before], series.logs[after])
    if upper is None:
        return []
    first, second = np.split(upper == (upper.mean() > 0.5), [len(before)])
    if all(_keeps_switching(side) and _visits_both(side) for side in (first, second)):
        return [(before[first], after[second]), (before[~first], after[~second])]
    return []


def moved_within_modes(series: LogSeries, modes: list[Sides]) -> bool:
    """Whether the rise within each mode, averaged over them, stands out from the noise."""
    logs = [(series.logs[old], series.logs[new]) for old, new in modes]
    residuals = [side - interquartile_mean(side) for sides in logs for side in sides]
    weights = [1 / (1 / len(old) + 1 / len(new)) for old, new in logs]
    rises = [interquartile_mean(new) - interquartile_mean(old) for old, new in logs]
    error = float(robust_std(np.concatenate(residuals))) / sum(weights) ** 0.5
    rise = np.average(rises, weights=weights)
    return bool(abs(rise) > max(series.tolerance, _STEP_IN_ERRORS * error))


def _upper_across(before: Floats, after: Floats) -> Mask | None:
    """By the modes that both sides share, else by each side's own."""
    if (shared := upper_mode(np.concatenate([before, after]))) is not None:
        return shared
    if (first := upper_mode(before)) is None or (second := upper_mode(after)) is None:
        return None
    return np.concatenate([first, second])


def _keeps_switching(upper: Mask) -> Mask:
    switches: Mask = (upper[1:] != upper[:-1]).sum(axis=0) >= _FEWEST_SWITCHES
    return switches


def _visits_both(upper: Mask) -> bool:
    return bool(_RARER_SHARE_OF_A_SIDE <= upper.mean() <= 1 - _RARER_SHARE_OF_A_SIDE)
