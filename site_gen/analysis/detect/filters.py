"""Series that switch between two levels, as on runners of two speeds."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from site_gen.analysis.detect.changepoints import Move, level_spans
from site_gen.analysis.detect.preprocess import (
    SHORTEST_LEVEL,
    Stretch,
    cautious_sigma,
    middle,
    sigma,
)
from site_gen.series.model import Floats, Indices

_CLEAR = 3.5  # Standard errors.
_INVISIBLE = 1.2
_SHARE_OF_TYPICAL = 0.2
_MOST_FAMILIES = 0.6  # With fewer, a faint step needs a clear one in its own family.
_SHORT = 20  # Points. Fewer may look calmer than they are.


class _Suspect(NamedTuple):
    stretch: Stretch
    move: Move
    rise: float
    error: float

    @property
    def family(self) -> str:
        return self.stretch.benchmark.family

    @property
    def clear(self) -> bool:
        return abs(self.rise) > _CLEAR * self.error

    @property
    def needs_company(self) -> bool:
        return len(self.stretch) < _SHORT or abs(self.rise) <= _INVISIBLE * self.error


def without_bystanders(moves: Mapping[Stretch, list[Move]]) -> dict[Stretch, list[Move]]:
    """Keep a move that is clear by itself, or that resembles the clear ones of its run."""
    events, families = defaultdict(list), defaultdict(set)
    for stretch, found in moves.items():
        families[stretch.series.metric].add(stretch.benchmark.family)
        for suspect in _suspects(stretch, found) if found else ():
            events[stretch.series.metric, stretch.runs[suspect.move.stop]].append(suspect)
    cleared = {
        (suspect.stretch, suspect.move)
        for (metric, _), event in events.items()
        for suspect in _bystanders(event, len(families[metric]))
    }
    return {
        stretch: [move for move in found if (stretch, move) not in cleared]
        for stretch, found in moves.items()
    }


def _suspects(stretch: Stretch, moves: list[Move]) -> Iterator[_Suspect]:
    parts = [stretch.logs[span] for span in level_spans(moves, len(stretch))]
    levels = [middle(part) for part in parts]
    residuals = [part - level for part, level in zip(parts, levels, strict=True)]
    if len(stretch) < _SHORT:
        noises = [cautious_sigma(np.concatenate(residuals), len(parts))] * len(parts)
    else:
        noises = [sigma(each) for each in residuals]
    errors = [noise / len(part) ** 0.5 for noise, part in zip(noises, parts, strict=True)]
    for move, (old, new), both in zip(moves, pairwise(levels), pairwise(errors), strict=True):
        yield _Suspect(stretch, move, new - old, float(np.hypot(*both)))


def _bystanders(event: list[_Suspect], families: int) -> list[_Suspect]:
    faint = [suspect for suspect in event if not suspect.clear]
    clear = [suspect for suspect in event if suspect.clear]
    if not clear:
        return [suspect for suspect in faint if suspect.needs_company]
    direction = np.sign(median(suspect.rise for suspect in clear))
    least = _SHARE_OF_TYPICAL * median(abs(suspect.rise) for suspect in clear)
    moved = {suspect.family for suspect in clear}
    following = moved | {suspect.family for suspect in faint if suspect.rise * direction >= least}
    if len(following) >= _MOST_FAMILIES * families:
        moved = following
    return [s for s in faint if s.rise * direction < least or s.family not in moved]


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
