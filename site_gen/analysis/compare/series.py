"""One series on trial: its numbers as costs, the least margin that it needs, and its row."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from site_gen.analysis.compare.baseline import Likeness, Past, depends_on_speed
from site_gen.analysis.compare.margin import ENOUGH_RUNS, is_exact, tolerance, wander
from site_gen.analysis.compare.verdicts import Row, Verdict
from site_gen.analysis.detect.changes import fit_series
from site_gen.metrics import WALL
from site_gen.series.model import Floats, Indices, Series, Timeline

_LAUNCH = "launch"  # It jumps severalfold between jobs. A real change shows in the wall time too.
_ROUNDING = 1e-9  # A ratio exactly on the margin is unchanged.


@dataclass(frozen=True, eq=False)
class Trial:
    """A series whose newest point is to be judged. A cost is a number that rises as it worsens."""

    series: Series
    past: Past
    fitted: Floats
    """The series' level at each of the past points."""
    stands_in: bool
    """It is the wall time of a benchmark whose main metric could not be judged."""

    @property
    def runs(self) -> Indices:
        return self.series.points.runs[self.past.points]

    @property
    def knows_noise(self) -> bool:
        return len(self.past.points) >= ENOUGH_RUNS

    def least_margin(self, side: int, scatter: float) -> float:
        """For worse (1) or better (-1). The suite's `scatter` stands in for unknown noise."""
        if not self.knows_noise:
            return max(self._tolerance, 0 if is_exact(self.series) else scatter)
        if (self._levels == self._levels[-1]).all():
            return self._tolerance
        return max(self._tolerance, wander(side * self._above_level(self._values)))

    @property
    def residuals(self) -> Floats:
        return self._costs(self._values) - self._costs(self._levels)

    @cached_property
    def excess(self) -> list[float]:
        """How far the best repeat, their median and the worst lie above the level."""
        points = self.series.points
        new = np.array([points.low[-1], points.values[-1], points.high[-1]])
        return sorted(self._above_level(new).tolist())

    def row(self, machine: str | None, worse_by: float, better_by: float) -> Row:
        """The verdict, given the margin on each side."""
        series, obstacle = self.series, self.past.obstacle
        margin = worse_by if self.excess[1] >= 0 else better_by
        verdict, reason = ("inconclusive", obstacle) if obstacle else self._decide(margin)
        before, after = float(self._levels[-1]), float(series.points.values[-1])
        ratio = _ratio(before, after, series) if self.past.unit == series.unit else None
        return Row(
            machine,
            series.benchmark,
            series.metric,
            verdict,
            series.main,
            ratio,
            margin=None if obstacle else round(math.expm1(min(margin, 99)), 6),
            before=before,
            after=after,
            unit=series.unit,
            before_unit=self.past.unit,
            reason=reason,
            advisory=series.policy.advisory or self._is_aside,
        )

    def _decide(self, margin: float) -> tuple[Verdict, str | None]:
        best, middle, worst = self.excess
        margin += _ROUNDING
        if abs(middle) <= margin:
            return "unchanged", None
        way = "worse" if middle > 0 else "better"
        if best <= margin and worst >= -margin:
            return "inconclusive", f"{way}, but not in every repeat"
        if self._is_aside and (not self.knows_noise or self.series.metric == _LAUNCH):
            return "inconclusive", f"{way}, but this metric may stray as far by chance"
        latest = self.residuals[-1]
        if abs(latest) > margin and abs(middle - latest) <= margin:
            return "inconclusive", f"{way}, but so was the baseline's newest run"
        return "regression" if middle > 0 else "improvement", None

    @cached_property
    def _tolerance(self) -> float:
        level = float(self._levels[-1])
        return math.log1p(tolerance(self.series, self.past, level, aside=self._is_aside))

    @cached_property
    def _values(self) -> Floats:
        return self.series.points.values[self.past.points]

    @cached_property
    def _levels(self) -> Floats:
        if is_exact(self.series) and _never_went_back(self._values):
            return self._values  # Its steps need no confirming.
        return self.fitted

    @cached_property
    def _scale(self) -> float | None:
        """None where costs are logarithms. With a zero or less, they are multiples of this."""
        points = self.series.points
        if min(self._values.min(), self._levels.min(), points.low[-1]) > 0:
            return None
        return float(abs(self._levels[-1]) or np.abs(points.values).max() or 1)

    def _costs(self, values: Floats) -> Floats:
        costs = np.log(values) if self._scale is None else values / self._scale
        return costs if self.series.better == "lower" else -costs

    def _above_level(self, values: Floats) -> Floats:
        return self._costs(values) - self._costs(self._levels[-1:])

    @property
    def _is_aside(self) -> bool:
        """A further time, rate or ratio is noisier than the main metric, and mostly its echo."""
        series = self.series
        decides = series.main or self.stands_in or series.policy.advisory is False
        return not decides and depends_on_speed(series)


def put_on_trial(timeline: Timeline, obstacle: str | None) -> list[Trial]:
    """Each series that has a point in the timeline's last run, and others before it."""
    likeness = Likeness(timeline.runs, obstacle)
    pasts = {
        series: likeness.past(benchmark, series)
        for benchmark in timeline.benchmarks
        for series in benchmark.series
        if series.judged and len(series.points) > 1 and series.points.runs[-1] == likeness.new_run
    }
    earlier = {series: _cut_to(series, past) for series, past in pasts.items()}
    benchmarks = tuple(
        replace(benchmark, series=tuple(earlier[s] for s in benchmark.series if s in earlier))
        for benchmark in timeline.benchmarks
    )
    fits = fit_series(replace(timeline, runs=timeline.runs[:-1], benchmarks=benchmarks))
    stuck = {(s.benchmark, WALL) for s, past in pasts.items() if s.main and past.obstacle}
    return [
        Trial(
            series, past, fits[earlier[series]].fitted, (series.benchmark, series.metric) in stuck
        )
        for series, past in pasts.items()
    ]


def _cut_to(series: Series, past: Past) -> Series:
    points = series.points.at(past.points)
    segment = replace(series.segments[-1], start=0, stop=len(points))
    return replace(series, points=points, segments=(segment,))


def _never_went_back(values: Floats) -> bool:
    steps = int(np.count_nonzero(np.diff(values)))
    return steps == len(set(values.tolist())) - 1 and steps <= len(values) / 2


def _ratio(before: float, after: float, series: Series) -> float | None:
    if before == after:
        return 1.0
    if min(before, after) <= 0:
        return None
    ratio = after / before if series.better == "lower" else before / after
    return ratio if 0 < ratio < math.inf else None
