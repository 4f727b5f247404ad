"""hyperfine's `--export-json`."""

from msgspec import Struct
from msgspec.structs import replace

from site_gen.readers.collector import Collector
from site_gen.readers.details import finite, metrics, parameters, plus_or_minus, statistics_of
from site_gen.readers.results_file import ResultsFile


class _Command(Struct):
    command: str
    mean: float | None
    stddev: float | None = None
    user: float | None = None
    system: float | None = None
    times: list[float | None] = []
    memory_usage_byte: list[float | None] = []
    exit_codes: list[int | None] = []
    parameters: dict[str, object] = {}


class _Report(Struct):
    results: list[_Command]


def read(file: ResultsFile, found: Collector) -> None:
    for each in file.decode(_Report, key_per_value="command").results:
        further = {
            "user time": (each.user, "s"),
            "system time": (each.system, "s"),
            "memory": (max(finite(each.memory_usage_byte), default=None) or None, "B"),
        }
        # Such a command was timed on purpose: hyperfine stops at it without --ignore-failure.
        failed = any(code != 0 for code in each.exit_codes)
        details = replace(
            statistics_of(each.times),
            params=parameters(each.parameters),
            metrics=metrics(further),
            doubts=("the command exited with an error",) if failed else (),
        )
        found.add(each.command, each.mean, "s", range=plus_or_minus(each.stddev), details=details)
