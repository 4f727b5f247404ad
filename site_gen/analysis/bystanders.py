"""Clears the faint steps that only a neighbour's step, or the luck of a short series, suggests."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from site_gen.analysis.moves import Move, level_spans
from site_gen.analysis.stretches import Stretch, cautious_sigma, middle, sigma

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
