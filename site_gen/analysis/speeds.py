"""Series that switch between two levels, as on runners of two speeds."""

import numpy as np
from numpy.typing import NDArray

from site_gen.analysis.stretches import SHORTEST_LEVEL, Stretch, middle, sigma
from site_gen.history.series import Floats, Indices

_FEWEST_POINTS, _MOST_POINTS = 12, 60
_NARROWEST_GAP = 0.02
_SPEEDS_APART = 7  # In their own sigmas.
_RARER_SHARE, _RARER_SHARE_OF_A_SIDE = 0.15, 0.1
_FEWEST_SWITCHES = 4
_STEP_IN_ERRORS = 3.5

Mask = NDArray[np.bool_]
Sides = tuple[Indices, Indices]
"""Points before a move, and after it."""


def upper_of_two(logs: Floats) -> Mask | None:
    """Which points lie at the upper speed, if they keep switching between two."""
    ordered = np.sort(logs)
    fewest = max(SHORTEST_LEVEL, round(_RARER_SHARE * len(logs)))
    bottom, top = float(ordered[fewest - 1]), float(ordered[-fewest])
    cut, quarter = (bottom + top) / 2, (top - bottom) / 4
    below, above = ordered.searchsorted([cut - quarter, cut + quarter])
    if top - bottom < _NARROWEST_GAP or above - below > fewest:  # No valley between them.
        return None
    high = logs > cut
    if not _keeps_switching(high):
        return None
    lower, upper = logs[~high], logs[high]
    centres = middle(lower), middle(upper)
    width = (sigma(lower - centres[0]) + sigma(upper - centres[1])) / 2
    return high if centres[1] - centres[0] > _SPEEDS_APART * width else None


def by_speed(stretch: Stretch, old: slice, new: slice) -> list[Sides]:
    """The points around a move, the commoner speed first. Empty unless both sides switch."""
    before = np.arange(max(old.start, old.stop - _MOST_POINTS), old.stop)
    after = np.arange(new.start, min(new.stop, new.start + _MOST_POINTS))
    if min(len(before), len(after)) < _FEWEST_POINTS:
        return []
    high = _upper_across(stretch.logs[before], stretch.logs[after])
    if high is None:
        return []
    first, second = np.split(high == (high.mean() > 0.5), [len(before)])
    if all(_keeps_switching(side) and _visits_both(side) for side in (first, second)):
        return [(before[first], after[second]), (before[~first], after[~second])]
    return []


def moved_like_for_like(stretch: Stretch, speeds: list[Sides]) -> bool:
    """Whether the rise within each speed, averaged over them, stands out from the noise."""
    logs = [(stretch.logs[old], stretch.logs[new]) for old, new in speeds]
    noise = sigma(np.concatenate([side - middle(side) for sides in logs for side in sides]))
    weights = [1 / (1 / len(old) + 1 / len(new)) for old, new in logs]
    rise = np.average([middle(new) - middle(old) for old, new in logs], weights=weights)
    return bool(abs(rise) > max(stretch.tolerance, _STEP_IN_ERRORS * noise / sum(weights) ** 0.5))


def _upper_across(before: Floats, after: Floats) -> Mask | None:
    """By the speeds that both sides share, else by each side's own."""
    if (shared := upper_of_two(np.concatenate([before, after]))) is not None:
        return shared
    if (first := upper_of_two(before)) is None or (second := upper_of_two(after)) is None:
        return None
    return np.concatenate([first, second])


def _keeps_switching(high: Mask) -> bool:
    return bool(np.count_nonzero(high[1:] != high[:-1]) >= _FEWEST_SWITCHES)


def _visits_both(high: Mask) -> bool:
    return bool(_RARER_SHARE_OF_A_SIDE <= high.mean() <= 1 - _RARER_SHARE_OF_A_SIDE)
