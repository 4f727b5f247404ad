"""Measuring a commit or the working tree: check it out, build it, and run its benchmarks."""

import hashlib
import shutil
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from msgspec import structs

from benchtrail import console
from benchtrail.git.repository import Repository
from benchtrail.git.worktree import check_out
from benchtrail.measure.command import (
    STARTUP,
    Command,
    choose_command,
    refuse_todays_code,
    run_shell,
)
from benchtrail.measure.discovery import Tests, choose_tests
from benchtrail.measure.measured import Measured
from benchtrail.measure.processes import Place, scratch_folder
from benchtrail.measure.relocate import relocated, relocated_variables
from benchtrail.measure.script import Script, choose_script
from benchtrail.measure.todays_files import TodaysFiles
from benchtrail.measure.worker import Options, Worker
from site_gen.errors import BenchtrailError
from site_gen.model import Origin, Results
from site_gen.plain_text import without_credentials
from site_gen.readers.source import NO_TABLE_OPTIONS, TableOptions

_OUR_PACKAGES = ("benchtrail", "site_gen")


@dataclass(frozen=True)
class Selection:
    """What the command line and the settings say of what to measure, and how."""

    words: Sequence[str] = ()
    """The arguments that benchtrail does not know, up to any `--`."""
    after_dashes: Sequence[str] = ()
    configured: Sequence[str] = ()
    """`paths` in the settings."""
    script: Path | None = None
    command: str | None = None
    tool: str = "auto"
    table: TableOptions = NO_TABLE_OPTIONS
    bundled: bool = False
    build: str | None = None
    time_limit: float | None = None
    todays_benchmarks: bool = False

    def in_python(self, checkout: Path | None) -> Tests | Script:
        """The script or the tests."""
        if self.script:
            return choose_script(self.script, self.words, self.after_dashes, checkout)
        words = [*self.words, *self.after_dashes]
        return choose_tests(words, self.configured, checkout, bundled=self.bundled)


@dataclass(frozen=True)
class Side:
    """A commit or the working tree, built and ready to be measured any number of times."""

    name: str
    root: Path
    place: Place
    benchmarks: Tests | Script | Command
    time_limit: float | None
    todays: TodaysFiles | None = None
    """None for the working tree."""
    sources: dict[Path, bytes] = field(default_factory=dict)
    """A hash of each file whose benchmarks have run here, by its path from the root."""

    @property
    def borrowed(self) -> list[str]:
        """Those of the files that are today's, because the commit has none."""
        return self._that_ran(self.todays.borrowed if self.todays else set())

    @property
    def replaced(self) -> list[str]:
        """Those that are today's on request, and differ from the commit's."""
        return self._that_ran(self.todays.replaced if self.todays else set())

    def worker(self, *, live: bool = False, max_time: float | None = None) -> Worker:
        assert not isinstance(self.benchmarks, Command)
        options = Options(self.time_limit, live=live, max_time=max_time)
        return Worker(self.benchmarks, self.place, options)

    def measure(self, only: Collection[str] | None = None) -> list[Results]:
        """In a new process. `only` saves time where it can: a command measures all that it does."""
        if isinstance(self.benchmarks, Command):
            with blaming(self.name):
                files = self.benchmarks.measure(self.place, self.time_limit)
            self._note_sources(
                self.root / file for file in (self.todays.named if self.todays else ())
            )
            # To the tool, today's benchmark files may make the worktree look dirty.
            return [structs.replace(results, origin=Origin(dirty=False)) for results in files]
        with self.worker() as worker:
            return [self.read(worker, worker.measure(only))]

    def read(self, worker: Worker, measured: Measured) -> Results:
        """The results of one pass. At a commit, failures are told and the rest is kept."""
        self._note_sources(measured.files)
        if self.todays is None:
            with blaming(self.name):
                worker.require_results(measured)
                return measured.read()
        with blaming(self.name):
            advice = "To run today's benchmarks there, pass --todays-benchmarks."
            if not measured.timed:
                measured.documents.clear()  # Failures alone say that the commit does not work here.
            worker.require_results(measured, "" if self.todays.throughout else advice)
            results = measured.read()
        if measured.problem:
            measured.show_causes()
            console.warn(f"{self.name}: {measured.problem}. The rest were measured.")
        # A benchmark that is newer than the commit has not failed there: it does not fit.
        todays = {self.root / file for file in self.todays.borrowed | self.todays.replaced}
        newer = {without_credentials(n) for n, f in measured.failures.items() if f.file in todays}
        failed = {name: why for name, why in results.failed.items() if name not in newer}
        return structs.replace(results, origin=Origin(dirty=False), failed=failed)

    def _note_sources(self, files: Iterable[Path]) -> None:
        for file in files:
            if file.is_relative_to(self.root) and file.is_file():
                digest = hashlib.sha256(file.read_bytes().replace(b"\r\n", b"\n")).digest()
                self.sources[file.relative_to(self.root)] = digest

    def _that_ran(self, files: set[Path]) -> list[str]:
        return sorted(file.as_posix() for file in files & self.sources.keys())


