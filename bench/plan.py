"""Turns the suites' flags into a backend and sweeps, or refuses them before anything runs."""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import pytest

from bench.sweep.read import Sweep, read_sweep
from bench.sweep.schema import SweepError
from benchtrail.plugin.session import session_of
from benchtrail.timing.session import find_gpu
from kernels.backend import Backend, cpu_backend, gpu_backend

SWEEPS = Path(__file__).parent / "sweeps"
INSTALL_HINT = "The suites run on CuPy: install benchtrail's cuda12, cuda13 or rocm extra."


@dataclass(frozen=True)
class Plan:
    backend: Backend
    sweeps: list[Sweep]
    notes: list[str]  # For the user, ahead of the run.


def make_plan(config: pytest.Config) -> Plan:
    wanted = config.getoption("benchtrail_device")
    no_gpu_reason = "--backend cpu was given" if wanted == "cpu" else why_no_gpu()
    if no_gpu_reason and wanted == "gpu":
        raise pytest.UsageError(
            f"--backend gpu needs a GPU and CuPy, but {no_gpu_reason}. {INSTALL_HINT} "
            "To measure NumPy and SciPy instead, pass --backend cpu."
        )
    config.option.benchtrail_device = "cpu" if no_gpu_reason else "gpu"
    gpu = session_of(config).gpu
    named_family = config.getoption("gpu_family")
    sweeps = _read_sweeps(config, named_family or (gpu.architecture if gpu else None))
    notes = [
        f"Measuring {gpu.model}."
        if gpu
        else f"No GPU is used ({no_gpu_reason}): measuring NumPy and SciPy, as machine 'cpu'.",
        *(
            f"warning: the sweep's section {name!r} is not in its list of benchmarks, so is not run"
            for sweep in sweeps
            for name in sweep.unlisted
        ),
    ]
    if named_family and not any(sweep.is_overridden for sweep in sweeps):
        notes.append(f"warning: --gpu-family {named_family} matches no key of any gpu_overrides")
    return Plan(gpu_backend() if gpu else cpu_backend(), sweeps, notes)


def why_no_gpu() -> str | None:
    """What keeps the suites off the GPU, if anything does."""
    if isinstance(found := find_gpu(), str):
        return found
    return None if find_spec("cupy") else "CuPy is not installed"


def _read_sweeps(config: pytest.Config, family: str | None) -> list[Sweep]:
    given = config.getoption("sweep")
    paths = [given] if given else sorted(SWEEPS.glob(f"*-{config.getoption('preset')}.json"))
    try:
        return [read_sweep(path, family) for path in paths]
    except SweepError as error:
        raise pytest.UsageError(str(error)) from error
