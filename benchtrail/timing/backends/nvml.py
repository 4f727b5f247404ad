"""Clocks, throttling and other users of an NVIDIA card, from NVML."""

from collections.abc import Callable
from typing import Any

import pynvml

from benchtrail.timing.clocks import POWER_CAP, Reading

THROTTLE_REASONS = {
    0x04: POWER_CAP,
    0x08: "hardware slowdown",
    0x20: "software thermal slowdown",
    0x40: "hardware thermal slowdown",
    0x80: "power brake",
}


class Monitor:
    """Reads one card. NVML may be absent or refuse any query, and then the answer is left out."""

    def __init__(self, pci_bus_id: str) -> None:
        _ask(pynvml.nvmlInit)
        self._handle = _ask(pynvml.nvmlDeviceGetHandleByPciBusId, pci_bus_id)
        self.driver: str | None = _ask(pynvml.nvmlSystemGetDriverVersion)
        self.max_sm_mhz: int = self._query(pynvml.nvmlDeviceGetMaxClockInfo, pynvml.NVML_CLOCK_SM)

    def read(self) -> Reading:
        reasons = self._query(pynvml.nvmlDeviceGetCurrentClocksEventReasons)
        return Reading(
            sm_mhz=self._query(pynvml.nvmlDeviceGetClockInfo, pynvml.NVML_CLOCK_SM),
            max_sm_mhz=self.max_sm_mhz,
            memory_mhz=self._query(pynvml.nvmlDeviceGetClockInfo, pynvml.NVML_CLOCK_MEM),
            throttle=tuple(name for bit, name in THROTTLE_REASONS.items() if reasons & bit),
            # Counted, not matched to our own id, which NVML does not know inside a container.
            processes=len(self._query(pynvml.nvmlDeviceGetComputeRunningProcesses) or ()),
        )

    def _query(self, function: Callable[..., Any], *arguments: object) -> Any:
        return (self._handle and _ask(function, self._handle, *arguments)) or 0


def has_nvidia_card() -> bool:
    _ask(pynvml.nvmlInit)
    return bool(_ask(pynvml.nvmlDeviceGetCount))


def _ask(function: Callable[..., Any], *arguments: object) -> Any:
    try:
        return function(*arguments)
    except pynvml.NVMLError:
        return None
