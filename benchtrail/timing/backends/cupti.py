"""Device time from CUPTI's activity trace, for calls that events cannot time."""

import ctypes
import struct
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from ctypes import CFUNCTYPE, POINTER, byref, c_size_t, c_uint32, c_uint64, c_void_p
from functools import cache
from itertools import pairwise
from statistics import median
from typing import Any

from benchtrail.timing.device import MethodUnavailableError

MEMCPY, MEMSET, CONCURRENT_KERNEL = KINDS = (1, 2, 10)
FLUSH_FORCED = 1
BUFFER_BYTES = 2**20
CALIBRATION_SECONDS = 0.005
RECORD_HEAD = struct.Struct("I12xQQ")  # Kind, start and end: alike in all three kinds.

# CUPTI's callbacks serve the whole process, and so does their state.
_buffers: dict[int, Any] = {}
_intervals: list[tuple[int, int]] = []


@contextmanager
def tracing() -> Iterator[Callable[[], float]]:
    """Trace kernels, copies and fills; see `Device.tracing`."""
    library = _library()
    try:
        # Registered each time, since a profiler may have put its own callbacks in between.
        _check(library.cuptiActivityRegisterCallbacks(*_CALLBACKS))
        for kind in KINDS:
            _check(library.cuptiActivityEnable(kind))
        tick = _seconds_per_tick()
        yield lambda: tick * _take_busy_ticks()
    finally:
        for kind in KINDS:
            library.cuptiActivityDisable(kind)
        library.cuptiActivityFlushAll(FLUSH_FORCED)


def covered(intervals: Iterable[tuple[int, int]]) -> int:
    """The length of the intervals' union, so that work on parallel streams counts once."""
    total = reached = 0
    for start, end in sorted(intervals):
        total += max(0, end - max(start, reached))
        reached = max(reached, end)
    return total


def _take_busy_ticks() -> int:
    _check(_library().cuptiActivityFlushAll(FLUSH_FORCED))
    ticks = covered(_intervals)
    _intervals.clear()
    return ticks


def _seconds_per_tick() -> float:
    """A nanosecond, until PyTorch's profiler switches CUPTI to the CPU's cycle counter for good."""

    def read_clocks() -> tuple[float, int]:
        time.sleep(CALIBRATION_SECONDS)
        ticks = c_uint64()
        _check(_library().cuptiGetTimestamp(byref(ticks)))
        return time.perf_counter(), ticks.value

    spans = pairwise([read_clocks() for _ in range(6)])
    return median((end[0] - start[0]) / (end[1] - start[1]) for start, end in spans)


def _lend_buffer(address: Any, size: Any, max_records: Any) -> None:
    buffer = ctypes.create_string_buffer(BUFFER_BYTES)
    _buffers[ctypes.addressof(buffer)] = buffer
    address[0], size[0], max_records[0] = ctypes.addressof(buffer), BUFFER_BYTES, 0


def _read_buffer(_context: int, _stream: int, address: int, _size: int, used: int) -> None:
    next_record, record = _library().cuptiActivityGetNextRecord, c_void_p()
    while next_record(c_void_p(address), c_size_t(used), byref(record)) == 0:
        kind, start, end = RECORD_HEAD.unpack(ctypes.string_at(record, RECORD_HEAD.size))
        if kind in KINDS and start:  # An unfinished record has no times.
            _intervals.append((start, end))
    _buffers.pop(address, None)


_CALLBACKS = (
    CFUNCTYPE(None, POINTER(c_void_p), POINTER(c_size_t), POINTER(c_size_t))(_lend_buffer),
    CFUNCTYPE(None, c_void_p, c_uint32, c_void_p, c_size_t, c_size_t)(_read_buffer),
)


@cache
def _library() -> ctypes.CDLL:
    from cuda.pathfinder import load_nvidia_dynamic_lib

    try:
        return ctypes.CDLL(load_nvidia_dynamic_lib("cupti").abs_path)
    except (RuntimeError, OSError) as error:
        raise MethodUnavailableError("CUPTI is not installed") from error


def _check(status: int) -> None:
    if status != 0:  # As when a profiler or compute-sanitizer holds CUPTI.
        raise MethodUnavailableError(f"CUPTI answered with status {status}")
