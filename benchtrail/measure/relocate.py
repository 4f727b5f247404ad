"""Pointing arguments and variables at a commit's files, where they name the checkout's."""

import os
import re
from pathlib import Path

_ABSOLUTE = re.compile(r"(?<![^=:])/[^:]+")  # A whole word, an option's value or a list's item.
_BUILDS_ARE_FOUND_BY = ("PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")


def relocated(text: str, checkout: Path, worktree: Path, *, both: bool = False) -> str:
    """The text with each absolute path into the checkout moved to the worktree, if that has it.

    With `both`, the worktree's comes before the checkout's in a list, as a build may yet make it.
    """

    def move(found: re.Match[str]) -> str:
        path = Path(os.path.realpath(found[0]))
        if not path.is_relative_to(checkout) or path.is_relative_to(worktree):
            return found[0]
        twin = worktree / path.relative_to(checkout)
        if both:
            return f"{twin}{os.pathsep}{found[0]}"
        return str(twin) if os.path.exists(twin) else found[0]  # noqa: PTH110 (any text)

    return _ABSOLUTE.sub(move, text)


def relocated_variables(checkout: Path, worktree: Path) -> dict[str, str]:
    """This process's variables, for one that measures in the worktree."""
    return {
        name: relocated(value, checkout, worktree, both=name in _BUILDS_ARE_FOUND_BY)
        for name, value in os.environ.items()
        if name != "HOME"
    }
