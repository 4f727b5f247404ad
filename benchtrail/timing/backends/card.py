"""Facts about the current GPU: its model, its peaks and its software."""

from contextlib import suppress

import cupy
from cupy.cuda import runtime

from benchtrail.timing.backends.nvml import Monitor
from benchtrail.timing.peaks import Peaks, nvidia_peaks


class Card:
    def __init__(self) -> None:
        self._device = cupy.cuda.Device()
        self._properties = runtime.getDeviceProperties(self._device.id)
        self.model: str = self._properties["name"].decode()
        self.monitor = Monitor(self._device.pci_bus_id)
        self.peaks = Peaks() if runtime.is_hip else self._nvidia_peaks()

    @property
    def architecture(self) -> str:
        """Such as `sm_90` or `gfx942`."""
        if runtime.is_hip:
            return str(self._properties["gcnArchName"].decode().partition(":")[0])
        return f"sm_{self._device.compute_capability}"

    def versions(self) -> dict[str, str]:
        versions = {
            "driver": self.monitor.driver or str(runtime.driverGetVersion()),
            "cupy": cupy.__version__,
        }
        if runtime.is_hip:
            return versions | {"hip": str(runtime.runtimeGetVersion())}
        major, minor = cupy.cuda.nvrtc.getVersion()  # The toolkit in use, not CuPy's own build.
        return versions | {"cuda": f"{major}.{minor}"} | self._library_versions()

    def _library_versions(self) -> dict[str, str]:
        versions = {}
        with suppress(ImportError, RuntimeError):  # A user's own kernels need neither library.
            from cupy_backends.cuda.libs import cublas, cusparse

            versions["cublas"] = _dotted(cublas.getVersion(self._device.cublas_handle), 10000)
            versions["cusparse"] = _dotted(cusparse.getVersion(self._device.cusparse_handle), 1000)
        return versions

    def _nvidia_peaks(self) -> Peaks:
        attributes = self._device.attributes
        return nvidia_peaks(
            self.architecture,
            multiprocessors=attributes["MultiProcessorCount"],
            sm_hz=self.monitor.max_sm_mhz * 1e6 or attributes["ClockRate"] * 1e3,
            memory_hz=attributes["MemoryClockRate"] * 1e3,
            bus_bits=attributes["GlobalMemoryBusWidth"],
        )


def _dotted(version: int, per_major: int) -> str:
    major, rest = divmod(version, per_major)
    return f"{major}.{rest // 100}.{rest % 100}"
