"""What one process measures on: a GPU, found at first use, or the host."""

from functools import cached_property
from typing import Any

from benchtrail.timing.backends import frameworks
from benchtrail.timing.clocks import Reading, describe_clocks
from benchtrail.timing.device import Gpu

DEVICES = ("auto", "gpu", "cpu")


class NoGpuError(RuntimeError):
    """A GPU is wanted or in use, but none can be timed."""


class Session:
    """Shared by the benchmarks of one pytest run or one `Recorder`."""

    def __init__(self, device: str = "auto", *, profile: bool = True) -> None:
        if device not in DEVICES:
            raise ValueError(f"device is {device!r}, but must be one of {DEVICES}")
        self._wanted = device
        self.profile = profile
        self.readings: dict[Reading, None] = {}
        self._warnings: dict[str, None] = {}

    @cached_property
    def _found(self) -> Gpu | str:
        return "the CPU was asked for" if self._wanted == "cpu" else find_gpu()

    @property
    def gpu(self) -> Gpu | None:
        """The GPU, or None where the host's clock is the right one."""
        if not isinstance(found := self._found, str):
            return found
        if self._wanted == "gpu":
            raise NoGpuError(f"A GPU was asked for, but {found}.")
        if self._wanted == "auto" and frameworks.torch_uses_gpu():
            # The host's clock would time the launch, and pass it off as the kernel.
            raise NoGpuError(
                f"PyTorch uses a GPU that can't be timed: {found}. "
                "For an AMD card, install benchtrail's rocm extra."
            )
        return None

    @property
    def machine(self) -> str:
        return self.gpu.model if self.gpu else "cpu"

    def facts(self) -> dict[str, Any]:
        """`machine_info.benchtrail` of a results file: the machine and its environment."""
        environment = frameworks.versions()
        if gpu := self.gpu:
            clocks = describe_clocks(list(self.readings))
            environment = gpu.environment | frameworks.gpu_versions() | environment | clocks
        return {"machine": self.machine, "environment": environment}

    def warn(self, sentence: str) -> None:
        self._warnings[sentence] = None

    def warnings(self) -> list[str]:
        """What the user should be told once, whichever benchmarks ran."""
        if isinstance(found := self._found, str):
            return [f"No GPU was used ({found}): these are host times, for machine 'cpu'."]
        return list(self._warnings)


def find_gpu() -> Gpu | str:
    """The current GPU, or the reason why there is none."""
    from benchtrail.timing.backends import cupy, driver

    try:
        return driver.NvidiaGpu()
    except driver.CudaError as error:
        return cupy.find_amd_gpu() or str(error)


def check_setup() -> tuple[list[str], list[str]]:
    """Lines that say what would time a kernel here, and the problems with that."""
    from benchtrail.timing.backends import cupti, driver

    gpu = find_gpu()
    if isinstance(gpu, str):
        return [f"No GPU ({gpu}): calls are timed by the host's clock."], []
    lines = [f"{gpu.model} ({gpu.architecture}), driver {gpu.environment['driver']}"]
    if not isinstance(gpu, driver.NvidiaGpu):
        return lines, []
    if path := cupti.library_path():
        return [*lines, f"Kernel profiles come from {path}"], []
    return lines, [f"No kernel profiles, and work on other streams may be missed: {cupti.MISSING}."]
