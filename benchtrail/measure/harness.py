"""The subprocess: `python -P harness.py REPORT PYTEST_ARG...` runs pytest, keeps failed tests
out of its results, and writes what went wrong to REPORT as JSON."""

import json
import sys
import warnings
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import Any

import pytest


class Harness:
    def __init__(self) -> None:
        self.failed: list[str] = []
        self.deselected: list[str] = []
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

    def pytest_deselected(self, items: Sequence[pytest.Item]) -> None:
        self.deselected += [item.nodeid for item in items]

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.failed.append(report.nodeid)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.failed:
            self.failed.append(report.nodeid)
        # pytest-benchmark would keep the time of a call whose result then failed its check.
        if not report.passed and (fixture := getattr(item, "funcargs", {}).get("benchmark")):
            fixture.has_error = True
        return report

    def pytest_addoption(self, parser: pytest.Parser) -> None:
        parser.addoption("--benchtrail-samples", action="store_true", help="keep every timing")

    @pytest.hookimpl(optionalhook=True)
    def pytest_benchmark_update_json(self, config: pytest.Config, output_json: Any) -> None:
        if not config.getoption("benchtrail_samples"):  # They can run to megabytes a benchmark.
            for benchmark in output_json["benchmarks"]:
                benchmark["stats"].pop("data", None)

    def _catch_refusal(self) -> Generator[None, Any, Any]:
        try:
            return (yield)
        except pytest.UsageError as error:
            self.refusal = " ".join(map(str, error.args))
            sys.exit(pytest.ExitCode.USAGE_ERROR)  # Before pytest prints it: benchtrail will.


def main(report: str, *arguments: str) -> int:
    harness = Harness()
    warnings.filterwarnings("ignore", "Not saving anything")  # benchtrail says so, and why.
    try:
        return pytest.main(list(arguments), plugins=[harness])
    finally:
        Path(report).write_text(json.dumps(vars(harness)), encoding="utf-8")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