def differing_sources(one: dict[Path, bytes], other: dict[Path, bytes]) -> list[str]:
    """The benchmark files that ran on two sides with different contents."""
    return sorted(file.as_posix() for file in one.keys() & other.keys() if one[file] != other[file])


@dataclass(frozen=True)
class Recipe:
    """How to measure any commit of a repository."""

    repository: Repository
    benchmarks: Tests | Script | Command
    selection: Selection

    @contextmanager
    def prepare(self, commit: str) -> Iterator[Side]:
        """The commit, in a worktree that is gone afterwards."""
        with scratch_folder() as scratch:
            with blaming(commit[:7]):
                side = self._check_out(commit, scratch)
            yield side

    def prepare_working_tree(self) -> Side:
        root, name = self.repository.root, "the working tree"
        place = self._place(root, {})
        with blaming(name):
            self._build(place)
        return Side(name, root, place, self.benchmarks, self.selection.time_limit)

    def describe(self, commit: str) -> str:
        found = self.repository.commit(commit)
        return f"{commit[:7]} ({found.subject})" if found else commit[:7]

    def _check_out(self, commit: str, scratch: Path) -> Side:
        root = self.repository.root
        worktree = scratch / "code" / root.name
        check_out(self.repository, commit, worktree)
        todays = TodaysFiles(self.repository, self.benchmarks.paths, worktree)
        if self.selection.todays_benchmarks:
            todays.replace_all()
        else:
            todays.fill_in(commit)
        # PyTorch builds an extension in a folder of its name, where two sides would load one build.
        own_builds = {"TORCH_EXTENSIONS_DIR": str(scratch / "torch")}
        place = self._place(worktree, relocated_variables(root, worktree) | own_builds)
        place.folder.mkdir(parents=True, exist_ok=True)
        self._build(place)
        if isinstance(self.benchmarks, Tests):
            todays.copy_pytest_settings()
            # In benchtrail's own checkout, the harness needs today's timer.
            for package in _OUR_PACKAGES if self.benchmarks.ours else ():
                shutil.rmtree(worktree / package, ignore_errors=True)
                shutil.copytree(root / package, worktree / package)
        benchmarks = self.benchmarks
        if not isinstance(benchmarks, Command):
            words = tuple(relocated(word, root, worktree) for word in benchmarks.arguments)
            benchmarks = replace(benchmarks, arguments=words)
        return Side(commit[:7], worktree, place, benchmarks, self.selection.time_limit, todays)

    def _place(self, tree: Path, variables: dict[str, str]) -> Place:
        """The current folder's counterpart in a tree, whose code beats any installed copy."""
        root = self.repository.root
        ours = {"CHECKOUT": root, "WORKTREE": tree, "STARTUP": STARTUP}
        return Place(
            tree / Path.cwd().resolve().relative_to(root),
            import_first=(STARTUP, tree / "src", tree),
            variables=variables | {f"BENCHTRAIL_{name}": str(path) for name, path in ours.items()},
        )

    def _build(self, place: Place) -> None:
        if self.selection.build:
            run_shell("the build", self.selection.build, place)


def choose_recipe(repository: Repository, selection: Selection) -> Recipe:
    """Raises an error for a selection that would measure the same code at every commit."""
    for flag, line in (("--build", selection.build), ("--command", selection.command)):
        refuse_todays_code(flag, line or "", repository)
    if selection.command is not None:
        if selection.script:
            raise BenchtrailError("--script has no meaning with --command", hint="Leave one out.")
        words = [*selection.words, *selection.after_dashes]
        return Recipe(
            repository,
            choose_command(selection.command, selection.tool, selection.table, words),
            selection,
        )
    if selection.tool.lower() not in ("auto", "pytest"):
        raise BenchtrailError(
            f"--tool {selection.tool} reads what --command writes, and there is no --command",
            hint="Add --command, or leave out --tool to run pytest.",
        )
    benchmarks = selection.in_python(repository.root)
    if isinstance(benchmarks, Script):
        return Recipe(repository, benchmarks, selection)
    if benchmarks.ours not in (None, repository.root):
        raise BenchtrailError(
            f"{repository.root}: found no benchmarks of this project, and the bundled suites "
            "would measure the same code at every commit",
            hint="Name your benchmarks' folder, here or as `paths` in the settings.",
        )
    # Other tests cost time at each commit, and say nothing of speed.
    arguments = (*benchmarks.arguments, "--benchmark-only")
    return Recipe(repository, replace(benchmarks, arguments=arguments), selection)


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Make an error say which commit it arose at."""
    try:
        yield
    except BenchtrailError as error:
        raise BenchtrailError(f"{name}: {error.message}", hint=error.hint) from error
