"""The subprocess: `python -P harness.py REPORT PYTEST_ARG...` runs pytest, keeps failed tests
out of its results, and writes what went wrong to REPORT as JSON."""

import json
import sys
from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest


class Harness:
    def __init__(self) -> None:
        self.failed: dict[str, None] = {}
        self.refusal: str | None = None

    @pytest.hookimpl(wrapper=True)
    def pytest_cmdline_parse(self) -> Generator[None, Any, Any]:
        return (yield from self._catch_refusal())

    @pytest.hookimpl(wrapper=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None, Any, Any]:
        # Many projects' settings turn timing off for everyday test runs, and so does xdist.
        vars(config.option).update(
            benchmark_skip=False, benchmark_disable=False, numprocesses=0, dist="no"
        )
        return (yield from self._catch_refusal())

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.failed[report.nodeid] = None

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.failed:
            self.failed[report.nodeid] = None
        # pytest-benchmark would keep the time of a call whose result then failed its check.
        if not report.passed and (fixture := getattr(item, "funcargs", {}).get("benchmark")):
            fixture.has_error = True
        return report

    def _catch_refusal(self) -> Generator[None, Any, Any]:
        try:
            return (yield)
        except pytest.UsageError as error:
            self.refusal = " ".join(map(str, error.args))
            sys.exit(pytest.ExitCode.USAGE_ERROR)  # Before pytest prints it: benchtrail will.


def main(report: str, *arguments: str) -> int:
    harness = Harness()
    try:
        return pytest.main(list(arguments), plugins=[harness])
    finally:
        told = {"failed": list(harness.failed), "refusal": harness.refusal}
        Path(report).write_text(json.dumps(told), encoding="utf-8")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
