"""The user's own shell commands: one that builds, and one that measures in place of pytest."""

import os
import shlex
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from benchtrail.measure.discovery import existing_paths, split_arguments
from benchtrail.measure.processes import Place, scratch_folder
from site_gen.errors import BenchtrailError
from site_gen.model import Results
from site_gen.readers import read_results
from site_gen.readers.registry import find_tool

_RESULTS = "{results}"


@dataclass(frozen=True)
class Command:
    line: str
    tool: str
    paths: tuple[Path, ...]
    """Today's files that it needs."""

    @property
    def description(self) -> str:
        return f"`{self.line}`"

    def measure(self, place: Place) -> Results:
        with scratch_folder() as scratch:
            path = scratch / "results"
            run_shell("the command", self.line.replace(_RESULTS, _quoted(path)), place)
            if not path.exists():
                raise BenchtrailError(
                    f"the command did not write {_RESULTS}",
                    hint="Try it by hand, with a file's name in that place.",
                )
            [results] = read_results([path], self.tool)
        return replace(results, source="the command")


def choose_command(line: str, tool: str, words: Sequence[str]) -> Command:
    options, paths = split_arguments(words)
    if options:
        raise BenchtrailError(
            f"{options[0]}: no such option, and with --command there is no pytest to take it",
            hint="See --help, or make it part of the command, in quotes.",
        )
    if _RESULTS not in line:
        raise BenchtrailError(
            f"--command does not say where to write: it lacks {_RESULTS}",
            hint=f"If it prints its results, end it with `> {_RESULTS}`.",
        )
    find_tool(tool)  # A mistyped one is refused now, not after each commit.
    return Command(line, tool, existing_paths(paths))


def run_shell(what: str, line: str, place: Place) -> None:
    finished = place.run(line, quiet=True)
    if finished.status:
        finished.show_tail()
        raise BenchtrailError(f"{what} {finished.ending}", hint="Any output of it is above.")


def _quoted(path: Path) -> str:
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))
