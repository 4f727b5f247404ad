"""The state of the card during a benchmark, and the doubts that it casts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

POWER_CAP = "power cap"
FULL_SPEED = 0.95  # Of the highest clock. The power cap's flag lingers after the clock is back.


@dataclass(frozen=True)
class Reading:
    """The card's state after a benchmark. Whatever NVML does not tell is 0 or empty."""

    sm_mhz: int = 0
    max_sm_mhz: int = 0
    memory_mhz: int = 0
    throttle: tuple[str, ...] = ()
    processes: int = 0

    def doubts(self) -> list[str]:
        doubts = []
        at_full_speed = self.sm_mhz >= FULL_SPEED * self.max_sm_mhz
        if self.throttle and not (self.throttle == (POWER_CAP,) and at_full_speed):
            doubts.append(f"the GPU was throttled ({', '.join(self.throttle)})")
        if self.processes > 1:
            doubts.append("the GPU was shared with another process")
        return doubts


def describe(readings: Sequence[Reading]) -> dict[str, str]:
    """The range of clocks and every throttle reason met, as entries of an environment."""
    known = [reading for reading in readings if reading.sm_mhz]
    if not known:
        return {}
    reasons = sorted({reason for reading in known for reason in reading.throttle})
    return {
        "clock_sm": _span(reading.sm_mhz for reading in known),
        "clock_memory": _span(reading.memory_mhz for reading in known),
        "throttle": ", ".join(reasons) or "none",
    }


def _span(clocks: Iterable[int]) -> str:
    lowest, *higher = sorted(set(clocks))
    return f"{lowest} to {higher[-1]} MHz" if higher else f"{lowest} MHz"
