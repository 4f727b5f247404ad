"""Moving the oldest entries of a grown `data.js` to immutable files under `archive/`."""

import heapq
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from site_gen.errors import BenchtrailError
from site_gen.files import MIB, replace_file
from site_gen.history.codec import FORMAT_VERSION, KEY, Outline, check_version, decode_notes
from site_gen.history.document import RESTORE_HINT, Document

ROLL_OVER_PAST = 40 * MIB
KEEP = 20 * MIB
_FILE_SIZE = 40 * MIB  # GitHub warns of files past 50 MiB.


class ArchiveFile(Struct, frozen=True):
    file: Annotated[str, Meta(pattern=r"^archive/\w[\w.-]*\Z")]
    entries: int
    digests: str
    """Space-separated, so that `record` finds a duplicate without opening the file."""


class _Index(Struct):
    archive: list[ArchiveFile] = []


def archive_files(document: Document, label: str) -> list[ArchiveFile]:
    """The files that a history names, oldest first."""
    ours = document.members.get(KEY, Raw(b"{}"))
    try:
        check_version(ours, label)
        return msgspec.json.decode(ours, type=_Index).archive
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BenchtrailError(f"{label}: malformed `{KEY}`: {error}", hint=RESTORE_HINT) from error


def name_archive_files(document: Document, added: list[ArchiveFile]) -> None:
    """Set our top-level key, keeping whatever else it holds."""
    ours = msgspec.json.decode(document.members.get(KEY, b"{}"))
    ours["version"] = FORMAT_VERSION
    if added:
        ours["archive"] = [*ours.get("archive", []), *msgspec.to_builtins(added)]
    document.put(KEY, ours)


def roll_over(
    document: Document, outlines: dict[str, list[Outline]], path: Path, first_number: int
) -> list[ArchiveFile]:
    """If the document is too large, write its oldest entries out and drop them from it."""
    size = document.size
    if size <= ROLL_OVER_PAST or not document.prefixed:
        return []
    written = []
    moved = dict.fromkeys(document.suites, 0)
    for number, batch in enumerate(_batches(document, outlines, size), start=first_number):
        part, digests = Document(), []
        for suite, position in batch:
            part.suites.setdefault(suite, []).append(document.suites[suite][position])
            moved[suite] += 1
            if notes := decode_notes(outlines[suite][position], str(path)):
                digests.append(notes.digest)
        name = _write_part(part, path.parent, number)
        written.append(ArchiveFile(name, len(batch), " ".join(digests)))
    for suite, count in moved.items():
        del document.suites[suite][:count]
    return written


def _batches(
    document: Document, outlines: dict[str, list[Outline]], size: int
) -> Iterator[list[tuple[str, int]]]:
    """The suites and positions of the entries to move, oldest first, a list for each file."""
    batch: list[tuple[str, int]] = []
    batch_size = 0
    for _, suite, position in heapq.merge(*(_movable(*suite) for suite in outlines.items())):
        length = len(document.suites[suite][position])
        if size <= KEEP:
            break
        if batch and batch_size + length > _FILE_SIZE:
            yield batch
            batch, batch_size = [], 0
        batch.append((suite, position))
        batch_size += length
        size -= length
    if batch:
        yield batch


def _movable(suite: str, outlines: list[Outline]) -> Iterator[tuple[int, str, int]]:
    """A suite's entries before its newest run, each with its date."""
    stop = len(outlines)
    while stop and outlines[stop - 1].commit_id == outlines[-1].commit_id:
        stop -= 1
    return ((outlines[position].milliseconds or 0, suite, position) for position in range(stop))


def _write_part(part: Document, folder: Path, number: int) -> str:
    part.put(KEY, {"version": FORMAT_VERSION})
    checksum = 0
    for piece in part.pieces():
        checksum = zlib.crc32(piece, checksum)
    # The checksum keeps a new file from replacing one that another copy of data.js names.
    # Git looks for deltas among names that end alike, so with this ending the move costs nothing.
    name = f"archive/{number:04d}-{checksum:08x}-data.js"
    replace_file(folder / name, part.pieces())
    return name
