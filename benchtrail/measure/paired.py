"""Whether two commits differ, from values that were measured in turns."""

from collections.abc import Sequence
from math import comb
from statistics import median

_FEWEST_ROUNDS = 3
_ROUNDS_TO_GIVE_UP = 6  # Where the difference is below the smallest.
_MOST_ROUNDS = 24
_SMALLEST_DIFFERENCE = 0.01  # Relative. Below it, a process's memory layout can be the cause.
_CLEAR_GAP = 2  # Between the two commits' values, in multiples of their ranges' sum.
_SIGNIFICANCE = 0.01


def differ(before: Sequence[float], after: Sequence[float]) -> bool | None:
    """A paired test on one value a round from each commit. None while more rounds are needed."""
    rounds = len(before)
    if rounds < _FEWEST_ROUNDS:
        return None
    differences = [new - old for old, new in zip(before, after, strict=True)]
    if abs(median(differences)) <= _SMALLEST_DIFFERENCE * abs(median(before)):
        return False if rounds >= _ROUNDS_TO_GIVE_UP else None
    if _far_apart(before, after) or _sign_test(differences) < _SIGNIFICANCE:
        return True
    return False if rounds >= _MOST_ROUNDS else None


def _far_apart(before: Sequence[float], after: Sequence[float]) -> bool:
    lower, upper = sorted((before, after), key=median)
    ranges = max(lower) - min(lower) + max(upper) - min(upper)
    return min(upper) - max(lower) > _CLEAR_GAP * ranges


def _sign_test(differences: Sequence[float]) -> float:
    """The two-sided p-value. Only signs count, so an outlier can't sway it."""
    up, down = sum(each > 0 for each in differences), sum(each < 0 for each in differences)
    as_uneven = 2 * sum(comb(up + down, fewer) for fewer in range(min(up, down) + 1))
    return float(as_uneven / 2 ** (up + down))
