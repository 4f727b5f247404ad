"""Measuring a past commit: check it out, lay today's benchmarks over it, build it, run them."""

import re
import shutil
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from benchtrail import console
from benchtrail.git.repository import Repository
from benchtrail.git.worktree import check_out, files_in
from benchtrail.measure.command import Command, choose_command, run_shell
from benchtrail.measure.discovery import PYTEST_SETTINGS, Benchmarks, choose_benchmarks
from benchtrail.measure.processes import Place, scratch_folder
from benchtrail.measure.worker import run_pytest
from site_gen.errors import BenchtrailError
from site_gen.model import Origin, Results

_TEST_FILE = re.compile(r"(test_.*|.*_test|bench_.*|conftest)\.py")
_BENCHMARK_FOLDER = re.compile(r"(.*[-_])?(bench|benches|benchmarks?|tests?|perf)", re.IGNORECASE)


class TodaysFiles:
    """A folder named for benchmarks or tests is taken whole. Any other may hold the code under
    test, so only its test files are."""

    def __init__(self, repository: Repository, paths: Sequence[Path]) -> None:
        self._root = repository.root
        inside = [path.relative_to(self._root) for path in paths if path.is_relative_to(self._root)]
        self._homes = {_home(path) for path in inside}
        self._above = {folder for path in inside for folder in (path, *path.parents)}
        self._files = {path for path in inside if (self._root / path).is_file()}
        for home in self._homes:
            found = (file.relative_to(self._root) for file in files_in(repository, home))
            self._files.update(filter(_is_for_benchmarks, found))

    def copy_benchmarks(self, worktree: Path) -> None:
        for home in self._homes:
            for file in list((worktree / home).rglob("*.py")):
                if _TEST_FILE.fullmatch(file.name):
                    file.unlink()  # It may since have been renamed or removed.
        self._mirror([*self._files, *self._beside_and_above("conftest.py")], worktree)

    def copy_pytest_settings(self, worktree: Path) -> None:
        """These files also say how to build, so they are for after the build."""
        self._mirror(self._beside_and_above(*PYTEST_SETTINGS), worktree)

    def _beside_and_above(self, *names: str) -> Iterator[Path]:
        folders = (path for path in self._above if (self._root / path).is_dir())
        return (folder / name for folder in folders for name in names)

    def _mirror(self, files: Iterable[Path], worktree: Path) -> None:
        for file in files:
            today, past = self._root / file, worktree / file
            if not past.parent.resolve().is_relative_to(worktree):
                continue  # A link leads out of the worktree, perhaps into the checkout.
            past.unlink(missing_ok=True)
            if today.is_file():
                past.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(today, past)


def _home(path: Path) -> Path:
    """The outermost benchmark folder around a path, where its helpers are; else the path."""
    folders = (*reversed(path.parents), path)
    return next((folder for folder in folders if _BENCHMARK_FOLDER.fullmatch(folder.name)), path)


def _is_for_benchmarks(file: Path) -> bool:
    in_their_folder = any(map(_BENCHMARK_FOLDER.fullmatch, file.parent.parts))
    return in_their_folder or _TEST_FILE.fullmatch(file.name) is not None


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
