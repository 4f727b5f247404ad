"""Results files into `Results`: one module, and one row of `TOOLS`, for each tool."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from site_gen.errors import BenchtrailError
from site_gen.model import Results
from site_gen.plain_text import some_of
from site_gen.readers.auto import read_any
from site_gen.readers.results_file import ResultsFile
from site_gen.readers.tools import TOOL_NAMES, Tool, find_tool

__all__ = ["TOOL_NAMES", "read_results"]


def read_results(
    paths: Sequence[Path], tool: str = "auto", *, go_force_package_suffix: bool = False
) -> list[Results]:
    """One `Results` for each file."""
    chosen = find_tool(tool)
    return [
        _read(ResultsFile(path, go_force_package_suffix=go_force_package_suffix), chosen)
        for path in paths
    ]


def _read(file: ResultsFile, tool: Tool | None) -> Results:
    results = tool.read(file) if tool else read_any(file)
    if not results.measurements:
        raise BenchtrailError(f"{file.source}: no usable value", hint="Check that they ran.")
    return results
