"""The two levels that `bisect` sorts commits into, and when values are too close to call."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, median

_SMALLEST_STEP = 0.01
_CLEAR_SPACE = 2  # Times the width of both ends' values together.
_SIGNIFICANCE = 0.005
_CLEAR_NOISES = 3
_NEAR = 0.25  # Of the step.


@dataclass(frozen=True)
class Levels:
    good: Sequence[float]
    bad: Sequence[float]
    """Repeated measurements of the two ends."""

    @property
    def step(self) -> float:
        return abs(median(self.bad) - median(self.good))

    def differ_plainly(self) -> bool:
        """With so much space between the two ends that a few repeats are enough."""
        lower, upper = sorted((self.good, self.bad), key=median)
        widths = max(lower) - min(lower) + max(upper) - min(upper)
        return self._matters() and min(upper) - max(lower) > _CLEAR_SPACE * widths

    def differ(self) -> bool:
        if self.differ_plainly():
            return True
        from scipy.stats import mannwhitneyu

        return self._matters() and bool(mannwhitneyu(self.good, self.bad).pvalue < _SIGNIFICANCE)

    def is_bad(self, values: Sequence[float]) -> bool:
        level = median(values)
        return abs(level - median(self.bad)) < abs(level - median(self.good))

    def too_close_to_call(self, values: Sequence[float]) -> bool:
        halfway = (median(self.good) + median(self.bad)) / 2
        noise = fmean(abs(value - median(end)) for end in (self.good, self.bad) for value in end)
        doubt = max(_NEAR * self.step, _CLEAR_NOISES * noise / sqrt(len(values)))
        return abs(median(values) - halfway) < doubt

    def _matters(self) -> bool:
        return self.step > _SMALLEST_STEP * abs(median(self.good))
