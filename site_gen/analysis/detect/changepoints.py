"""From the chance of a step at each point to a stretch's steps and drifts."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from site_gen.analysis.detect.hmm.noise import SMALLEST_NOISE
from site_gen.analysis.detect.preprocess import SHORTEST_LEVEL, Stretch, middle, ranked
from site_gen.series.model import Floats, Indices

_SHORTEST_RAMP = 10
_REACH = 60
_HALF_WIDTHS = np.array([_SHORTEST_RAMP // 2, 10, 20, 40, _REACH])
_OUTWARD = np.array([0, *np.geomspace(0.02, 1, 10)])  # Shares of the room beyond the outer steps.


@dataclass(frozen=True)
class Ramp:
    start: int
    stop: int
    gain: float


def ramp_gain(before: Floats, after: Floats) -> float:
    """Of the best slope centred on one step, over that step."""
    before, after = before[-_REACH:], after[:_REACH]
    logs, edge = np.concatenate([before, after]), len(before)
    starts, stops = np.maximum(edge - _HALF_WIDTHS, 0), np.minimum(edge + _HALF_WIDTHS, len(logs))
    return float(_gains(logs, [edge], starts, stops).max())


def best_ramp(logs: Floats, edges: Sequence[int]) -> Ramp | None:
    """The best slope to replace the steps at `edges`, if there is room for one."""
    firsts = edges[0] - (_OUTWARD * (edges[0] - SHORTEST_LEVEL)).astype(np.int64)
    lasts = edges[-1] + (_OUTWARD * (len(logs) - SHORTEST_LEVEL - edges[-1])).astype(np.int64)
    starts, stops = (ends.ravel() for ends in np.meshgrid(firsts, lasts))
    roomy = stops - starts >= _SHORTEST_RAMP
    if not roomy.any():
        return None
    starts, stops = starts[roomy], stops[roomy]
    gains = _gains(logs, edges, starts, stops)
    best = gains.argmax()
    return Ramp(int(starts[best]), int(stops[best]), float(gains[best]))


def _gains(logs: Floats, edges: Sequence[int], starts: Indices, stops: Indices) -> Floats:
    stairs = np.concatenate([np.full(len(part), middle(part)) for part in np.split(logs, edges)])
    errors = logs - stairs
    reach = 2 * max(ranked(np.abs(errors), 0.7), SMALLEST_NOISE)
    errors = np.clip(errors, -reach, reach)  # Spikes favour neither shape.
    tamed = stairs + errors
    tamed -= tamed.mean()

    rise = (np.arange(len(logs)) + 0.5 - starts[:, None]) / (stops - starts)[:, None]
    shapes = np.clip(rise, 0, 1)
    shapes -= shapes.mean(axis=1, keepdims=True)
    heights = (shapes @ tamed) / (shapes**2).sum(axis=1)
    ramp_error = np.abs(tamed - heights[:, None] * shapes).mean(axis=1)
    least = SMALLEST_NOISE / 10
    gains: Floats = len(logs) * np.log((np.abs(errors).mean() + least) / (ramp_error + least))
    return gains


_NEAR = 2  # Runs. A step's chance is summed this far to either side.
_LIKELY = 0.5
_FAINT = 0.004
_SURE_SOMEWHERE = 0.9
_CLIFF = 4  # Times the usual difference between runs. No slope is worth trying.
_SMALLEST_DRIFT = 0.02

# Gains of a slope over steps.
_SHARP = -7.0
_GRADUAL = 9.0
_STAIR = -3.0  # Each further step buys some fit by chance.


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
    return _join_drifts(stretch, moves)


def level_spans(moves: list[Move], count: int) -> list[slice]:
    """The points of the level before each move, and of the last level."""
    starts, stops = [0, *(m.stop for m in moves)], [*(m.start for m in moves), count]
    return [slice(start, stop) for start, stop in zip(starts, stops, strict=True)]


def rises_of(stretch: Stretch, moves: list[Move]) -> Floats:
    """The size of each move, in the stretch's logarithms."""
    return np.diff([middle(stretch.logs[span]) for span in level_spans(moves, len(stretch))])


def worth_telling(stretch: Stretch, moves: list[Move]) -> list[bool]:
    """A move within the tolerance shifts the level, but is no finding."""
    return [
        abs(rise) > max(stretch.tolerance, _SMALLEST_DRIFT if move.gradual else 0)
        for move, rise in zip(moves, rises_of(stretch, moves), strict=True)
    ]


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


def _join_drifts(stretch: Stretch, moves: list[Move]) -> list[Move]:
    """Replace each flight of stairs that a slope explains as well, or that is all small steps."""
    logs, spans = stretch.logs, level_spans(moves, len(stretch))
    rises = rises_of(stretch, moves)
    vague = [m.gradual or abs(r) <= stretch.tolerance for m, r in zip(moves, rises, strict=True)]

    def slope(stair: int) -> float:
        sharp = not vague[stair] and _is_sharp(logs[spans[stair]], logs[spans[stair + 1]])
        return 0 if sharp else np.sign(rises[stair])

    joined: list[Move] = []
    for sloping, members in groupby(range(len(moves)), key=slope):
        flight = list(members)
        stairs = moves[flight[0] : flight[-1] + 1]
        drift = None
        if sloping and abs(rises[flight].sum()) > max(stretch.tolerance, _SMALLEST_DRIFT):
            span = slice(joined[-1].stop if joined else 0, spans[flight[-1] + 1].stop)
            drift = _as_drift(logs, span, stairs, all(vague[stair] for stair in flight))
        joined += [drift] if drift else stairs
    return joined


def _is_sharp(before: Floats, after: Floats) -> bool:
    jitter = max(ranked(np.abs(side[1:] - side[:-1]), 0.7) for side in (before, after))
    return abs(after[0] - before[-1]) > _CLIFF * jitter or ramp_gain(before, after) < _SHARP


def _as_drift(logs: Floats, span: slice, stairs: list[Move], all_vague: bool) -> Move | None:
    ramp = best_ramp(logs[span], [(move.start + move.stop) // 2 - span.start for move in stairs])
    needed = _GRADUAL if len(stairs) == 1 else _STAIR * (len(stairs) - 1)
    if ramp is None or not (all_vague or ramp.gain > needed):
        return None
    chance = max(move.chance for move in stairs)
    return Move(span.start + ramp.start, span.start + ramp.stop, chance)
