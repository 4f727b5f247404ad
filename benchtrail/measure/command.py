"""The user's own shell commands: one that builds, and one that measures in place of pytest."""

import os
import re
import shlex
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from benchtrail.git.repository import Repository
from benchtrail.git.worktree import is_tracked
from benchtrail.measure.discovery import existing_paths, split_arguments
from benchtrail.measure.processes import (
    Place,
    describe_exit,
    describe_timeout,
    scratch_folder,
    show_output,
    start,
)
from site_gen.errors import BenchtrailError
from site_gen.model import Results
from site_gen.readers import TableOptions, read_results
from site_gen.readers.registry import find_tool

STARTUP = Path(__file__).with_name("startup")
"""On PYTHONPATH, it makes Python import a commit's code in place of the checkout's."""

_RESULTS = "{results}"
_ENVIRONMENT = ("pyvenv.cfg", "conda-meta")
_HEADER_BYTES = 64
_SETS_PYTHONPATH = re.compile(r"(?<![\w$])(?<!\{)PYTHONPATH=")
_IGNORES_PYTHONPATH = re.compile(r"\bpython[\d.]*['\"]?(?: +-[a-bd-ln-zA-Z]+)*? +(-[a-zA-Z]*[IE])")
_VARIABLE = re.compile(r"\$\{?(?!PWD\b|BENCHTRAIL_)(\w+)\}?")
_ABSOLUTE = r"(?:(?<![\w.}})/])|(?<=\s-[A-Z]))(?:{root}|~?/)[^\s=:;,<>|&()\[\]*]*"


@dataclass(frozen=True)
class Command:
    line: str
    tool: str
    table: TableOptions
    paths: tuple[Path, ...]
    """The files that it needs, which today's fill in for."""

    @property
    def description(self) -> str:
        return f"`{self.line}`"

    def measure(self, place: Place, time_limit: float | None) -> list[Results]:
        """Run it, and read the file or folder that it wrote."""
        with scratch_folder() as scratch:
            path = scratch / "results"
            run_shell("the command", self.line.replace(_RESULTS, _quoted(path)), place, time_limit)
            if not path.exists():
                raise BenchtrailError(
                    f"the command did not write {_RESULTS}",
                    hint="Try it by hand, with a file's name in that place.",
                )
            files = read_results([path], self.tool, self.table)
        return [replace(results, source="the command") for results in files]


def choose_command(line: str, tool: str, table: TableOptions, words: Sequence[str]) -> Command:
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
    if isolated := _IGNORES_PYTHONPATH.search(line):
        raise BenchtrailError(
            f"--command starts Python with {isolated[1]}, so it would import the installed code at "
            "every commit",
            hint="Leave that option out.",
        )
    find_tool(tool)  # A mistyped one is refused now, not after each commit.
    return Command(line, tool, table, existing_paths(paths))


def refuse_todays_code(flag: str, line: str, repository: Repository) -> None:
    """Raise an error if a shell line names the checkout's code or build by an absolute path."""
    for path in _absolute_paths(line, repository.root):
        inside = os.path.relpath(path)
        if is_tracked(repository, path):
            raise BenchtrailError(
                f"{flag} points at today's code, {path}, which would be measured at every commit",
                hint=f"Use a relative path ({inside}), or single quotes around $PWD. For a file "
                "that should be today's, start from $BENCHTRAIL_CHECKOUT.",
            )
        if flag == "--command" and _is_built_program(path, repository):
            raise BenchtrailError(
                f"{flag} runs today's build, {path}, which would be measured at every commit",
                hint=f"Name it as {inside}, and pass --build. For a tool that is not built from "
                "the project, start from $BENCHTRAIL_CHECKOUT.",
            )


def _is_built_program(path: Path, repository: Repository) -> bool:
    """Whether it is a program that is compiled, or that git ignores, in no Python environment."""
    installed = any((above / mark).exists() for above in path.parents[:3] for mark in _ENVIRONMENT)
    if installed or not (path.is_file() and os.access(path, os.R_OK | os.X_OK)):
        return False
    with path.open("rb") as file:
        compiled = b"\0" in file.read(_HEADER_BYTES)
    return compiled or repository.ask("check-ignore", "--", str(path)) is not None


def run_shell(what: str, line: str, place: Place, time_limit: float | None = None) -> None:
    """Run a line, and raise an error that shows its last output if it fails."""
    if STARTUP in place.import_first and os.name == "posix":
        line = _SETS_PYTHONPATH.sub("PYTHONPATH=${BENCHTRAIL_STARTUP}:", line)
    with start(line, place) as process:
        if (status := process.wait(time_limit)) == 0:
            return
        show_output(process.tail())
    ending = describe_timeout(time_limit or 0) if status is None else describe_exit(status)
    raise BenchtrailError(f"{what} {ending}", hint="Any output of it is above.")


def _absolute_paths(line: str, root: Path) -> Iterator[Path]:
    """Those that lead into the checkout, through any links and variables."""
    expanded = _VARIABLE.sub(lambda found: os.environ.get(found[1], "unset"), line)
    # Blanks within quotes are part of a path only as far as the checkout's own name goes.
    unquoted = re.sub(r"""['"]|\\(?= )""", "", expanded)
    for text in re.findall(_ABSOLUTE.format(root=re.escape(str(root))), unquoted):
        path = Path(os.path.realpath(os.path.expanduser(text)))  # noqa: PTH111
        if path.is_relative_to(root):
            yield path


def _quoted(path: Path) -> str:
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))
