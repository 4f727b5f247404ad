"""From the probability of a step at each point to a series' change points."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from site_gen.analysis.detect.hmm.fit import Posterior
from site_gen.analysis.detect.placement import place_step
from site_gen.analysis.detect.preprocess import SHORTEST_LEVEL, LogSeries
from site_gen.analysis.stats import interquartile_mean
from site_gen.series.model import Floats

_NEAR_RUNS = 2  # A step's probability is summed this far to either side.
_LIKELY = 0.5  # The least such sum for a step.
_NEGLIGIBLE = 0.004  # At one point: a few times the prior. Less ends a spread-out change.
_SURE_SOMEWHERE = 0.9  # The least sum for a change that is spread over many runs.
_TAIL = 0.1  # The probability left out at either end of such a change.
_SUITE_WIDE_SHARE, _SUITE_WIDE_SERIES = 0.4, 5  # Then the rest can't show what the machine did.


@dataclass(frozen=True)
class ChangePoint:
    """The points before `start` are at the old level, and those from `stop` on at the new.

    In a step the two are equal; between them lies a drift.
    """

    start: int
    stop: int
    probability: float
    earlier: int = 0
    later: int = 0
    """By how many points a step may lie before or after `stop`."""
    obvious: bool = False
    """The series' own values leave no doubt of it, so no filter applies."""

    @property
    def gradual(self) -> bool:
        return self.start < self.stop


def find_change_points(
    series: LogSeries, posterior: Posterior | None, obvious: Sequence[int]
) -> list[ChangePoint]:
    """The `obvious` steps, and those of the model's that leave room for a level on either side."""
    found = [ChangePoint(point, point, 1.0, obvious=True) for point in obvious]
    if posterior is None:
        return found
    probabilities = posterior.probabilities
    if probabilities.sum() - sum(probabilities[point] for point in obvious) < _LIKELY:
        return found
    left = probabilities.copy()
    near_obvious = {point + by for point in obvious for by in range(-_NEAR_RUNS, _NEAR_RUNS + 1)}
    steps = {
        point: probability
        for point, probability in _take_peaks(left).items()
        # One this near an obvious step is that step, pulled aside by its neighbours.
        if point not in near_obvious
    }
    edges = sorted({0, *steps, *obvious, len(series)})
    modelled = _spread_out(left)
    for point, probability in steps.items():
        at = bisect_left(edges, point)
        between = range(edges[at - 1], edges[at + 1])
        best, earliest, latest = place_step(posterior.cleaned, probabilities, point, between)
        modelled.append(ChangePoint(best, best, probability, best - earliest, latest - best))
    for change in sorted(modelled, key=lambda change: (change.start, change.stop)):
        at = bisect_left(found, change.start, key=lambda other: other.start)
        since = found[at - 1].stop if at else 0
        until = found[at].start if at < len(found) else len(series)
        if min(change.start - since, until - change.stop) >= SHORTEST_LEVEL:
            found.insert(at, change)
    return found


def _take_peaks(probabilities: Floats) -> dict[int, float]:
    """The points where the probability gathers, each with the sum around it, which is zeroed."""
    original, peaks = probabilities.copy(), {}
    sums = np.convolve(original, np.ones(2 * _NEAR_RUNS + 1), "same")
    likely = np.flatnonzero(sums > _LIKELY)
    for point in likely[np.argsort(-original[likely], kind="stable")].tolist():
        near = slice(max(point - _NEAR_RUNS, 0), point + _NEAR_RUNS + 1)
        if original[point] == original[near].max() and probabilities[near].sum() > _LIKELY:
            peaks[point] = min(float(sums[point]), 1.0)
            probabilities[near] = 0
    return peaks


def _spread_out(probabilities: Floats) -> list[ChangePoint]:
    """Drifts: changes that are sure to lie somewhere in many runs, but likely at none."""
    if probabilities.sum() <= _SURE_SOMEWHERE:
        return []
    drifts = []
    edges = np.flatnonzero(np.diff(probabilities > _NEGLIGIBLE, prepend=False, append=False))
    for start, stop in edges.reshape(-1, 2).tolist():
        sums = probabilities[start:stop].cumsum()
        if sums[-1] > _SURE_SOMEWHERE:
            first, last = (start + sums.searchsorted([_TAIL, sums[-1] - _TAIL])).tolist()
            drifts.append(ChangePoint(first, last, min(float(sums[-1]), 1.0)))
    return drifts


def with_suite_wide_ranges(
    changes: Mapping[LogSeries, list[ChangePoint]],
) -> dict[LogSeries, list[ChangePoint]]:
    """Widens the range of each step that much of the suite takes, to what its own values allow.

    The model counts every series as evidence for the run. But one slow run of the machine, just
    before such a step, looks the same in all of them.
    """
    sizes = Counter(series.series.metric for series in changes)
    stepping = Counter(
        (series.series.metric, series.runs[change.stop])
        for series, found in changes.items()
        for change in found
    )

    def widened(series: LogSeries, change: ChangePoint, between: range) -> ChangePoint:
        metric, point = series.series.metric, change.stop
        least = max(_SUITE_WIDE_SHARE * sizes[metric], _SUITE_WIDE_SERIES)
        if change.obvious or change.gradual or stepping[metric, series.runs[point]] < least:
            return change
        alone = place_step(series.logs, np.ones(len(series)), point, between)
        earlier, later = point - alone.earliest, alone.latest - point
        return replace(change, earlier=max(change.earlier, earlier), later=max(change.later, later))

    result = dict(changes)
    for series, found in changes.items():
        if found:
            levels = pairwise(level_spans(found, len(series)))
            result[series] = [
                widened(series, change, range(old.start, new.stop))
                for change, (old, new) in zip(found, levels, strict=True)
            ]
    return result


def level_spans(changes: Sequence[ChangePoint], count: int) -> list[slice]:
    """The points of the level before each change, and of the last level, which ends at `count`."""
    starts, stops = [0, *(c.stop for c in changes)], [*(c.start for c in changes), count]
    return [slice(start, stop) for start, stop in zip(starts, stops, strict=True)]


def rises_of(series: LogSeries, changes: Sequence[ChangePoint]) -> list[float]:
    """The size of each change, as a difference of the series' logarithms."""
    levels = [interquartile_mean(series.logs[span]) for span in level_spans(changes, len(series))]
    return [new - old for old, new in pairwise(levels)]
