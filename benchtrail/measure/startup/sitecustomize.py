"""Makes Python import a worktree's code wherever it would have imported the checkout's.

Every Python that measures a commit, or the working tree beside one, runs this at start-up, as its
folder is on PYTHONPATH. It goes by where a module is found, so it covers each kind of install,
editable or not. A user's command may start any Python, so this needs only the standard library.
"""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType

_PROJECT_NAME = re.compile(
    r"""(?:^\[(?:project|tool\.poetry|metadata)\]|\bsetup\().*?\bname *= *["']?([\w.-]+)""",
    re.DOTALL | re.MULTILINE,
)


class Redirect:
    def __init__(self, checkout: Path, worktree: Path) -> None:
        self._checkout = checkout
        self._worktree = worktree
        self._installed = dict(_installed_from(checkout))
        # An environment may lie inside the checkout, but what is installed there is not its code.
        prefixes = (Path(prefix).resolve() for prefix in (sys.prefix, sys.base_prefix))
        self._apart = [worktree, *(prefix for prefix in prefixes if checkout in prefix.parents)]

    def install(self) -> None:
        sys.path[:] = [str(self._in_worktree(Path(entry).resolve()) or entry) for entry in sys.path]
        sys.meta_path.insert(0, self)

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        finders = (f for f in sys.meta_path if f is not self and hasattr(f, "find_spec"))
        spec = next(filter(None, (f.find_spec(name, path, target) for f in finders)), None)
        if spec is None or not spec.has_location or not spec.origin:
            return spec
        found = Path(spec.origin).resolve()
        if found in self._installed:
            twins = self._sources_of(self._installed[found])
            if not twins and self._worktree == self._checkout:
                return spec  # It is built from the working tree, not a copy of a file there.
        elif twin := self._in_worktree(found):
            twins = [twin]
        else:
            return spec
        depth = 0 if spec.submodule_search_locations is None else 1
        if past := PathFinder.find_spec(name, [str(twin.parents[depth]) for twin in twins]):
            return past
        raise ModuleNotFoundError(f"No module named {name!r} at this commit", name=name)

    def _sources_of(self, installed: str) -> list[Path]:
        """The worktree's files of that name, the outermost first, without builds and installs."""
        found = (path.relative_to(self._worktree) for path in self._worktree.rglob(installed))
        sources = [path for path in found if "site-packages" not in path.parts]
        sources.sort(key=lambda path: (path.parts[0] == "build", len(path.parts)))
        return [self._worktree / path for path in sources]

    def _in_worktree(self, path: Path) -> Path | None:
        """The counterpart of a file or folder of the checkout."""
        if not path.is_relative_to(self._checkout) or any(map(path.is_relative_to, self._apart)):
            return None
        inner = path.relative_to(self._checkout)
        return None if "site-packages" in inner.parts else self._worktree / inner


def _installed_from(checkout: Path) -> Iterator[tuple[Path, str]]:
    """The files that pip built from the checkout, or took from a wheel of the same project, each
    with its name within site-packages."""
    url, projects = checkout.as_uri(), set(_project_names(checkout))
    for folder in (Path(entry).resolve() for entry in sys.path):
        for package in folder.glob("*.dist-info"):
            origin = _text(package / "direct_url.json")
            built_here = '"dir_info"' in origin and (f'"{url}"' in origin or f'"{url}/' in origin)
            if built_here or _normalized(package.name.partition("-")[0]) in projects:
                names = (line.partition(",")[0] for line in _text(package / "RECORD").splitlines())
                yield from ((folder / name, name) for name in names)


def _project_names(checkout: Path) -> Iterator[str]:
    for folder in (checkout, checkout / "python"):
        for file in ("pyproject.toml", "setup.cfg", "setup.py"):
            if found := _PROJECT_NAME.search(_text(folder / file)):
                yield _normalized(found[1])


def _normalized(project: str) -> str:
    return re.sub(r"[-_.]+", "_", project).lower()


def _text(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace") if file.is_file() else ""


def _run_the_hidden_sitecustomize() -> None:
    elsewhere = [folder for folder in sys.path if Path(folder) != Path(__file__).parent]
    spec = PathFinder.find_spec("sitecustomize", elsewhere)
    if spec and spec.loader:
        spec.loader.exec_module(module_from_spec(spec))


if __name__ == "sitecustomize":
    _run_the_hidden_sitecustomize()
    Redirect(*(Path(os.environ[f"BENCHTRAIL_{n}"]) for n in ("CHECKOUT", "WORKTREE"))).install()
