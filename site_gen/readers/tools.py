"""The table of tools. Each has a module here with `read(file, found)`, imported on demand."""

from importlib import import_module
from typing import Literal, NamedTuple

from site_gen.errors import BenchtrailError
from site_gen.model import Results
from site_gen.readers.findings import Findings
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
        found = Findings(file.source)
        import_module(f"{__package__}.{self.module}").read(file, found)
        return found.results(self.name)


TOOLS = (
    Tool("pytest", "pytest_benchmark", "json", ('"machine_info"', '"fullname"')),
    Tool(SMALLER_IS_BETTER, "custom", "json", ('"value"', '"unit"')),
    Tool(BIGGER_IS_BETTER, "custom", "json", ()),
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
