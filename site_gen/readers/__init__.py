"""Results files into `Results`: one module, and one row of `TOOLS`, for each tool."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from site_gen.errors import BenchtrailError
from site_gen.model import Results
from site_gen.plain_text import some_of
from site_gen.readers.limits import too_deep
from site_gen.readers.registry import TOOL_NAMES, Tool, find_tool, read_any
from site_gen.readers.source import ResultsFile
from site_gen.readers.tools.asv_folder import is_companion

__all__ = ["TOOL_NAMES", "read_results"]

_ENDINGS_IN_FOLDERS = (".json", ".jsonl", ".json.gz", ".jsonl.gz")


def read_results(
    paths: Sequence[Path], tool: str = "auto", *, go_force_package_suffix: bool = False
) -> list[Results]:
    """One `Results` for each file. A folder stands for the JSON files in and below it."""
    chosen = find_tool(tool)
    files = (
        ResultsFile(path, go_force_package_suffix=go_force_package_suffix)
        for path in _files_in(paths)
    )
    read = [results for file in files if (results := _read(file, chosen))]
    if not read:
        raise BenchtrailError(
            f"{some_of([str(path) for path in paths])}: no results file",
            hint="Pass the files that the tool wrote, or a folder of its JSON files.",
        )
    _check_usable(read)
    if all(results.tool == "asv" for results in read):
        read.sort(key=lambda results: results.origin.committed or 0)
    return [results for results in read if results.measurements or results.gaps]


def _files_in(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            below = (file for file in path.rglob("*") if file.is_file())
            yield from sorted(f for f in below if f.name.lower().endswith(_ENDINGS_IN_FOLDERS))
        else:
            yield path


def _read(file: ResultsFile, tool: Tool | None) -> Results | None:
    if not file.text or file.text.isspace():
        raise BenchtrailError(
            f"{file.source}:1: the file is empty", hint="Check that the benchmarks ran."
        )
    if file.text.startswith("window.BENCHMARK_DATA"):
        raise BenchtrailError(
            f"{file.source}: this is a history, not a tool's results", hint="Pass it as --data."
        )
    try:
        if is_companion(file):
            return None
        return tool.read(file) if tool else read_any(file)
    except RecursionError:
        raise too_deep(file.source) from None


def _check_usable(read: list[Results]) -> None:
    # Over asv's whole history, some commits will have failed to build.
    asv_has_values = any(results.tool == "asv" and results.measurements for results in read)
    for results in read:
        if not results.measurements and not (results.tool == "asv" and asv_has_values):
            raise _no_usable_value(results)


def _no_usable_value(results: Results) -> BenchtrailError:
    if results.gaps:
        return BenchtrailError(
            f"{results.source}: no usable value, as all failed or were skipped: "
            + some_of(results.gaps),
            hint="Mend the benchmarks and run them again.",
        )
    return BenchtrailError(
        f"{results.source}: holds no {results.tool} results",
        hint="Check that the benchmarks ran, and that --tool names the tool that wrote it.",
    )
