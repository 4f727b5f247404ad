"""An NVIDIA GPU through its driver alone, in the context that the user's framework has made."""

import ctypes
import sys
import uuid
from collections.abc import Callable
from contextlib import AbstractContextManager
from ctypes import byref, c_char_p, c_float, c_int, c_size_t, c_uint, c_uint64, c_void_p
from functools import cache, partial
from pathlib import Path
from typing import Any, NoReturn

from benchtrail.timing.backends import cupti, frameworks
from benchtrail.timing.backends.nvml import Monitor
from benchtrail.timing.clocks import Reading
from benchtrail.timing.device import Tracer, card_id
from benchtrail.timing.peaks import nvidia_peaks

# As in cuda.h, less `CU_DEVICE_ATTRIBUTE_`. Clock rates are in kHz.
ATTRIBUTES = {
    "CLOCK_RATE": 13,
    "MULTIPROCESSOR_COUNT": 16,
    "INTEGRATED": 18,
    "MEMORY_CLOCK_RATE": 36,
    "GLOBAL_MEMORY_BUS_WIDTH": 37,
    "L2_CACHE_SIZE": 38,
    "COMPUTE_CAPABILITY_MAJOR": 75,
    "COMPUTE_CAPABILITY_MINOR": 76,
}
OUT_OF_MEMORY = 2
MEMHOSTALLOC_DEVICEMAP = 2

GATE_CYCLES = 10**8  # About 50 ms: far longer than queueing a call takes.
OPEN, GAVE_UP = 0, 1  # The gate's flags.
FLUSH_THREADS = 256
FLUSH_BYTES_PER_BLOCK = 16 * FLUSH_THREADS


class CudaError(RuntimeError):
    """The driver is missing, or has refused a call."""


class NvidiaGpu:
    """The current GPU. Reading its facts makes no context."""

    def __init__(self) -> None:
        _call("cuInit", 0)
        self._device = device = _current_device()
        self.model = _text("cuDeviceGetName", device)
        fact = partial(_attribute, device)
        self.architecture = (
            f"sm_{fact('COMPUTE_CAPABILITY_MAJOR')}{fact('COMPUTE_CAPABILITY_MINOR')}"
        )
        identity = _get(
            ctypes.c_char * 16, "cuDeviceGetUuid_v2", device
        ).raw  # Under MIG, a slice's.
        self._monitor = Monitor(_text("cuDeviceGetPCIBusId", device), uuid.UUID(bytes=identity))
        self._rated_mhz = fact("CLOCK_RATE") // 1000
        # Two transfers a clock. Cards that share the host's memory report no usable clock.
        bandwidth = 2e3 * fact("MEMORY_CLOCK_RATE") * fact("GLOBAL_MEMORY_BUS_WIDTH") / 8
        self.peaks = nvidia_peaks(
            self.model,
            self.architecture,
            multiprocessors=fact("MULTIPROCESSOR_COUNT"),
            rated_hz=self._rated_mhz * 1e6,
            highest_hz=self._monitor.highest_sm_mhz * 1e6,
            bandwidth=None if fact("INTEGRATED") else bandwidth or None,
        )
        self.environment = {
            "driver": self._monitor.driver or str(_get(c_int, "cuDriverGetVersion").value),
            "card": card_id(identity),
        }

    def current_stream(self) -> "DriverStream":
        if not _current_context():
            _call("cuCtxSetCurrent", _get(c_void_p, "cuDevicePrimaryCtxRetain", self._device))
        return DriverStream(_tools(_context_id()), c_void_p(frameworks.current_stream()))

    def read_clocks(self) -> Reading:
        return self._monitor.read(self._rated_mhz)


class _Tools:
    """The kernels, events and buffers that the timer keeps in the current context."""

    def __init__(self) -> None:
        source = Path(__file__).with_name("timer.ptx").read_bytes()
        module = _get(c_void_p, "cuModuleLoadData", source)
        self.gate = _get(c_void_p, "cuModuleGetFunction", module, b"benchtrail_gate")
        self.flush = _get(c_void_p, "cuModuleGetFunction", module, b"benchtrail_flush")
        self.start, self.stop = (_get(c_void_p, "cuEventCreate", 0) for _ in range(2))
        pinned = _get(c_void_p, "cuMemHostAlloc", c_size_t(8), MEMHOSTALLOC_DEVICEMAP)
        self.flags = (c_int * 2).from_address(pinned.value)
        self.flags_on_device = _get(c_uint64, "cuMemHostGetDevicePointer_v2", pinned, 0)
        self.device: int = _get(c_int, "cuCtxGetDevice").value
        self.flush_blocks = 2 * _attribute(self.device, "L2_CACHE_SIZE") // FLUSH_BYTES_PER_BLOCK
        size = c_size_t(self.flush_blocks * FLUSH_BYTES_PER_BLOCK)
        self.zeros = _get(c_uint64, "cuMemAlloc_v2", size)  # Outside the pools that we measure.
        _call("cuMemsetD8_v2", self.zeros, ctypes.c_ubyte(0), size)


