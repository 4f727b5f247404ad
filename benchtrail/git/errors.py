"""Why a fetch or a push failed, and whether another try could succeed."""

import re
import textwrap

from benchtrail.git.repository import Outcome
from benchtrail.retry import TransientError
from site_gen.errors import BenchtrailError


class DeniedError(BenchtrailError):
    """The credentials may not do this."""


_LONGEST_QUOTE = 1500  # Characters. Git may have a line for each file.
_DENIED = "permission is denied"
_PERMANENT_ERRORS = (
    (
        r"error: GH001|exceeds .*(size|limit)|too large|HTTP 413|returned error: 413",
        "a file is too large",
        "Raise the server's limit, or spread the suites over several folders with --dir.",
    ),
    (
        r"GH006|GH013|protected branch|rule violation",
        "the branch is protected",
        "Let this token bypass the branch's rules, or choose another with --pages-branch.",
    ),
    (
        r"(permission|access) denied|denied to|insufficient permission|not granted"
        r"|read.only|returned error: 40[13]|authentication failed|could not read (user|password)"
        r"|unable to create temporary|(?<!shallow update )not allowed",
        _DENIED,
        "On GitHub, give the job `permissions: contents: write`; a fork's pull request can't have "
        "that, and another repository needs a token of its own.",
    ),
    (
        r"repository not found|does not appear to be a git repository",
        "there is no such repository, or it is hidden from these credentials",
        "Check --remote, and that the token may read it.",
    ),
    (
        r"refusing to update checked out branch",
        "the branch is checked out there",
        "Publish to a bare repository, or switch that one to another branch.",
    ),
    (r"declined", "the server declined it", "Do as the server says."),
)


def failure(doing: str, outcome: Outcome) -> BenchtrailError:
    """The error to raise for a failed fetch or push. `doing` is like `push origin/gh-pages`."""
    lines = [line for line in outcome.errors.splitlines() if not line.startswith(("hint:", "To "))]
    said = " ".join(" ".join(lines).split()).rstrip(".")
    without_names = re.sub(r" '[^']*'", "", said)
    said = textwrap.shorten(said, _LONGEST_QUOTE)
    for pattern, cause, remedy in _PERMANENT_ERRORS:
        if re.search(pattern, without_names, re.IGNORECASE):
            kind = DeniedError if cause == _DENIED else BenchtrailError
            return kind(f"can't {doing}: {cause} ({said})", hint=remedy)
    return TransientError(
        f"can't {doing}: {said}", hint="Check the remote and the connection, then try again."
    )
