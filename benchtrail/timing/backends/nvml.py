"""Clocks, throttling and other users of an NVIDIA card, from the driver's NVML library.

It is called directly, because two packages on PyPI install different modules named `pynvml`.
"""

import ctypes
import os
import sys
from contextlib import suppress
from ctypes import byref, c_uint, c_ulonglong, c_void_p
from functools import cache
from uuid import UUID

from benchtrail.timing.clocks import BOARD_LIMIT, POWER_CAP, RELIABILITY, Reading

CLOCK_SM, CLOCK_MEMORY = 1, 2
THROTTLE_REASONS = {
    0x004: POWER_CAP,
    0x008: "hardware slowdown",
    0x020: "software thermal slowdown",
    0x040: "hardware thermal slowdown",
    0x080: "power brake",
    0x200: BOARD_LIMIT,
    0x400: RELIABILITY,
}
# Idle, or clocks that someone has set: for applications, for sync boost and for a display.
CHOSEN_CLOCKS = 0x001 | 0x002 | 0x010 | 0x100
MOST_PROCESSES = 256
PROCESS_BYTES = 64  # More than any version of `nvmlProcessInfo_t` takes.
IDLE_PROCESSES = "BENCHTRAIL_IDLE_PROCESSES"  # How many of our own wait their turn on the card.


class Monitor:
    """Reads one card. NVML may be absent or refuse any query, and then the answer is left out."""

    def __init__(self, pci_bus_id: str, identity: UUID) -> None:
        _succeeds("nvmlInit_v2")
        self._card = _handle("nvmlDeviceGetHandleByPciBusId_v2", pci_bus_id)
        # Under MIG, the card lists the processes of every slice, and a slice only its own.
        mig_mode, pending_mode = c_uint(), c_uint()
        _succeeds("nvmlDeviceGetMigMode", self._card, byref(mig_mode), byref(pending_mode))
        self._slice = (
            _handle("nvmlDeviceGetHandleByUUID", f"MIG-{identity}")
            if mig_mode.value
            else self._card
        )
        version = ctypes.create_string_buffer(80)
        _succeeds("nvmlSystemGetDriverVersion", version, len(version))
        self.driver = version.value.decode()
        self.highest_sm_mhz = self._clock("nvmlDeviceGetMaxClockInfo", CLOCK_SM)

    def read(self, rated_sm_mhz: int) -> Reading:
        return Reading(
            sm_mhz=self._clock("nvmlDeviceGetClockInfo", CLOCK_SM),
            rated_sm_mhz=rated_sm_mhz,
            memory_mhz=self._clock("nvmlDeviceGetClockInfo", CLOCK_MEMORY),
            throttle=self._throttle_reasons(),
            processes=max(0, self._processes() - int(os.environ.get(IDLE_PROCESSES) or 0)),
        )

    def _clock(self, function: str, clock: int) -> int:
        megahertz = c_uint()
        return megahertz.value if _succeeds(function, self._card, clock, byref(megahertz)) else 0

    def _throttle_reasons(self) -> tuple[str, ...] | None:
        bits = c_ulonglong()
        for word in ("Event", "Throttle"):  # Drivers before 535 know only the second name.
            if _succeeds(f"nvmlDeviceGetCurrentClocks{word}Reasons", self._card, byref(bits)):
                held = bits.value & ~CHOSEN_CLOCKS
                each = (1 << place for place in range(held.bit_length()) if held >> place & 1)
                return tuple(THROTTLE_REASONS.get(bit, f"reason {bit:#x}") for bit in each)
        return None

    def _processes(self) -> int:
        """Counted, not matched to our own id, which NVML does not know inside a container."""
        count = c_uint(MOST_PROCESSES)
        infos = ctypes.create_string_buffer(MOST_PROCESSES * PROCESS_BYTES)
        function = "nvmlDeviceGetComputeRunningProcesses_v3"
        return count.value if _succeeds(function, self._slice, byref(count), infos) else 0


def _handle(function: str, name: str) -> c_void_p:
    """Null if there is no such device. NVML refuses every query on that."""
    handle = c_void_p()
    return handle if _succeeds(function, name.encode(), byref(handle)) else c_void_p()


def _succeeds(function: str, *arguments: object) -> bool:
    call = getattr(_library(), function, None)
    return call is not None and call(*arguments) == 0


@cache
def _library() -> ctypes.CDLL | None:
    with suppress(OSError):
        return ctypes.CDLL("nvml.dll" if sys.platform == "win32" else "libnvidia-ml.so.1")
    return None
