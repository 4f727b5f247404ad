"""Merges consecutive steps in one direction into a drift, if a ramp fits as well.

A ramp's *gain* is its log-likelihood less that of the steps, under Laplace noise.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from site_gen.analysis.detect.changepoints import ChangePoint, level_spans, rises_of
from site_gen.analysis.detect.preprocess import SHORTEST_LEVEL, SMALLEST_NOISE, LogSeries
from site_gen.analysis.stats import interquartile_mean, robust_std
from site_gen.series.model import Floats, Indices

SMALLEST_DRIFT = 0.02
"""As a difference of logarithms. Most machines wander by less over months."""

_SHORTEST_RAMP = 10  # Runs. A shorter one can't be told from a step in noise.
_HALF_WIDTHS = np.array([_SHORTEST_RAMP // 2, 10, 20, 40, 60])  # Of ramps tried around one step.
_OUTWARD = np.array([0, *np.geomspace(0.02, 1, 10)])  # Shares of the room beyond the outer steps.
_CLIP_STDS = 2  # Residuals are clipped here, so that outliers favour neither shape.
_CLIFF_STDS = 4  # Of the differences between runs. Across such a jump no ramp is worth trying.

_SHARP_GAIN = -7.0  # Below this a step stays one, whatever its neighbours are.
_GAIN_OVER_ONE_STEP = 9.0  # A lone step names a commit, so a ramp must be clearly better.
_GAIN_PER_FURTHER_STEP = -9.0  # Each further step buys some fit by chance.


def merge_drifts(series: LogSeries, changes: list[ChangePoint]) -> list[ChangePoint]:
    """The change points, with a drift in place of each row of them that is really a slope.

    A row of steps that are each within the tolerance is a drift too.
    """
    if all(change.obvious for change in changes):
        return changes
    logs, spans, tolerance = series.logs, level_spans(changes, len(series)), series.tolerance
    rises = rises_of(series, changes)
    vague = [c.gradual or abs(rise) <= tolerance for c, rise in zip(changes, rises, strict=True)]

    def direction(at: int) -> float:
        """0 for a step that is no part of a slope."""
        if changes[at].obvious:
            return 0
        sharp = not vague[at] and _is_sharp(logs[spans[at]], logs[spans[at + 1]])
        return 0 if sharp else np.sign(rises[at])

    merged: list[ChangePoint] = []
    for sloping, members in groupby(range(len(changes)), key=direction):
        row = list(members)
        steps, drift = changes[row[0] : row[-1] + 1], None
        if sloping and abs(sum(rises[at] for at in row)) > max(tolerance, SMALLEST_DRIFT):
            span = slice(merged[-1].stop if merged else 0, spans[row[-1] + 1].stop)
            drift = _as_drift(logs, span, steps, all(vague[at] for at in row))
        merged += [drift] if drift else steps
    return merged


def _is_sharp(before: Floats, after: Floats) -> bool:
    """Whether the step between two levels fits much better than any ramp centred on it."""
    before, after = before[-_HALF_WIDTHS[-1] :], after[: _HALF_WIDTHS[-1]]
    jitter = max(float(robust_std(side[1:] - side[:-1])) for side in (before, after))
    if abs(after[0] - before[-1]) > _CLIFF_STDS * jitter:
        return True
    logs, edge = np.concatenate([before, after]), len(before)
    starts, stops = np.maximum(edge - _HALF_WIDTHS, 0), np.minimum(edge + _HALF_WIDTHS, len(logs))
    return bool(_gains(logs, [edge], starts, stops).max() < _SHARP_GAIN)


def _as_drift(
    logs: Floats, span: slice, steps: list[ChangePoint], all_vague: bool
) -> ChangePoint | None:
    ramp = _best_ramp(logs[span], [(step.start + step.stop) // 2 - span.start for step in steps])
    needed = _GAIN_OVER_ONE_STEP + _GAIN_PER_FURTHER_STEP * (len(steps) - 1)
    if ramp is None or not (all_vague or ramp.gain > needed):
        return None
    probability = max(step.probability for step in steps)
    return ChangePoint(span.start + ramp.start, span.start + ramp.stop, probability)


class _Ramp(NamedTuple):
    start: int
    stop: int
    gain: float


def _best_ramp(logs: Floats, edges: Sequence[int]) -> _Ramp | None:
    """The best ramp to replace the steps at `edges`, if there is room for one."""
    firsts = edges[0] - (_OUTWARD * (edges[0] - SHORTEST_LEVEL)).astype(np.int64)
    lasts = edges[-1] + (_OUTWARD * (len(logs) - SHORTEST_LEVEL - edges[-1])).astype(np.int64)
    starts, stops = (
        ends.ravel() for ends in np.meshgrid(np.unique(firsts)[::-1], np.unique(lasts))
    )
    roomy = stops - starts >= _SHORTEST_RAMP
    if not roomy.any():
        return None
    starts, stops = starts[roomy], stops[roomy]
    gains = _gains(logs, edges, starts, stops)
    best = gains.argmax()
    return _Ramp(int(starts[best]), int(stops[best]), float(gains[best]))


def _gains(logs: Floats, edges: Sequence[int], starts: Indices, stops: Indices) -> Floats:
    """The gain of each ramp, from one of `starts` to one of `stops`, over the steps at `edges`."""
    parts = np.split(logs, edges)
    levels = np.repeat([interquartile_mean(part) for part in parts], [len(part) for part in parts])
    limit = _CLIP_STDS * max(float(robust_std(logs - levels)), SMALLEST_NOISE)
    residuals = np.clip(logs - levels, -limit, limit)
    clipped = levels + residuals
    clipped -= clipped.mean()

    rise = (np.arange(len(logs)) + 0.5 - starts[:, None]) / (stops - starts)[:, None]
    shapes = np.clip(rise, 0, 1)
    shapes -= shapes.mean(axis=1, keepdims=True)
    heights = (shapes @ clipped) / (shapes**2).sum(axis=1)
    ramp_error = np.abs(clipped - heights[:, None] * shapes).mean(axis=1)
    least = SMALLEST_NOISE / 10
    gains: Floats = len(logs) * np.log((np.abs(residuals).mean() + least) / (ramp_error + least))
    return gains
