"""`python -m …script_main FOLDER CHOICES SCRIPT ARG...` runs a script as `__main__`, and reports
each benchmark that it times through `Recorder` or Triton's `perf_report`."""

import functools
import json
import os
import runpy
import sys
from collections.abc import Callable
from math import nan
from pathlib import Path
from typing import Any, Self, TypeVar

import cpuinfo

from benchtrail.measure.harness.channel import Channel
from benchtrail.measure.harness.perf_report import PerfReports
from benchtrail.measure.harness.script_run import ScriptRun, describe_error, print_error
from benchtrail.timing import recorder
from benchtrail.timing.recorder import RecordedBenchmark, Recorder

T = TypeVar("T")


class ScriptRecorder(Recorder):
    """What a script gets as `Recorder`. It reports to the run too, and obeys its options."""

    run: ScriptRun

    def __init__(self, path: str | os.PathLike[str], **options: Any) -> None:
        super().__init__(path, **self.run.recorder_options(options))

    def benchmark(self, name: str, *, group: str | None = None) -> RecordedBenchmark:
        return GuardedBenchmark(super().benchmark(name, group=group).name, group, self)

    def keep(self, benchmark: RecordedBenchmark) -> None:
        super().keep(benchmark)
        self.run.keep(benchmark, self)

    def fail(self, name: str, reason: str) -> None:
        super().fail(name, reason)
        self.run.fail(name, reason)

    def save(self) -> None:
        if self.run.is_whole:  # A repeat of some benchmarks must not replace the file of all.
            super().save()


class GuardedBenchmark(RecordedBenchmark):
    """It can be left out, and its failure does not end the script."""

    def time(self, function: Callable[..., object], /, *args: Any, **kwargs: Any) -> float:
        run, name = ScriptRecorder.run, self.full_name
        if run.selects(name):
            super().time(function, *args, **kwargs)
        return self.result.timing.median if self.result else (run.earlier(name) or [nan])[0]

    def accuracy(self, result: object, expected: object) -> Self:
        try:
            return self if result is None else super().accuracy(result, expected)
        except (AssertionError, ValueError) as error:  # It is stored as this benchmark's failure.
            print_error(error)
            return self

    def _measure(self, call: Callable[[], T]) -> T:
        run, name = ScriptRecorder.run, self.full_name
        value: Any = None
        if run.wants(name):
            with run.benchmark(name):
                value = super()._measure(call)
                run.returns([self.result.timing.median] if self.result else None)
        elif not run.has_failed(name):
            value = call()  # The script may go on to check what it gives or writes.
        return value  # type: ignore[no-any-return]


def run_script(script: Path, arguments: list[str]) -> str | None:
    """Returns what went wrong, if anything did."""
    sys.argv = [str(script), *arguments]
    try:
        runpy.run_path(str(script), run_name="__main__")
    except SystemExit as end:
        if isinstance(end.code, int | None):
            return f"the script exited with status {end.code}" if end.code else None
        return f"the script exited with: {end.code}"
    except Exception as error:
        print_error(error)
        return f"the script raised {describe_error(error)}"
    return None


def main(folder: str, choices: str, file: str, *arguments: str) -> None:
    script, start = Path(file).absolute(), Path.cwd()
    channel = Channel(Path(folder), os.dup(0))
    if channel.job.live:  # That pipe is not for the script.
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    channel.files.add(str(script))
    cpuinfo.get_cpu_info = functools.cache(cpuinfo.get_cpu_info)  # It takes a second each time.
    cpuinfo.get_cpu_info()
    ScriptRecorder.run = run = ScriptRun(channel, script, json.loads(choices))
    recorder.Recorder = ScriptRecorder  # type: ignore[misc]
    reports = PerfReports(run)
    reports.install()
    sys.path.insert(0, str(script.resolve().parent))
    while True:
        error = run_script(script, list(arguments))
        reports.end_of_script()
        if not run.finish(error):
            return
        os.chdir(start)


if __name__ == "__main__":
    main(*sys.argv[1:])
