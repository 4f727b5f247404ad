"""What one pytest session measures on, found at first use, and what it has measured."""

import sys
from functools import cached_property
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import pytest

from benchtrail.timing.clocks import describe
from benchtrail.timing.result import Result

if TYPE_CHECKING:
    from benchtrail.timing.backends.card import Card

INSTALL_HINT = "Install benchtrail's cuda12, cuda13 or rocm extra, whichever suits the driver."
LIBRARIES = ("numpy", "scipy", "torch", "triton")


class Rig:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self.has_gpu_benchmarks = False  # Among all collected tests, whether they run or not.
        self.results: list[Result] = []
        self.compared_machine: str | None = None  # That of `--benchmark-compare`'s saved run.

    @property
    def _wanted(self) -> str:
        return str(self._config.getoption("benchtrail_device"))

    @cached_property
    def why_no_gpu(self) -> str | None:
        """None if there is a GPU, and also if none is wanted."""
        return None if self._wanted == "cpu" else why_no_gpu()

    @cached_property
    def card(self) -> "Card | None":
        """The GPU, or None where the host's clock is the right one."""
        if self._wanted == "cpu":
            return None
        if self.why_no_gpu is None:
            from benchtrail.timing.backends.card import Card

            return Card()
        if self._wanted == "gpu":
            pytest.fail(f"A GPU was asked for, but {self.why_no_gpu}.", pytrace=False)
        if _has_card_but_no_cupy():
            # The host's clock would time the launch, and pass it off as the kernel.
            pytest.fail(f"Timing this machine's GPU needs CuPy. {INSTALL_HINT}", pytrace=False)
        return None

    @property
    def machine(self) -> str:
        return self.card.model if self.card else "cpu"

    def facts(self) -> dict[str, Any] | None:
        """The `benchtrail` key of the results' machine_info. It does not depend on which tests
        ran, so that ordinary benchmarks keep their machine in a shard or a repeat of their own."""
        if not self.has_gpu_benchmarks:
            return None
        try:
            machine = self.machine
        except pytest.fail.Exception:
            return None
        versions = {name: getattr(sys.modules.get(name), "__version__", "") for name in LIBRARIES}
        environment = {name: str(version) for name, version in versions.items() if version}
        if self.card:
            clocks = describe([result.reading for result in self.results])
            environment = self.card.versions() | environment | clocks
        return {"machine": machine, "environment": environment}


_RIG = pytest.StashKey[Rig]()


def rig_of(config: pytest.Config) -> Rig:
    return config.stash.setdefault(_RIG, Rig(config))


def why_no_gpu() -> str | None:
    if find_spec("cupy") is None:
        return "CuPy is not installed"
    try:
        import cupy

        return None if cupy.cuda.runtime.getDeviceCount() else "CuPy finds no GPU"
    except (ImportError, RuntimeError) as error:
        return f"CuPy finds no GPU ({' '.join(str(error).split())})"


def _has_card_but_no_cupy() -> bool:
    from benchtrail.timing.backends.nvml import has_nvidia_card

    torch = sys.modules.get("torch")
    in_use_by_torch = bool(torch and torch.cuda.is_initialized())
    return in_use_by_torch or (find_spec("cupy") is None and has_nvidia_card())
