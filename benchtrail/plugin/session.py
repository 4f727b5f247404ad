"""One pytest run's timing session, its options, and the benchmarks that it has measured."""

from contextlib import suppress
from typing import Any

import pytest

from benchtrail.plugin.replay import marker_options
from benchtrail.timing.benchmark import Benchmark
from benchtrail.timing.methods import Options
from benchtrail.timing.session import NoGpuError, Session


class PytestSession(Session):
    def __init__(self, config: pytest.Config) -> None:
        profile = not config.getoption("benchtrail_no_profile")
        super().__init__(config.getoption("benchtrail_device"), profile=profile)
        self.has_gpu_benchmarks = False  # Among all collected tests, whether they run or not.
        self.measured: list[Benchmark] = []
        self.compared_machine: str | None = None  # That of `--benchmark-compare`'s saved run.

    def facts(self) -> dict[str, Any]:
        """Empty if no collected test uses the fixture. It does not depend on which tests ran, so
        that ordinary benchmarks keep their machine in a shard or a repeat of their own."""
        with suppress(NoGpuError):
            return super().facts() if self.has_gpu_benchmarks else {}
        return {}


_SESSION = pytest.StashKey[PytestSession]()


def session_of(config: pytest.Config) -> PytestSession:
    if _SESSION not in config.stash:
        config.stash[_SESSION] = PytestSession(config)
    return config.stash[_SESSION]


def default_options(item: pytest.Item) -> Options:
    """What the command line and the test's `benchmark` marker ask for."""
    flag, marker = item.config.getoption, marker_options(item)
    return Options().changed(
        method=flag("benchtrail_method"),
        cache=flag("benchtrail_cache"),
        max_time=float(marker.get("max_time", flag("benchmark_max_time"))),
        min_rounds=int(marker.get("min_rounds", flag("benchmark_min_rounds"))),
    )
