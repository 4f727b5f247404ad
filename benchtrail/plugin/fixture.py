"""The object behind the `gpu_benchmark` fixture."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, ParamSpec, Self, SupportsFloat, TypeVar

from benchtrail.plugin.options import Options
from benchtrail.plugin.replay import replay
from benchtrail.plugin.session import Rig
from benchtrail.timing.device import Device
from benchtrail.timing.methods import Call, Timer, time_calls
from benchtrail.timing.result import Axis, Result, plain_axes
from benchtrail.timing.work import Work, dtype_name

if TYPE_CHECKING:
    from benchtrail.timing.backends.card import Card

P = ParamSpec("P")
T = TypeVar("T")


class GpuBenchmark:
    """Times one call. The methods that describe it come first, and each returns the fixture."""

    def __init__(self, benchmark: Any, rig: Rig, options: Options) -> None:
        self._benchmark = benchmark
        self._rig = rig
        self._options = options
        self._work = Work()
        self._params: dict[str, Axis] = {}
        self._reference: tuple[str, Call] | None = None
        self._result: Result | None = None

    def options(self, **options: Any) -> Self:
        """Choose how to time: `setup`, `cache`, `method` and the other fields of `Options`."""
        self._refuse_if_measured()
        self._options = self._options.changed(**options)
        return self

    def work(
        self,
        *,
        flops: SupportsFloat | None = None,
        bytes: SupportsFloat | None = None,
        dtype: object = None,
    ) -> Self:
        """Declare what one call computes and moves, for TFLOP/s, GB/s and share of peak."""
        self._refuse_if_measured()
        self._work = Work(
            flops=None if flops is None else float(flops),
            bytes=None if bytes is None else float(bytes),
            dtype=None if dtype is None else dtype_name(dtype),
        )
        return self

    def params(self, **axes: Axis) -> Self:
        """Name the benchmark's axes, where pytest's own parameters are not plain values."""
        self._refuse_if_measured()
        self._params = self._benchmark.params = plain_axes(axes)
        return self

    def reference(
        self, label: str, function: Callable[P, object], /, *args: P.args, **kwargs: P.kwargs
    ) -> Self:
        """Also time this call, in the same way, and report how many times faster ours is."""
        self._refuse_if_measured()
        if not isinstance(label, str):
            raise TypeError('a reference needs a label first, as in .reference("cuBLAS", fn)')
        self._reference = (label, partial(function, *args, **kwargs))
        return self

    def __call__(self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Time `function(*args, **kwargs)`, and return the result of one last, untimed call."""
        self._refuse_if_measured()
        if not callable(function):
            raise TypeError("write gpu_benchmark(fn, x), not gpu_benchmark(fn(x))")
        call = partial(function, *args, **kwargs)
        if self._benchmark.disabled:
            return self._only_call(call)
        card = self._rig.card
        value, result = self._measure_on(card, call) if card else self._measure_on_host(call)
        self._benchmark.extra_info["benchtrail"] = result.as_json()
        replay(self._benchmark, result.timing.samples)
        self._result = result
        self._rig.results.append(result)
        return value

    def withdraw(self) -> None:
        """Keep the time out of the results, because the test's check of the call did not pass."""
        if self._result:
            self._benchmark.has_error = True
            self._rig.results.remove(self._result)

    def _only_call(self, call: Callable[[], T]) -> T:
        replay(self._benchmark, [0.0])  # Tells pytest-benchmark that its fixture was used.
        if self._reference:  # The test may check against what it writes.
            _, reference = self._reference
            self._set_up()
            reference()
        self._set_up()
        return call()

    def _measure_on_host(self, call: Callable[[], T]) -> tuple[T, Result]:
        result = self._time(None, call)
        self._set_up()
        return call(), result

    def _measure_on(self, card: "Card", call: Callable[[], T]) -> tuple[T, Result]:
        from benchtrail.timing.backends.cupy import CupyDevice
        from benchtrail.timing.backends.memory import call_with_peak_memory

        device = CupyDevice()
        result = self._time(device, call)
        result.reading = card.monitor.read()
        result.work = self._work.on(card.peaks)
        wall, launch = Timer(device, call, self._options).wall_and_launch()
        result.metrics |= {"wall": wall, "launch": launch}
        self._set_up()
        device.synchronize()
        value, memory = call_with_peak_memory(call)
        device.synchronize()
        if memory:
            result.metrics["memory"] = memory
        return value, result

    def _time(self, device: Device | None, call: Call) -> Result:
        name = self._benchmark.name
        if self._reference is None:
            (timing,) = time_calls(device, [call], self._options)
            return Result(name, timing, self._work, self._params)
        label, reference = self._reference
        theirs, timing = time_calls(device, [reference, call], self._options)
        speedup = {"speedup": theirs.median / timing.median}
        return Result(name, timing, self._work, self._params, label, speedup)

    def _set_up(self) -> None:
        if self._options.setup:
            self._options.setup()

    def _refuse_if_measured(self) -> None:
        if self._result:
            raise RuntimeError(
                "gpu_benchmark has already timed a call in this test. Describe the call before "
                "timing it, and parametrize the test to time several."
            )
