"""An AMD GPU, through CuPy's ROCm build. It offers plain events only."""

import os
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NoReturn

from benchtrail.timing.backends import frameworks
from benchtrail.timing.clocks import Reading
from benchtrail.timing.device import MethodUnavailableError, card_id
from benchtrail.timing.peaks import Peaks

FLUSH_THREADS = 256
INT4_BYTES = 16
FLUSH_BYTES = 512 * 2**20  # Twice the largest Infinity Cache, which HIP does not report.
ROCM_DEVICES = ("/dev/kfd", "/dev/dxg")  # The second is WSL's.


def find_amd_gpu() -> "AmdGpu | None":
    if not any(map(os.path.exists, ROCM_DEVICES)):  # Spares other machines the import.
        return None
    try:
        cupy = import_module("cupy")
        runtime = cupy.cuda.runtime
        return AmdGpu(cupy) if runtime.is_hip and runtime.getDeviceCount() else None
    except (ImportError, RuntimeError):
        return None


class AmdGpu:
    def __init__(self, cupy: Any) -> None:
        self._cupy = cupy
        runtime = cupy.cuda.runtime
        properties = runtime.getDeviceProperties(runtime.getDevice())
        self.model: str = properties["name"].decode()
        self.architecture: str = properties["gcnArchName"].decode().partition(":")[0]
        self.peaks = Peaks()
        self.environment = {"driver": str(runtime.driverGetVersion())}
        if identity := properties.get("uuid"):
            self.environment["card"] = card_id(identity)

    def current_stream(self) -> "CupyStream":
        return CupyStream(self._cupy)

    def read_clocks(self) -> Reading:
        return Reading()


class CupyStream:
    """A `Device`: the stream that is current when this is made."""

    def __init__(self, cupy: Any) -> None:
        self._cupy = cupy
        self._stream = cupy.cuda.get_current_stream()
        if (handle := frameworks.current_stream()) != self._stream.ptr:
            theirs = SimpleNamespace(__cuda_stream__=lambda: (0, handle))
            self._stream = cupy.cuda.Stream.from_external(theirs)
        self._flush, self._zeros = _flush_tools(cupy, cupy.cuda.runtime.getDevice())
        self._start, self._stop = cupy.cuda.Event(), cupy.cuda.Event()
        # Bound ahead, because each Python frame here would count as launch overhead.
        self.record_start: Callable[[], object] = partial(self._start.record, self._stream)
        self.record_stop: Callable[[], object] = partial(self._stop.record, self._stream)
        self.synchronize: Callable[[], None] = cupy.cuda.runtime.deviceSynchronize

    def flush_cache(self) -> None:
        count = FLUSH_BYTES // INT4_BYTES
        arguments = (self._cupy.uint64(self._zeros.ptr), self._cupy.int64(count))
        with self._stream:
            self._flush((count // FLUSH_THREADS,), (FLUSH_THREADS,), arguments)

    def close_gate(self) -> None:
        raise MethodUnavailableError("the gate is untried on AMD cards")

    def open_gate(self) -> None:
        """It is never closed."""

    def gate_gave_up(self) -> bool:
        return False

    def elapsed(self) -> float:
        self._stop.synchronize()
        return float(self._cupy.cuda.get_elapsed_time(self._start, self._stop)) / 1000

    def tracing(self, *, with_code: bool) -> NoReturn:
        raise MethodUnavailableError("AMD cards are not traced")


@cache
def _flush_tools(cupy: Any, device_id: int) -> tuple[Any, Any]:
    zeros = cupy.cuda.Memory(FLUSH_BYTES)  # Outside the pool, whose figures are the user's.
    cupy.cuda.runtime.memset(zeros.ptr, 0, FLUSH_BYTES)
    source = Path(__file__).with_name("flush.cu").read_text(encoding="utf-8")
    return cupy.RawKernel(source, "flush"), zeros
