"""Today's benchmark files, laid over a past commit, so that only the code under test differs."""

import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from benchtrail.git.repository import Repository
from benchtrail.git.worktree import files_in
from benchtrail.measure.benchmarks import PYTEST_SETTINGS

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
