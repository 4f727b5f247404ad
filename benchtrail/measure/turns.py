"""`run --against`: a revision and the working tree, measured in turns on one machine."""

from benchtrail import console
from benchtrail.measure.past import Recipe
from site_gen.model import Results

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
