"""The table of tools. Each has a module here with `read(file, found)`, imported on demand."""

from collections.abc import Iterator
from importlib import import_module
from typing import Literal, NamedTuple

from msgspec.structs import replace

from site_gen.errors import BenchtrailError
from site_gen.model import Results
from site_gen.readers.collector import Collector
from site_gen.readers.limits import LimitError
from site_gen.readers.source import OtherShapeError, ResultsFile
from site_gen.units import SECONDS, parse_unit

AUTO = "auto"
SMALLER_IS_BETTER, BIGGER_IS_BETTER = "customSmallerIsBetter", "customBiggerIsBetter"


class Tool(NamedTuple):
    name: str
    module: str
    form: Literal["json", "text"]
    marks: tuple[str, ...]
    """Its output holds at least one of these, so `auto` need not try it on other files."""

    def read(self, file: ResultsFile) -> Results:
        found = Collector(file.source)
        import_module(f"{__package__}.tools.{self.module}").read(file, found)
        return found.results(self.name)


TOOLS = (
    Tool("pytest", "pytest_benchmark", "json", ('"machine_info"', '"fullname"')),
    Tool("nvbench", "nvbench", "json", ('"states"',)),
    Tool("googlecpp", "google_benchmark", "json", ('"real_time"', '"num_cpus"')),
    Tool("asv", "asv", "json", ('"commit_hash"',)),
    Tool("pyperf", "pyperf", "json", ('"runs"',)),
    Tool("hyperfine", "hyperfine", "json", ('"command"',)),
    Tool("jmh", "jmh", "json", ('"primaryMetric"',)),
    Tool("benchmarkdotnet", "benchmarkdotnet", "json", ('"Benchmarks"',)),
    Tool(SMALLER_IS_BETTER, "custom", "json", ('"value"', '"unit"')),
    Tool(BIGGER_IS_BETTER, "custom", "json", ()),
    Tool("julia", "julia", "json", ("BenchmarkGroup", '"Trial', '"times"')),
    Tool("superbench", "superbench", "text", ("/", ".")),
    Tool("cargo", "cargo", "text", ("bench:",)),
    Tool("criterion", "criterion", "text", ("time:",)),
    Tool("go", "go", "text", ("Benchmark",)),
    Tool("benchmarkjs", "benchmarkjs", "text", ("sampled)",)),
    Tool("benchmarkluau", "luau", "text", ("SUCCESS:", "FAILED:")),
    Tool("catch2", "catch2", "text", ("benchmark name",)),
    Tool("rocblas", "rocm_blas", "text", ("rocblas-G",)),
    Tool("hipblaslt", "rocm_blas", "text", ("hipblaslt-G",)),
)
TOOL_NAMES = tuple(tool.name for tool in TOOLS)


def find_tool(name: str) -> Tool | None:
    """The tool of that name in any letter case, or None for `auto`."""
    wanted = name.strip().lower()
    for tool in TOOLS:
        if wanted in (tool.name.lower(), f"{tool.name}-bench", f"{tool.name}-benchmark"):
            return tool
    if wanted != AUTO:
        raise BenchtrailError(
            f"--tool {name}: no such tool", hint=f"Use {AUTO}, or one of {', '.join(TOOL_NAMES)}."
        )
    return None


def read_any(file: ResultsFile) -> Results:
    failures: list[BenchtrailError] = []
    # JSON comes first, since its strings may quote another tool's text.
    if results := next(_readings(file, "json", failures), None):
        return _with_direction(results) if results.tool == SMALLER_IS_BETTER else results
    candidates = list(_readings(file, "text", failures))
    candidates = [results for results in candidates if results.measurements] or candidates
    if len(candidates) > 1:
        raise _undecided(file.source, [results.tool for results in candidates])
    if candidates:
        return candidates[0]
    if failures:
        raise failures[0]
    # Asking for the documents reports broken JSON, with its position.
    content = "JSON" if file.documents else "text"
    raise BenchtrailError(
        f"{file.source}: this {content} holds no results of any known tool",
        hint=f"Check that the benchmarks ran. These are read: {', '.join(TOOL_NAMES)}.",
    )


def _readings(file: ResultsFile, form: str, failures: list[BenchtrailError]) -> Iterator[Results]:
    for tool in TOOLS:
        if tool.form != form or not any(mark in file.text for mark in tool.marks):
            continue
        try:
            results = tool.read(file)
        except LimitError:
            raise
        except OtherShapeError:
            continue
        except BenchtrailError as error:
            failures.append(error)
            continue
        if results.measurements or results.gaps or results.origin.commit:
            yield results


def _with_direction(results: Results) -> Results:
    """The two custom tools share a format. Only times, or only rates, settle which it is."""
    units = {parse_unit(measurement.unit) for measurement in results.measurements}
    if all(unit.base == SECONDS and not unit.inverse for unit in units):
        return results
    if all(unit.better == "higher" or unit.inverse for unit in units):
        return replace(results, tool=BIGGER_IS_BETTER)
    raise _undecided(results.source, [SMALLER_IS_BETTER, BIGGER_IS_BETTER])


def _undecided(source: str, names: list[str]) -> BenchtrailError:
    return BenchtrailError(
        f"{source}: could be results of {' or '.join(names)}", hint="Say which with --tool."
    )
