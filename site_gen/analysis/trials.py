"""One series on trial: its numbers as costs, the least margin that it needs, and its row."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from site_gen.analysis.likeness import Past, depends_on_speed
from site_gen.analysis.margins import ENOUGH_RUNS
from site_gen.analysis.verdicts import Row, Verdict
from site_gen.history.series import Floats, Indices, Series
from site_gen.history.timelines import WALL
from site_gen.model import HOST_METHOD
from site_gen.units import parse_unit

TIME_TOLERANCE = 0.05
MEMORY_TOLERANCE = 0.01
"""These two stand in for the noise where too few runs show it."""

_LEAST_TOLERANCE = 0.01
_GPU_RESOLUTION = 1.2e-6  # Seconds by which a short kernel's time moves between processes.
_SIDE_TOLERANCE, _SIDE_TOLERANCE_UNKNOWN_NOISE = 0.15, 0.5
_SPREADS = 1.5
_ROUNDING = 1e-9  # A ratio exactly on the margin is unchanged.


@dataclass(frozen=True, eq=False)
class Trial:
    """A series whose newest point is to be judged. A cost is a number that rises as it worsens."""

    series: Series
    past: Past
    stands_in: bool = False
    """The benchmark's main metric could not be judged."""

    @property
    def runs(self) -> Indices:
        return self.series.points.runs[self.past.points]

    @property
    def knows_noise(self) -> bool:
        return len(self.past.points) >= ENOUGH_RUNS

    @cached_property
    def past_costs(self) -> Floats:
        return self._costs(self.series.points.values[self.past.points])

    @cached_property
    def new_costs(self) -> list[float]:
        """The best repeat, their median, and the worst."""
        points = self.series.points
        return sorted(self._costs(np.array([points.low[-1], points.values[-1], points.high[-1]])))

    def row(self, machine: str | None, level: float, above: float, below: float) -> Row:
        """The verdict, given the level and the margins that the noise asks for, all as costs."""
        series, before = self.series, self._value(level)
        best, middle, worst = (cost - level for cost in self.new_costs)
        margin = max(above if middle > 0 else below, self._least_margin(before))
        verdict, reason = _decide(best, middle, worst, margin + _ROUNDING)
        if self.past.obstacle:
            verdict, reason = "inconclusive", self.past.obstacle
        after = float(series.points.values[-1])
        ratio = _ratio(before, after, series) if self.past.unit == series.unit else None
        return Row(
            machine,
            series.benchmark,
            series.metric,
            verdict,
            series.main,
            ratio,
            margin=None if ratio is None or self.past.obstacle else math.expm1(min(margin, 99)),
            before=before,
            after=after,
            unit=series.unit,
            before_unit=self.past.unit,
            reason=reason,
            advisory=self._advisory,
        )

    @cached_property
    def _scale(self) -> float | None:
        """None where costs are logarithms. With a zero or less, they are multiples of this."""
        points = self.series.points
        if min(points.values[self.past.points].min(), points.low[-1]) > 0:
            return None
        recent = np.median(np.abs(points.values[self.past.points][-ENOUGH_RUNS:]))
        return float(recent or np.abs(points.values).max() or 1)

    @property
    def _sign(self) -> int:
        return 1 if self.series.better == "lower" else -1

    def _costs(self, values: Floats) -> Floats:
        return self._sign * (np.log(values) if self._scale is None else values / self._scale)

    def _value(self, cost: float) -> float:
        value = (
            math.exp(self._sign * cost) if self._scale is None else self._sign * cost * self._scale
        )
        return float(f"{value:.12g}") + 0.0  # Without the logarithm's rounding, or a minus zero.

    @property
    def _is_aside(self) -> bool:
        """A further time, rate or ratio: noisier than the main metric, and mostly its echo."""
        return not self.series.main and depends_on_speed(self.series)

    @property
    def _advisory(self) -> bool:
        series = self.series
        if series.policy.advisory is not None:
            return series.policy.advisory
        if series.main or series.policy.better or (series.metric == WALL and self.stands_in):
            return False
        return self._is_aside or parse_unit(series.unit).better is None

    def _least_margin(self, level: float) -> float:
        tolerance = self.series.policy.tolerance
        if tolerance is None:
            tolerance = self._default_tolerance(level)
        if not self.knows_noise:
            tolerance = max(tolerance, _SPREADS * self._spread_of_samples())
        return math.log1p(tolerance)

    def _default_tolerance(self, level: float) -> float:
        if self._is_aside:
            return _SIDE_TOLERANCE if self.knows_noise else _SIDE_TOLERANCE_UNKNOWN_NOISE
        if self.knows_noise:
            return _LEAST_TOLERANCE
        if self.series.unit in ("B", "allocs"):
            return MEMORY_TOLERANCE
        on_the_gpu = self.series.method != HOST_METHOD and self.series.unit == "s" and level > 0
        return max(TIME_TOLERANCE, _GPU_RESOLUTION / level if on_the_gpu else 0)

    def _spread_of_samples(self) -> float:
        points = self.series.points
        # Repeats that must all pass the margin need not widen it too.
        sides = [self.past.points[-1], *([-1] if points.low[-1] == points.high[-1] else [])]
        known = [at for at in sides if points.values[at] and math.isfinite(points.spread[at])]
        return math.hypot(*(points.spread[at] / points.values[at] for at in known))


def _decide(best: float, middle: float, worst: float, margin: float) -> tuple[Verdict, str | None]:
    if best > margin:
        return "regression", None
    if worst < -margin:
        return "improvement", None
    if abs(middle) > margin:
        return "inconclusive", f"{'worse' if middle > 0 else 'better'}, but not in every repeat"
    return "unchanged", None


def _ratio(before: float, after: float, series: Series) -> float | None:
    if before == after:
        return 1.0
    if min(before, after) <= 0:
        return None
    ratio = after / before if series.better == "lower" else before / after
    return ratio if 0 < ratio < math.inf else None
