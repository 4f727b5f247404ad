"""The rates that follow from a benchmark's time and the work that it declares."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from operator import itemgetter

from site_gen.model import Work
from site_gen.series.model import Benchmark
from site_gen.units import SECONDS, format_value

_SMALLER_PREFIX = {"T": "G", "G": "M", "M": "k"}


@dataclass(frozen=True)
class Rate:
    """`amount` over the time."""

    name: str
    label: str
    unit: str
    amount: float

    def shown(self, seconds: float) -> str:
        """A small one takes a smaller prefix: `14.2 MFLOP/s`."""
        value, unit = self.amount / seconds, self.unit
        while value < 1 and unit[0] in _SMALLER_PREFIX:
            value, unit = value * 1000, _SMALLER_PREFIX[unit[0]] + unit[1:]
        return f"{format_value(value, '')} {unit}"


def leading_rate(family: Iterable[Benchmark]) -> str | None:
    """The name of the rate by which to compare members: the one that limits the largest."""
    declaring = [(member.work.bytes or 0, member) for member in family if member.work]
    largest = max(declaring, key=itemgetter(0), default=None)
    rates = rates_of(largest[1]) if largest else []
    return rates[0].name if len(rates) > 1 else None


def rates_of(benchmark: Benchmark) -> list[Rate]:
    """The one that the device limits first, and calls per second last."""
    if benchmark.series[0].unit != SECONDS:
        return []
    work = benchmark.work or Work()
    flops, moved = work.flops or 0, work.bytes or 0
    computing = flops / (work.peak_flops or math.inf)
    moving = moved / (work.peak_bandwidth or math.inf)
    unit = "TOP/s" if (work.dtype or "").startswith(("int", "uint")) else "TFLOP/s"
    declared = [
        Rate("flops", unit, unit, flops / 1e12),
        Rate("bandwidth", "GB/s", "GB/s", moved / 1e9),
    ]
    rates = [
        *(declared[::-1] if moving > computing > 0 else declared),
        Rate("peak", "Share of peak", "%", 100 * max(computing, moving)),
        Rate("rate", "Rate", "calls/s", 1),
    ]
    return [rate for rate in rates if 0 < rate.amount < math.inf]
