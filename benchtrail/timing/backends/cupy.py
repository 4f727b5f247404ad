"""The timer's device, through CuPy's CUDA or ROCm build."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache, partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import cupy
import numpy as np
from cupy.cuda import runtime

from benchtrail.timing.backends import cupti
from benchtrail.timing.device import MethodUnavailableError

GATE_PATIENCE = np.int64(10**8)  # Cycles: about 50 ms.
OPEN, GAVE_UP = 0, 1  # The gate's flags.
FLUSH_THREADS = 256
INT4_BYTES = 16
AMD_FLUSH_BYTES = 512 * 2**20  # Twice the largest Infinity Cache, which HIP does not report.


class CupyDevice:
    """The stream that is current when this is made."""

    def __init__(self) -> None:
        self._stream = _current_stream()
        self._zeros = _flush_buffer(runtime.getDevice())
        self._pinned = cupy.cuda.alloc_pinned_memory(8)
        self._flags = np.frombuffer(self._pinned, np.int32, 2)
        self._start, self._stop = cupy.cuda.Event(), cupy.cuda.Event()
        # Bound ahead, because each Python frame here would count as launch overhead.
        self.record_start: Callable[[], None] = partial(self._start.record, self._stream)
        self.record_stop: Callable[[], None] = partial(self._stop.record, self._stream)
        self.synchronize: Callable[[], None] = runtime.deviceSynchronize

    def flush_cache(self) -> None:
        count = self._zeros.size // INT4_BYTES
        arguments = (np.uintp(self._zeros.ptr), np.int64(count))
        with self._stream:
            _kernel("flush")((count // FLUSH_THREADS + 1,), (FLUSH_THREADS,), arguments)

    def close_gate(self) -> None:
        if runtime.is_hip:
            raise MethodUnavailableError("the gate is untried on AMD cards")
        self._flags[:] = 0
        with self._stream:
            _kernel("gate")((1,), (1,), (np.uintp(self._pinned.ptr), GATE_PATIENCE))

    def open_gate(self) -> None:
        self._flags[OPEN] = 1

    def gate_gave_up(self) -> bool:
        return bool(self._flags[GAVE_UP])

    def elapsed(self) -> float:
        self._stop.synchronize()
        return float(cupy.cuda.get_elapsed_time(self._start, self._stop)) / 1000

    def tracing(self) -> AbstractContextManager[Callable[[], float]]:
        if runtime.is_hip:
            raise MethodUnavailableError("CUPTI is NVIDIA's")
        return cupti.tracing()


def _current_stream() -> Any:
    """PyTorch's stream, which Triton shares, if the test has switched to one; else CuPy's."""
    torch = sys.modules.get("torch")
    if (
        torch
        and torch.cuda.is_initialized()
        and (handle := torch.cuda.current_stream().cuda_stream)
    ):
        # Older PyTorch streams lack this protocol.
        return cupy.cuda.Stream.from_external(SimpleNamespace(__cuda_stream__=lambda: (0, handle)))
    return cupy.cuda.get_current_stream()


@cache
def _flush_buffer(device_id: int) -> Any:
    card = cupy.cuda.Device(device_id)
    size = AMD_FLUSH_BYTES if runtime.is_hip else 2 * card.attributes["L2CacheSize"]
    memory = cupy.cuda.Memory(size)  # Outside the pool, whose figures are the user's.
    runtime.memset(memory.ptr, 0, size)
    return memory


@cache
def _kernel(name: str) -> Any:
    source = Path(__file__).with_name(f"{name}.cu").read_text(encoding="utf-8")
    return cupy.RawKernel(source, name)
