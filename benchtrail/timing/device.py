"""What the timer asks of a GPU. Each backend implements it, and tests fake it."""

import hashlib
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from benchtrail.timing.clocks import Reading
from benchtrail.timing.peaks import Peaks
from site_gen.metrics import Copy, Kernel

Call = Callable[[], object]

_CARD_ID_DIGITS = 10  # Hex digits of a hash: enough to tell the cards of a pool apart.


def card_id(uuid: bytes) -> str:
    """What tells a card from others of its model, without giving its UUID away."""
    return hashlib.sha256(uuid).hexdigest()[:_CARD_ID_DIGITS]


class MethodUnavailableError(Exception):
    """This method cannot time this call on this device, so the next one is tried."""


class Activity(NamedTuple):
    """One kernel launch, copy or fill. Its times are seconds on the trace's own clock."""

    what: Kernel | Copy
    start: float
    end: float
    on_timed_stream: bool = True


@dataclass(frozen=True)
class Trace:
    """What one call did on the GPU, on any stream."""

    activities: list[Activity]
    syncs: int = 0
    """How often the host waited for the device before the call returned."""
    dropped: int = 0
    """How many records the tracer lost."""


class Tracer(Protocol):
    limitation: str | None
    """A sentence for the user, if traces lack something or leave the process slower."""

    def trace(self, call: Call, wait: Callable[[object], None]) -> Trace:
        """Make the call, then pass its result to `wait`, which returns once the GPU is idle."""


class Device(Protocol):
    """One stream of one GPU: the timed stream."""

    def synchronize(self) -> None:
        """Wait for all streams."""

    def flush_cache(self) -> None:
        """Queue work that evicts everything from the L2 cache."""

    def close_gate(self) -> None:
        """Hold the stream until `open_gate`, or until the gate gives up."""

    def open_gate(self) -> None: ...

    def gate_gave_up(self) -> bool: ...

    def record_start(self) -> object: ...

    def record_stop(self) -> object: ...

    def elapsed(self) -> float:
        """Wait for the stop event, and give the seconds since the start event."""

    def tracing(self, *, with_code: bool) -> AbstractContextManager[Tracer]:
        """Attach a tracer. `with_code` adds each kernel's stack size and machine code hash."""


class Gpu(Protocol):
    """One card."""

    model: str
    architecture: str
    """Such as `sm_90` or `gfx942`."""
    peaks: Peaks
    environment: dict[str, str]
    """The driver's version, and `card`: a hash that tells this card from others of its model."""

    def current_stream(self) -> Device: ...

    def read_clocks(self) -> Reading: ...
