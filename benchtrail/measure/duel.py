"""Whether two commits differ, from values measured in turns, so that a slow spell hits both."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb
from statistics import median

_FEWEST_ROUNDS = 3
_ROUNDS_TO_GIVE_UP = 6
_MOST_ROUNDS = 24
_SMALLEST_STEP = 0.01
_CLEAR_SPACE = 2  # Times the width of both commits' values together.
_SIGNIFICANCE = 0.01


@dataclass(frozen=True)
class Duel:
    before: Sequence[float]
    after: Sequence[float]
    """One value for each round so far."""

    def differ(self) -> bool | None:
        """None while more rounds are wanted."""
        rounds = len(self.before)
        if rounds < _FEWEST_ROUNDS:
            return None
        steps = [after - before for before, after in zip(self.before, self.after, strict=True)]
        if abs(median(steps)) <= _SMALLEST_STEP * abs(median(self.before)):
            return False if rounds >= _ROUNDS_TO_GIVE_UP else None
        if self._far_apart() or _lean_one_way(steps):
            return True
        return False if rounds >= _MOST_ROUNDS else None

    def _far_apart(self) -> bool:
        lower, upper = sorted((self.before, self.after), key=median)
        widths = max(lower) - min(lower) + max(upper) - min(upper)
        return min(upper) - max(lower) > _CLEAR_SPACE * widths


def _lean_one_way(steps: Sequence[float]) -> bool:
    """A sign test, which no spike can sway."""
    up, down = sum(step > 0 for step in steps), sum(step < 0 for step in steps)
    as_uneven = 2 * sum(comb(up + down, fewer) for fewer in range(min(up, down) + 1))
    return bool(as_uneven / 2 ** (up + down) < _SIGNIFICANCE)
