"""Telling a history from other files, so that no output ever replaces one."""

import gzip
import os
import re
import zlib
from pathlib import Path

from site_gen.defaults import DATA_FILE
from site_gen.errors import BenchtrailError
from site_gen.files import read_bounded
from site_gen.history.document import parse_document
from site_gen.history.load import MAX_HISTORY_FILE

_HEAD_BYTES = 4096
_GZIP = b"\x1f\x8b"
_OPENING = re.compile(
    rb'(?m)^\W{0,80}window\.BENCHMARK_DATA|\A\W*\{\s*"(lastUpdate|repoUrl|entries)"\s*:'
)


def opens_as_history(content: bytes) -> bool:
    return bool(_OPENING.search(content[:_HEAD_BYTES]))


def is_history(path: Path) -> bool:
    """Whether a file holds a history or a part of its archive: plain, packed or damaged."""
    if not path.is_file():
        return False
    try:
        with path.open("rb") as file:
            packed = file.peek().startswith(_GZIP)
            head = (gzip.GzipFile(fileobj=file) if packed else file).read(_HEAD_BYTES)
    except (OSError, EOFError, zlib.error):
        return False
    if opens_as_history(head):
        return True
    try:  # JSON that opens with other keys, as after a tool has sorted them.
        return b"{" in head[:8] and bool(parse_document(read_bounded(path, MAX_HISTORY_FILE), ""))
    except BenchtrailError:
        return False


def refuse_history(path: Path, flag: str) -> None:
    """Raise unless the file or folder that `flag` names may be written over."""
    if path.is_dir():
        files = (file for pattern in ("*.js*", "*.gz") for file in path.rglob(pattern))
        found = next(filter(is_history, files), None)
        problem = found and f"that folder holds a history, {found}"
    elif is_history(path) or DATA_FILE in (path.name, Path(os.path.realpath(path)).name):
        problem = "that is a history" if path.exists() else "that name is a history's"
    else:
        problem = None
    if problem:
        raise BenchtrailError(
            f"{flag} {path}: {problem}, and no output may replace one",
            hint="Name another place. To say where the history is, use --data.",
        )
