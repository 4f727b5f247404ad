"""The bundled suites' flags, and what they choose: the backend, the cases and the skips."""

import os
from collections import Counter
from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest

from bench.plan import Plan, make_plan
from bench.sweep.case import Case
from bench.sweep.read import Sweep
from benchtrail.plugin import GpuBenchmark
from kernels import UnsupportedError
from kernels.backend import Backend

pytest.register_assert_rewrite("bench.checks")

PLAN = pytest.StashKey[Plan]()
BLAS_THREADS = ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("bundled suites")
    group.addoption("--preset", choices=("quick", "full"), default="quick", help="which cases")
    group.addoption(
        "--backend",
        dest="benchtrail_device",  # The plugin's flag, so that the two cannot disagree.
        choices=("auto", "gpu", "cpu"),
        default="auto",
        help="where",
    )
    group.addoption("--sweep", type=Path, metavar="FILE", help="run just this file's cases")
    group.addoption("--gpu-family", metavar="NAME", help="whose gpu_overrides to apply")
    group.addoption(
        "--exact-iterations",
        action="store_true",
        help="take a sweep's iterations as counts, not as upper bounds",
    )


def pytest_configure(config: pytest.Config) -> None:
    for variable in BLAS_THREADS:  # On a busy machine, several threads time the scheduler.
        os.environ.setdefault(variable, "1")
    config.stash[PLAN] = make_plan(config)


def pytest_report_collectionfinish(config: pytest.Config) -> list[str]:
    return config.stash[PLAN].notes


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    """`test_gemv(case)` gets the sweeps' gemv cases, and so on."""
    if "case" not in metafunc.fixturenames:
        return
    function = metafunc.function.__name__.removeprefix("test_")
    cases = [
        pytest.param(case, sweep, id=case.name, marks=pytest.mark.benchmark(group=group))
        for sweep in metafunc.config.stash[PLAN].sweeps
        for case, group in sweep.groups.items()
        if case.function == function
    ]
    metafunc.parametrize(("case", "sweep"), cases)


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    items[:] = [item for item in items if _is_chosen(config, item)]
    platform = config.stash[PLAN].backend.platform
    for item in items:
        if item.get_closest_marker("needs_cuda") and platform != "cuda":
            item.add_marker(pytest.mark.skip(reason="needs an NVIDIA GPU"))
        elif item.get_closest_marker("needs_gpu") and platform == "cpu":
            item.add_marker(pytest.mark.skip(reason="needs a GPU"))


def _is_chosen(config: pytest.Config, item: pytest.Item) -> bool:
    if "case" in getattr(item, "fixturenames", ()):
        # A function with no cases is collected once, as a skip.
        return item.get_closest_marker("skip") is None
    if config.getoption("sweep"):
        return False
    return config.getoption("preset") == "full" or not item.get_closest_marker("full_only")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup() -> Generator[None, None, None]:
    return (yield from _skip_if_unsupported())


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call() -> Generator[None, None, None]:
    return (yield from _skip_if_unsupported())


def _skip_if_unsupported() -> Generator[None, None, None]:
    """Skip a case whose fixtures or body this machine cannot run, so that the rest go on."""
    try:
        return (yield)
    except UnsupportedError as error:
        pytest.skip(str(error))
    except MemoryError as error:
        pytest.skip(f"too little memory: {error}")


def pytest_terminal_summary(terminalreporter: Any) -> None:
    reasons = (report.longrepr[2] for report in terminalreporter.stats.get("skipped", []))
    for reason, count in Counter(reasons).items():
        terminalreporter.write_line(f"{count} skipped: {reason.removeprefix('Skipped: ')}")


@pytest.fixture(scope="session")
def backend(pytestconfig: pytest.Config) -> Backend:
    return pytestconfig.stash[PLAN].backend


@pytest.fixture(autouse=True)
def empty_pool(backend: Backend) -> None:
    """Free CuPy's cached memory, so that a case does not depend on those that ran before it."""
    if backend.platform != "cpu":
        backend.xp.get_default_memory_pool().free_all_blocks()


@pytest.fixture
def sweep_benchmark(
    gpu_benchmark: GpuBenchmark, case: Case, sweep: Sweep, pytestconfig: pytest.Config
) -> GpuBenchmark:
    """`gpu_benchmark`, with the case's axes and its sweep's iteration counts."""
    return gpu_benchmark.params(**case.axes).options(
        max_rounds=sweep.iterations,
        max_warmup=sweep.cold_iterations,
        exact=pytestconfig.getoption("exact_iterations"),
    )
