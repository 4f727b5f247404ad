"""Makes Python import a worktree's code wherever it would have imported the checkout's.

Every Python that measures a past commit runs this at start-up, as its folder is on PYTHONPATH.
It works on where a module is found, so it covers each kind of editable install. A user's command
may start any Python, so this needs only the standard library.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType


class Redirect:
    def __init__(self, checkout: Path, worktree: Path) -> None:
        self._checkout = checkout
        self._worktree = worktree

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        finders = (f for f in sys.meta_path if f is not self and hasattr(f, "find_spec"))
        spec = next(filter(None, (f.find_spec(name, path, target) for f in finders)), None)
        if spec is None or not spec.has_location or not spec.origin:
            return spec  # A namespace package's members come by here too.
        found = Path(spec.origin).resolve()
        if not self._is_todays(found):
            return spec
        folder = (self._worktree / found.relative_to(self._checkout)).parent
        is_package = spec.submodule_search_locations is not None
        if past := PathFinder.find_spec(name, [str(folder.parent if is_package else folder)]):
            return past
        raise ModuleNotFoundError(f"No module named {name!r} at this commit", name=name)

    def _is_todays(self, file: Path) -> bool:
        if self._checkout not in file.parents or self._worktree in file.parents:
            return False
        # An environment may lie inside the checkout, but what is installed there is not its code.
        installed = "site-packages" in file.relative_to(self._checkout).parts
        return not installed and Path(os.__file__).resolve().parent not in file.parents


def _run_the_hidden_sitecustomize() -> None:
    elsewhere = [folder for folder in sys.path if Path(folder) != Path(__file__).parent]
    spec = PathFinder.find_spec("sitecustomize", elsewhere)
    if spec and spec.loader:
        spec.loader.exec_module(module_from_spec(spec))


if __name__ == "sitecustomize":
    _run_the_hidden_sitecustomize()
    _folders = (Path(os.environ[f"BENCHTRAIL_{name}"]) for name in ("CHECKOUT", "WORKTREE"))
    sys.meta_path.insert(0, Redirect(*_folders))
