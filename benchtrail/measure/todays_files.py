"""Which of today's benchmark files a past commit gets: those that it lacks, or on request all."""

import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from benchtrail.git.repository import Repository
from benchtrail.git.worktree import files_in, renamed_since
from benchtrail.measure.discovery import BENCHMARK_FOLDER, PYTEST_SETTINGS

_BENCHMARK_FILE = re.compile(r"(test_.*|.*_test|bench_.*)\.py")
_TEST_FOLDER = re.compile(r"(.*[-_])?tests?", re.IGNORECASE)


class TodaysFiles:
    """Completes one worktree. Paths are relative to the root of the checkout, or of the worktree.

    Beside the benchmarks there are their helpers: each `conftest.py` above them, and the other
    files of a folder that is named for benchmarks or tests. Any other folder may hold the code
    under test, which is never today's.
    """

    def __init__(self, repository: Repository, paths: Sequence[Path], worktree: Path) -> None:
        self.borrowed: set[Path] = set()
        """Today's files, where the commit has none."""
        self.replaced: set[Path] = set()
        """Today's files, where the commit's own were different."""
        self._repository, self._root, self._worktree = repository, repository.root, worktree
        self._paths = [p.relative_to(self._root) for p in paths if p.is_relative_to(self._root)]
        self._homes = {_home(path) for path in self._paths}
        found = {
            file.relative_to(self._root)
            for home in self._homes
            for file in files_in(repository, home)
        }
        asked_for = {file for file in found if any(map(file.is_relative_to, self._paths))}
        self._benchmarks = {file for file in asked_for if _BENCHMARK_FILE.fullmatch(file.name)}
        self._benchmarks |= {path for path in self._paths if (self._root / path).is_file()}
        self._helpers = {file for file in found if _is_helper(file)} - self._benchmarks
        self._helpers |= {folder / "conftest.py" for folder in self._folders_above()}
        self.named = self._benchmarks or asked_for & self._helpers
        """What the paths stand for. A command's folder need hold nothing that looks like a test."""
        self.throughout = False
        """No benchmark is the commit's own."""

    def fill_in(self, commit: str) -> None:
        """Add the benchmarks that the commit lacks and, only then, the helpers that it lacks. A
        file that has since been renamed is the commit's own, under today's name."""
        if all((self._worktree / file).exists() for file in self.named):
            return
        renamed = renamed_since(self._repository, commit)
        for file in self._benchmarks | self._helpers:
            if (self._worktree / file).exists():
                continue
            old = renamed.get(file)
            self._copy(self._worktree / old if old else self._root / file, file)
            if old is None:
                self.borrowed.add(file)
            elif file in self._benchmarks and any(map(old.is_relative_to, self._paths)):
                self._remove(old)  # It would run under both names.
        self.throughout = self.named <= self.borrowed

    def replace_all(self) -> None:
        """Put today's benchmarks and helpers in place of the commit's."""
        self.throughout = True
        files = self._benchmarks | self._helpers
        for home in self._homes:  # Some have since been renamed or removed.
            past = (file.relative_to(self._worktree) for file in (self._worktree / home).rglob("*"))
            files |= {
                f for f in past if _BENCHMARK_FILE.fullmatch(f.name) or f.name == "conftest.py"
            }
        self._mirror(files)

    def copy_pytest_settings(self) -> None:
        """Today's, where the benchmarks all are, or a folder had none. These files also say how
        to build, so this is for after the build."""
        for folder in self._folders_above():
            files = [folder / name for name in PYTEST_SETTINGS]
            if self.throughout or not any((self._worktree / file).exists() for file in files):
                self._mirror(files)

    def _folders_above(self) -> Iterator[Path]:
        above = {folder for path in self._paths for folder in (path, *path.parents)}
        return (folder for folder in above if (self._root / folder).is_dir())

    def _mirror(self, files: Iterable[Path]) -> None:
        for file in files:
            today, past = self._root / file, self._worktree / file
            if not past.is_file():
                self.borrowed.add(file)
            elif today.is_file() and today.read_bytes() != past.read_bytes():
                self.replaced.add(file)
            self._copy(today, file)

    def _copy(self, source: Path, file: Path) -> None:
        if self._remove(file) and source.is_file():
            (self._worktree / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, self._worktree / file)

    def _remove(self, file: Path) -> bool:
        """False if a link leads out of the worktree, perhaps into the checkout."""
        past = self._worktree / file
        if inside := past.parent.resolve().is_relative_to(self._worktree):
            past.unlink(missing_ok=True)
        return inside


def _is_for_benchmarks(folder: str) -> bool:
    return bool(BENCHMARK_FOLDER.fullmatch(folder) or _TEST_FOLDER.fullmatch(folder))


def _home(path: Path) -> Path:
    """The outermost benchmark folder around a path, where its helpers are; else the path."""
    folders = (*reversed(path.parents), path)
    return next((folder for folder in folders if _is_for_benchmarks(folder.name)), path)


def _is_helper(file: Path) -> bool:
    return file.name == "conftest.py" or any(map(_is_for_benchmarks, file.parent.parts))
