"""Measuring a past commit: check it out, lay today's benchmarks over it, build it, run them."""

import shutil
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from benchtrail import console
from benchtrail.git.repository import Repository
from benchtrail.git.worktree import check_out
from benchtrail.measure.benchmarks import Benchmarks, choose_benchmarks
from benchtrail.measure.command import Command, choose_command, run_shell
from benchtrail.measure.processes import Place, scratch_folder
from benchtrail.measure.pytest_run import run_pytest
from benchtrail.measure.todays_files import TodaysFiles
from site_gen.errors import BenchtrailError
from site_gen.model import Origin, Results

_STARTUP = Path(__file__).with_name("startup")


@dataclass(frozen=True)
class Prepared:
    """A commit or the working tree, built and ready to be measured any number of times."""

    name: str
    place: Place
    benchmarks: Benchmarks | Command
    may_fail: bool = True
    """Today's tests need not all pass at an old commit."""

    def measure(self, only: Collection[str] | None = None) -> Results:
        """`only` saves time where it can: a command measures all that it does."""
        with blaming(self.name):
            if isinstance(self.benchmarks, Command):
                results = self.benchmarks.measure(self.place)
            else:
                results = self._run_pytest(self.benchmarks, only)
        # To the tool, today's benchmark files made the worktree look dirty.
        return msgspec.structs.replace(results, origin=Origin(dirty=False))

    def _run_pytest(self, benchmarks: Benchmarks, only: Collection[str] | None) -> Results:
        measured = run_pytest(benchmarks, self.place, only=only, quiet=True)
        if not self.may_fail:
            measured.refuse_trouble("Mend that first, or leave it out with -k.")
        if measured.trouble:
            console.warn(f"{self.name}: {measured.trouble}. The rest were measured.")
        return measured.read()


@dataclass(frozen=True)
class Recipe:
    """How to measure any commit of a repository."""

    repository: Repository
    benchmarks: Benchmarks | Command
    build: str | None

    @contextmanager
    def prepare(self, commit: str) -> Iterator[Prepared]:
        """In a worktree that is gone afterwards."""
        with scratch_folder() as scratch:
            with blaming(commit[:7]):
                place = self._fill(scratch / self.repository.root.name, commit)
            yield Prepared(commit[:7], place, self.benchmarks)

    def prepare_working_tree(self) -> Prepared:
        place = Place(import_first=_sources(self.repository.root))
        prepared = Prepared("the working tree", place, self.benchmarks, may_fail=False)
        with blaming(prepared.name):
            self._build(place)
        return prepared

    def describe(self, commit: str) -> str:
        found = self.repository.commit(commit)
        return f"{commit[:7]} ({found.subject})" if found else commit[:7]

    def _fill(self, worktree: Path, commit: str) -> Place:
        root = self.repository.root
        place = Place(
            worktree / Path.cwd().resolve().relative_to(root),
            import_first=(_STARTUP, *_sources(worktree)),
            variables={"BENCHTRAIL_CHECKOUT": str(root), "BENCHTRAIL_WORKTREE": str(worktree)},
        )
        check_out(self.repository, commit, worktree)
        place.folder.mkdir(parents=True, exist_ok=True)
        files = TodaysFiles(self.repository, self.benchmarks.paths)
        files.copy_benchmarks(worktree)
        self._build(place)
        if isinstance(self.benchmarks, Benchmarks):
            files.copy_pytest_settings(worktree)
            if self.benchmarks.ours:  # In benchtrail's own checkout, today's timer is wanted too.
                shutil.copytree(root / "benchtrail", worktree / "benchtrail", dirs_exist_ok=True)
        return place

    def _build(self, place: Place) -> None:
        if self.build:
            run_shell("the build", self.build, place)


def choose_recipe(
    repository: Repository,
    words: Sequence[str],
    configured: Sequence[str],
    build: str | None,
    command: str | None = None,
    tool: str = "auto",
) -> Recipe:
    if command is not None:
        return Recipe(repository, choose_command(command, tool, words), build)
    if tool.lower() not in ("auto", "pytest"):
        raise BenchtrailError(
            f"--tool {tool} reads what --command writes, and there is no --command",
            hint="Add --command, or leave out --tool to run pytest.",
        )
    benchmarks = choose_benchmarks(words, configured, repository.root)
    if benchmarks.ours not in (None, repository.root):
        raise BenchtrailError(
            f"{repository.root}: found no benchmarks of this project, and the bundled suites "
            "would measure the same code at every commit",
            hint="Name your benchmarks' folder, here or as `paths` in the settings.",
        )
    # Today's other tests say nothing about an old commit.
    arguments = (*benchmarks.arguments, "--benchmark-only")
    return Recipe(repository, replace(benchmarks, arguments=arguments), build)


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Make an error say which commit it arose at."""
    try:
        yield
    except BenchtrailError as error:
        raise BenchtrailError(f"{name}: {error.message}", hint=error.hint) from error


def _sources(root: Path) -> tuple[Path, ...]:
    """Ahead of any installed copy of the project."""
    return (root / "src", root)
