"""What a metric is, and what one call did on the GPU.

Standard library only, so that the timing code can import it inside a user's process.
"""

from dataclasses import dataclass, fields, is_dataclass
from typing import Any, Literal

Direction = Literal["lower", "higher"]
"""Which way is better."""

Source = Literal["device", "host", "exact", "numeric"]
"""Where a number comes from, which sets its least margin: the GPU's clock, the host's clock, a
count or size, or an error norm."""

Role = Literal["gate", "advisory", "info"]
"""What a change does: it can fail the gate, it is only reported, or it is only charted."""

WALL = "wall"
"""The host's time for a call, until the device has finished."""
LAUNCH = "launch"
"""The host's time until the call returns."""
KERNEL = "kernel"
"""The sum of the kernels' own durations."""
MEMORY = "memory"
ERROR = "error"
"""The norm of a result's difference from the expected one, over the norm of the expected."""
SPEEDUP = "speedup"

CARD_MARGIN = 0.07
"""The share by which two cards of one model may differ. Two H100s ran a GEMV 5.6% apart."""
ERROR_MARGIN = 1.0
"""An error norm must double to count: another order of summation moves it by less."""


@dataclass(frozen=True)
class MetricSpec:
    """All that analysis, reports and the site may know of a series' metric."""

    unit: str
    """A base unit."""
    better: Direction | None
    """None where nothing tells. The role is then `info`."""
    source: Source
    role: Role
    tolerance: float | None = None
    """A least margin of its own, in place of its source's: 0.05 is 5%."""
    jitter: float = 0.0
    """By how much, in `unit`, its timer's readings move from process to process."""
    stands_in: bool = False
    """It times the whole call, so it is judged in the main metric's place if that can't be."""
    erratic: bool = False
    """It jumps severalfold between jobs, so one run decides nothing."""


@dataclass(frozen=True)
class Kernel:
    """The launches of one kernel, in one shape, during one call. Sizes are bytes."""

    name: str
    calls: float | None = None
    time: float | None = None
    """Seconds, for all of those launches together."""
    grid: tuple[int, ...] | None = None
    block: tuple[int, ...] | None = None
    registers: int | None = None
    stack: int | None = None
    """The frame per thread, where spills go."""
    shared: int | None = None
    code: str | None = None
    """A hash of the machine code."""


@dataclass(frozen=True)
class Copy:
    """The copies of one kind, such as `DtoH`, during one call."""

    kind: str = ""
    calls: float | None = None
    bytes: float | None = None
    time: float | None = None


@dataclass(frozen=True)
class Profile:
    """What one call of a benchmark did on the GPU."""

    kernels: tuple[Kernel, ...] = ()
    copies: tuple[Copy, ...] = ()
    syncs: float | None = None
    """How often the host waited for the device."""
    cut: int = 0
    """How many kernels were left out to bound the size. A profile with any is not complete."""

    def as_json(self) -> dict[str, Any]:
        """The stored form, which leaves out what is unknown."""
        stored: dict[str, Any] = _without_defaults(self)
        return stored


def _without_defaults(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return [_without_defaults(item) for item in value]
    if not is_dataclass(value):
        return value
    members = ((field, getattr(value, field.name)) for field in fields(value))
    return {field.name: _without_defaults(own) for field, own in members if own != field.default}
