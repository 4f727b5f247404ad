"""The table of tools. Each has a module here with `read(file, found)`, imported on demand."""

from importlib import import_module
from typing import Literal, NamedTuple

from site_gen.errors import BenchtrailError
from site_gen.model import Results
from site_gen.readers.collector import Collector
from site_gen.readers.results_file import ResultsFile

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
        import_module(f"{__package__}.{self.module}").read(file, found)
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
