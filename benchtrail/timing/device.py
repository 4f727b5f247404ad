"""What the timer asks of a GPU."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Protocol


class MethodUnavailableError(Exception):
    """This method cannot time this call on this device, so the next one is tried."""


class Device(Protocol):
    """One stream of one GPU."""

    def synchronize(self) -> None:
        """Wait for all streams."""

    def flush_cache(self) -> None:
        """Queue work that evicts everything from the L2 cache."""

    def close_gate(self) -> None:
        """Hold the stream until `open_gate`, or until the gate gives up."""

    def open_gate(self) -> None: ...

    def gate_gave_up(self) -> bool: ...

    def record_start(self) -> None: ...

    def record_stop(self) -> None: ...

    def elapsed(self) -> float:
        """Wait for the stop event, and give the seconds since the start event."""

    def tracing(self) -> AbstractContextManager[Callable[[], float]]:
        """Yield a function that gives the seconds of device work since it was last called."""
