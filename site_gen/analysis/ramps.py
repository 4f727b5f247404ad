"""Whether a slope between two levels explains some points better than steps do.

Gains are in log-likelihood, for noise whose size is that of the mean absolute error.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from site_gen.analysis.steps.noise import SMALLEST_NOISE
from site_gen.analysis.stretches import SHORTEST_LEVEL, middle, ranked
from site_gen.history.series import Floats, Indices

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