@cache
def _tools(context_id: int) -> _Tools:
    return _Tools()


class DriverStream:
    """A `Device`: one stream of the current context."""

    def __init__(self, tools: _Tools, stream: c_void_p) -> None:
        self._tools = tools
        self._stream = stream
        self._other_devices = [device for device in _devices_in_use() if device != tools.device]
        # Bound ahead, because each Python frame here would count as launch or wall time. An
        # event's error shows in `elapsed`.
        self._synchronize = _library().cuCtxSynchronize
        record = _library().cuEventRecord
        self.record_start: Callable[[], object] = partial(record, tools.start, stream)
        self.record_stop: Callable[[], object] = partial(record, tools.stop, stream)

    def synchronize(self) -> None:
        if status := self._synchronize():
            _raise(status)
        for device in self._other_devices:
            _synchronize_other(device)

    def flush_cache(self) -> None:
        tools = self._tools
        self._launch(tools.flush, tools.flush_blocks, FLUSH_THREADS, tools.zeros)

    def close_gate(self) -> None:
        tools = self._tools
        tools.flags[OPEN] = tools.flags[GAVE_UP] = 0
        self._launch(tools.gate, 1, 1, tools.flags_on_device, c_uint64(GATE_CYCLES))

    def open_gate(self) -> None:
        self._tools.flags[OPEN] = 1

    def gate_gave_up(self) -> bool:
        return bool(self._tools.flags[GAVE_UP])

    def elapsed(self) -> float:
        _call("cuEventSynchronize", self._tools.stop)
        milliseconds = _get(c_float, "cuEventElapsedTime", self._tools.start, self._tools.stop)
        return float(milliseconds.value) / 1000

    def tracing(self, *, with_code: bool) -> AbstractContextManager[Tracer]:
        launch_marker = partial(self._launch, self._tools.flush, 1, 1, self._tools.zeros)
        return cupti.tracing(launch_marker, self.synchronize, with_code=with_code)

    def _launch(self, kernel: c_void_p, blocks: int, threads: int, *arguments: c_uint64) -> None:
        addresses = (c_void_p * len(arguments))(*map(ctypes.addressof, arguments))
        _call(
            "cuLaunchKernel", kernel, blocks, 1, 1, threads, 1, 1, 0, self._stream, addresses, None
        )


def context_error() -> str | None:
    """The error, such as an illegal address, that has left this thread's context unusable."""
    try:
        if _current_context():
            _call("cuCtxSynchronize")
    except CudaError as error:
        return str(error)
    return None


def _current_context() -> int | None:
    """None also if there is no driver, or nothing has initialised it."""
    try:
        return _get(c_void_p, "cuCtxGetCurrent").value  # type: ignore[no-any-return]
    except CudaError:
        return None


def _context_id() -> int:
    """Unlike its handle, this changes when a context is reset. Drivers before 525 lack it."""
    if not hasattr(_library(), "cuCtxGetId"):
        return _current_context() or 0
    identity = c_uint64()
    _call("cuCtxGetId", None, byref(identity))
    return identity.value


def _current_device() -> int:
    if _current_context():
        return int(_get(c_int, "cuCtxGetDevice").value)
    return next(iter(_devices_in_use()), 0)


def _devices_in_use() -> list[int]:
    """Those on which this process has a primary context, which is the one that frameworks use."""
    in_use = []
    for device in range(_get(c_int, "cuDeviceGetCount").value):
        flags, is_active = c_uint(), c_int()
        _call("cuDevicePrimaryCtxGetState", device, byref(flags), byref(is_active))
        if is_active.value:
            in_use.append(device)
    return in_use


def _synchronize_other(device: int) -> None:
    _call("cuCtxPushCurrent_v2", _get(c_void_p, "cuDevicePrimaryCtxRetain", device))
    try:
        _call("cuCtxSynchronize")
    finally:
        _get(c_void_p, "cuCtxPopCurrent_v2")
        _call("cuDevicePrimaryCtxRelease_v2", device)


def _attribute(device: int, name: str) -> int:
    return int(_get(c_int, "cuDeviceGetAttribute", ATTRIBUTES[name], device).value)


def _text(function: str, device: int) -> str:
    text = ctypes.create_string_buffer(256)
    _call(function, text, len(text), device)
    return text.value.decode()


def _get(kind: Any, function: str, *arguments: object) -> Any:
    """Call a function that returns a C value of this kind through its first argument."""
    value = kind()
    _call(function, byref(value), *arguments)
    return value


def _call(function: str, *arguments: object) -> None:
    """Plain `int` arguments pass as C's `int`, so wider ones need their ctypes type."""
    if status := getattr(_library(), function)(*arguments):
        _raise(status)


def _raise(status: int) -> NoReturn:
    text = c_char_p()
    _library().cuGetErrorString(status, byref(text))
    message = f"CUDA error {status}: {(text.value or b'unknown').decode()}"
    raise MemoryError(message) if status == OUT_OF_MEMORY else CudaError(message)


@cache
def _library() -> ctypes.CDLL:
    try:
        return ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError as error:
        raise CudaError("there is no NVIDIA driver") from error
