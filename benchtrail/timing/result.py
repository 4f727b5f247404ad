"""One benchmark's outcome, and its form in pytest-benchmark's JSON."""

from dataclasses import asdict, dataclass, field
from typing import Any

from benchtrail.timing.clocks import Reading, describe
from benchtrail.timing.methods import Timing
from benchtrail.timing.work import Work

Axis = str | int | float | bool

METRIC_UNITS = {"wall": "s", "launch": "s", "memory": "B", "speedup": "x"}
SYNCHRONIZE_SECONDS = 100e-6  # More than waiting for an idle device ever takes.


def plain_axes(axes: dict[str, Any]) -> dict[str, Axis]:
    """JSON holds no NumPy scalar, so each becomes Python's own."""
    plain = {}
    for name, given in axes.items():
        is_scalar = hasattr(given, "item") and getattr(given, "ndim", None) == 0
        plain[name] = given.item() if is_scalar else given
        if not isinstance(plain[name], Axis):
            raise TypeError(f"the axis {name} is {given!r}: give a string, number or boolean")
    return plain


@dataclass
class Result:
    name: str
    timing: Timing
    work: Work
    params: dict[str, Axis]
    reference: str | None = None
    metrics: dict[str, float] = field(default_factory=dict)
    reading: Reading = field(default_factory=Reading)

    def doubts(self) -> list[str]:
        doubts = [
            f"{rate.value:.4g} {rate.unit} is {rate.share_of_peak:.0%} of the card's peak: "
            "check the declared work, its dtype and the cache mode"
            for rate in self.work.rates(self.timing.median)
            if (rate.share_of_peak or 0) > 1
        ]
        if self._work_escaped_the_events():
            doubts.append("the GPU worked on after the timed stream was done: try method='cupti'")
        return self.reading.doubts() + doubts

    def as_json(self) -> dict[str, Any]:
        fields = {
            "method": self.timing.method,
            "work": {key: value for key, value in asdict(self.work).items() if value is not None},
            "rates": {rate.unit: rate.value for rate in self.work.rates(self.timing.median)},
            "metrics": {name: [value, METRIC_UNITS[name]] for name, value in self.metrics.items()},
            "doubts": self.doubts(),
            "reference": self.reference,
            "params": self.params,
            "environment": describe([self.reading]),
        }
        return {key: value for key, value in fields.items() if value}

    def _work_escaped_the_events(self) -> bool:
        if not self.timing.method.startswith(("events", "ungated")):
            return False
        waited = self.metrics["wall"] - self.metrics["launch"]
        return waited > 2 * self.timing.median + SYNCHRONIZE_SECONDS
