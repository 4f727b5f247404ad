"""The order in which a call is timed, written once over a replaceable device."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median

from benchtrail.plugin.options import Options
from benchtrail.timing.device import Device, MethodUnavailableError
from benchtrail.timing.stopping import collect, repeat_for

Call = Callable[[], object]

FALLBACKS = {"events": "cupti", "cupti": "ungated"}
GATE_TRIES = 3  # One stall of the host must not change a benchmark's method.
WARMUP_SECONDS = 0.01
WALL_SECONDS = 0.02
WALL_ROUNDS = 5
SHORTEST_REST = 100e-6  # After less than this, preparing the next sample is rest enough.
LONGEST_REST = 0.1
SHORTEST_BATCH = 200e-6  # Long enough to hide the cost of reading the host's clock.


@dataclass(frozen=True)
class Timing:
    method: str  # As stored with the result: these names never change.
    samples: list[float]

    @property
    def median(self) -> float:
        return median(self.samples)


def time_calls(device: Device | None, calls: Sequence[Call], options: Options) -> list[Timing]:
    """Time all calls by one method: the one asked for, or the first fallback that suits all."""
    if device is None or options.method == "host":
        return [Timing("host", _time_on_host(device, call, options)) for call in calls]
    timers = [Timer(device, call, options) for call in calls]
    method = options.method
    while True:
        try:
            return [Timing(f"{method}-{options.cache}", timer.run(method)) for timer in timers]
        except MethodUnavailableError:
            method = FALLBACKS[method]


class Timer:
    """Takes samples of one call on a GPU."""

    def __init__(self, device: Device, call: Call, options: Options) -> None:
        self._device = device
        self._call = call
        self._options = options

    def run(self, method: str) -> list[float]:
        _warm_up(self._wall_sample, self._options)
        if method == "cupti":
            with self._device.tracing() as busy_seconds:
                return self._collect(lambda: self._traced_sample(busy_seconds))
        return self._collect(self._gated_sample if method == "events" else self._ungated_sample)

    def wall_and_launch(self) -> tuple[float, float]:
        """Median seconds on the host's clock until the work is done, and until it is queued."""
        samples = repeat_for(self._wall_sample, WALL_SECONDS, WALL_ROUNDS, self._options.max_rounds)
        walls, launches = zip(*samples, strict=True)
        return median(walls), median(launches)

    def _collect(self, sample: Callable[[], float]) -> list[float]:
        return collect(lambda: _rest(sample()), self._options)

    def _prepare(self) -> None:
        """Leave the device idle, with the call's inputs set up and the cache as asked."""
        if self._options.setup:
            self._options.setup()
        self._device.synchronize()  # The setup may have used another stream than the flush.
        if self._options.cache == "cold":
            self._device.flush_cache()
            self._device.synchronize()

    def _gated_sample(self) -> float:
        """The gate holds the stream while the host queues the work, so host time drops out."""
        device = self._device
        for _ in range(GATE_TRIES):
            self._prepare()
            device.close_gate()
            try:
                device.record_start()
                self._call()
                device.record_stop()
            finally:
                device.open_gate()
            seconds = device.elapsed()
            if not device.gate_gave_up():
                return seconds
        raise MethodUnavailableError("the call waits for the device")

    def _traced_sample(self, busy_seconds: Callable[[], float]) -> float:
        self._prepare()
        busy_seconds()  # Drops the setup and the flush.
        self._call()
        self._device.synchronize()
        if seconds := busy_seconds():
            return seconds
        raise MethodUnavailableError("the trace holds no device work")

    def _ungated_sample(self) -> float:
        device = self._device
        self._prepare()
        device.record_start()
        self._call()
        device.record_stop()
        return device.elapsed()

    def _wall_sample(self) -> tuple[float, float]:
        self._prepare()
        start = time.perf_counter()
        self._call()
        queued = time.perf_counter()
        self._device.synchronize()
        return _rest(time.perf_counter() - start), queued - start


def _rest(seconds: float) -> float:
    """Leave the card idle for as long as it worked, which keeps it under its power cap."""
    if seconds > SHORTEST_REST:
        until = time.perf_counter() + min(seconds, LONGEST_REST)
        while time.perf_counter() < until:
            pass  # After a sleep, the host's next launch takes up to ten times as long.
    return seconds


def _warm_up(step: Call, options: Options) -> None:
    step()  # Compiles and autotunes, so it is made even with no warm-up.
    least = options.max_warmup if options.exact else 2
    repeat_for(step, WARMUP_SECONDS, least, options.max_warmup)


def _time_on_host(device: Device | None, call: Call, options: Options) -> list[float]:
    wait = device.synchronize if device else lambda: None

    def seconds_per_call(calls: int) -> float:
        if options.setup:
            options.setup()
        wait()
        start = time.perf_counter()
        for _ in range(calls):
            call()
        wait()
        return (time.perf_counter() - start) / calls

    _warm_up(lambda: seconds_per_call(1), options)
    batch = 1
    if not (options.setup or options.exact):
        while batch * seconds_per_call(batch) < SHORTEST_BATCH:
            batch *= 4
    return collect(lambda: seconds_per_call(batch), options)
