"""`run --against`: a revision and the working tree, measured in turns on one machine."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb
from statistics import median

from benchtrail import console
from benchtrail.measure.revision import Recipe
from site_gen.model import Results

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


_OLD, _NEW = 0, 1
_TURNS = (_NEW, _OLD, _OLD, _NEW, _NEW, _OLD)  # Neither side always has the cooler card.


def measure_in_turns(recipe: Recipe, against: str) -> tuple[list[Results], list[Results]]:
    """The repeats of the revision, and those of the working tree."""
    what, where = recipe.benchmarks.description, recipe.describe(against)
    console.note(f"Running {what} at {where} and in the working tree, in turns.")
    repeats: tuple[list[Results], list[Results]] = ([], [])
    with recipe.prepare(against) as revision:
        sides = (revision, recipe.prepare_working_tree())
        for number, side in enumerate(_TURNS, start=1):
            console.note(f"[{number}/{len(_TURNS)}] {sides[side].name}")
            repeats[side].append(sides[side].measure())
    return repeats
