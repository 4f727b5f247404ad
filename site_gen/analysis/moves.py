"""From the chance of a step at each point to a stretch's steps and drifts."""

from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from site_gen.analysis.ramps import Ramp, best_ramp, ramp_gain
from site_gen.analysis.stretches import SHORTEST_LEVEL, Stretch, middle
from site_gen.history.series import Floats

_NEAR = 2  # Runs. A step's chance is summed this far to either side.
_LIKELY = 0.5
_FAINT = 0.004
_SURE_SOMEWHERE = 0.9
_CLEARLY_SHARP = -4.0
_CLEARLY_GRADUAL = 7.0
_SMALLEST_DRIFT = 0.02


@dataclass(frozen=True)
class Move:
    """The points before `start` are at the old level, and those from `stop` on at the new.

    In a step the two are equal; between them lies a drift.
    """

    start: int
    stop: int
    chance: float

    @property
    def gradual(self) -> bool:
        return self.start < self.stop


def find_moves(stretch: Stretch, chances: Floats) -> list[Move]:
    if chances.sum() < _LIKELY:
        return []
    moves = _lasting(_candidates(chances), len(stretch))
    return _large_enough(stretch, _join_drifts(stretch.logs, moves))


def level_spans(moves: list[Move], count: int) -> list[slice]:
    """The points of the level before each move, and of the last level."""
    starts, stops = [0, *(m.stop for m in moves)], [*(m.start for m in moves), count]
    return [slice(start, stop) for start, stop in zip(starts, stops, strict=True)]


def _candidates(chances: Floats) -> list[Move]:
    """Steps where the chance gathers at one run, and drifts where it is spread over many."""
    moves, left = [], chances.copy()
    masses = np.convolve(chances, np.ones(2 * _NEAR + 1), "same")
    likely = np.flatnonzero(masses > _LIKELY)
    for point in likely[np.argsort(-chances[likely], kind="stable")].tolist():
        near = slice(max(point - _NEAR, 0), point + _NEAR + 1)
        if chances[point] == chances[near].max() and left[near].sum() > _LIKELY:
            moves.append(Move(point, point, min(float(masses[point]), 1.0)))
            left[near] = 0
    edges = np.flatnonzero(np.diff(left > _FAINT, prepend=False, append=False))
    for start, stop in edges.reshape(-1, 2).tolist():
        mass = left[start:stop].cumsum()
        if mass[-1] > _SURE_SOMEWHERE:
            first, last = (start + mass.searchsorted([0.1, mass[-1] - 0.1])).tolist()
            moves.append(Move(first, last, min(float(mass[-1]), 1.0)))
    return sorted(moves, key=lambda move: move.start)


def _lasting(moves: list[Move], count: int) -> list[Move]:
    """Those with a level on either side. Spikes and the newest jumps have none."""
    kept: list[Move] = []
    for move in moves:
        since = kept[-1].stop if kept else 0
        if move.start - since >= SHORTEST_LEVEL and count - move.stop >= SHORTEST_LEVEL:
            kept.append(move)
    return kept


def _join_drifts(logs: Floats, moves: list[Move]) -> list[Move]:
    """Replace each flight of stairs that a slope explains as well."""
    spans = level_spans(moves, len(logs))
    slopes = [
        0 if _is_sharp(logs, move, old, new) else np.sign(middle(logs[new]) - middle(logs[old]))
        for move, (old, new) in zip(moves, pairwise(spans), strict=True)
    ]
    joined: list[Move] = []
    for slope, members in groupby(range(len(moves)), key=slopes.__getitem__):
        flight = list(members)
        stairs = moves[flight[0] : flight[-1] + 1]
        start, stop = joined[-1].stop if joined else 0, spans[flight[-1] + 1].stop
        drift = _as_drift(logs[start:stop], start, stairs) if slope else None
        joined += [drift] if drift else stairs
    return joined


def _is_sharp(logs: Floats, move: Move, old: slice, new: slice) -> bool:
    return not move.gradual and ramp_gain(logs[old], logs[new]) < _CLEARLY_SHARP


def _as_drift(logs: Floats, offset: int, stairs: list[Move]) -> Move | None:
    edges = [(move.start + move.stop) // 2 - offset for move in stairs]
    ramp: Ramp | None = best_ramp(logs, edges)
    if ramp is None:
        return None
    unplaced = all(move.gradual for move in stairs)
    if not unplaced and ramp.gain < _CLEARLY_GRADUAL:
        return None
    return Move(offset + ramp.start, offset + ramp.stop, max(move.chance for move in stairs))


def _large_enough(stretch: Stretch, moves: list[Move]) -> list[Move]:
    """Drop the moves within the tolerance. Their levels merge, so the rest are measured again."""
    while moves:
        levels = [middle(stretch.logs[span]) for span in level_spans(moves, len(stretch))]
        least = [max(stretch.tolerance, _SMALLEST_DRIFT * move.gradual) for move in moves]
        sizes = np.abs(np.diff(levels)) / least
        around = np.pad(sizes, 1, constant_values=np.inf)
        smallest = (sizes <= 1) & (sizes < around[:-2]) & (sizes <= around[2:])
        if not smallest.any():
            break
        moves = [move for move, drop in zip(moves, smallest, strict=True) if not drop]
    return moves
