"""A commit that moves most of a suite makes a step likely in the rest too. This clears them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from site_gen.analysis.moves import Move, level_spans
from site_gen.analysis.stretches import Stretch, middle, sigma

_CLEAR = 3.5  # Standard errors.
_INVISIBLE = 1.2
_SHARE_OF_TYPICAL = 0.2


class _Suspect(NamedTuple):
    stretch: Stretch
    move: Move
    rise: float
    error: float

    @property
    def clear(self) -> bool:
        return abs(self.rise) > _CLEAR * self.error


def without_bystanders(moves: Mapping[Stretch, list[Move]]) -> dict[Stretch, list[Move]]:
    """Keep a move that is clear by itself, or that resembles the clear ones of its run."""
    events = defaultdict(list)
    for stretch, found in moves.items():
        for suspect in _suspects(stretch, found) if found else ():
            events[stretch.series.metric, stretch.runs[suspect.move.stop]].append(suspect)
    cleared = {
        (suspect.stretch, suspect.move) for event in events.values() for suspect in _idle(event)
    }
    return {
        stretch: [move for move in found if (stretch, move) not in cleared]
        for stretch, found in moves.items()
    }


def _suspects(stretch: Stretch, moves: list[Move]) -> Iterator[_Suspect]:
    parts = [stretch.logs[span] for span in level_spans(moves, len(stretch))]
    levels = [middle(part) for part in parts]
    errors = [sigma(part - at) / len(part) ** 0.5 for part, at in zip(parts, levels, strict=True)]
    for move, (old, new), both in zip(moves, pairwise(levels), pairwise(errors), strict=True):
        yield _Suspect(stretch, move, new - old, float(np.hypot(*both)))


def _idle(event: list[_Suspect]) -> list[_Suspect]:
    clear = [suspect.rise for suspect in event if suspect.clear]
    if not clear:
        return [suspect for suspect in event if abs(suspect.rise) <= _INVISIBLE * suspect.error]
    typical = median(clear)
    least = _SHARE_OF_TYPICAL * median(map(abs, clear))
    return [s for s in event if not s.clear and s.rise * np.sign(typical) < least]
