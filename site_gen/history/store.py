"""Appending entries to a history on disk: locked, once each, and never in place."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock
from msgspec import Raw
from msgspec.structs import replace

from site_gen.errors import BenchtrailError
from site_gen.files import replace_file
from site_gen.history.archive import archive_files, name_archive_files, roll_over
from site_gen.history.decode import (
    Head,
    StoredMeasurements,
    decode_notes,
    split_entry,
    stored_text,
)
from site_gen.history.document import Document, parse_document
from site_gen.history.encode import encode_entry
from site_gen.history.load import OnDisk, entry_label
from site_gen.history.rescale import in_units_of
from site_gen.model import Entry, Measurement
from site_gen.names import likely_renames

_LOCK_SECONDS = 600


@dataclass
class Appended:
    stored: list[Entry] = field(default_factory=list)
    """The entries that were not there already."""
    archive_files: list[str] = field(default_factory=list)
    """New ones, relative to the data file's folder."""
    archived: int = 0
    """How many entries moved to them."""
    renames: dict[str, str] = field(default_factory=dict)
    """Names that seem to have changed since the run before, old to new."""


def append_entries(
    path: Path, entries: Sequence[Entry], repo_url: str = "", *, external: bool = False
) -> Appended:
    """Append to the data file at `path`. Archive files are never read.

    An absent file is created: as plain JSON if it is `external` or named `.json`.
    """
    if path.suffix.lower() == ".gz":
        raise BenchtrailError(f"{path}: a packed history is read-only", hint="Unpack it first.")
    if path.is_symlink():
        path = path.resolve()  # Renaming over a link would cut it.
    with _locked(path):
        document = _open(path, prefixed=not external and path.suffix.lower() != ".json")
        archive = archive_files(document, str(path))
        heads = {suite: list(map(split_entry, raws)) for suite, raws in document.suites.items()}
        known = {digest for part in archive for digest in part.digests.split()}
        known.update(_digests(heads, str(path)))

        appended = Appended()
        for entry in entries:
            if entry.digest not in known:
                known.add(entry.digest or "")
                appended.renames |= _append(document, heads.setdefault(entry.suite, []), entry)
                appended.stored.append(entry)
        if not appended.stored:
            return appended

        document.put("lastUpdate", max(entry.date for entry in appended.stored))
        if not stored_text(document.members.get("repoUrl")):
            document.put("repoUrl", repo_url)
        added = roll_over(document, heads, path, first_number=len(archive) + 1)
        name_archive_files(document, added)
        replace_file(path, document.pieces())
    appended.archive_files = [part.file for part in added]
    appended.archived = sum(part.entries for part in added)
    return appended


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    lock = FileLock(path.with_name(f".{path.name}.lock"), timeout=_LOCK_SECONDS)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except OSError as error:
        raise BenchtrailError(
            f"{path}: can't be locked for writing: {error}",
            hint="Check that its folder is writable, and that no other `record` is stuck.",
        ) from error
    try:
        yield
    finally:
        lock.release()


def _open(path: Path, *, prefixed: bool) -> Document:
    data = OnDisk(path).read(path.name)
    if data is not None:
        return parse_document(data, str(path))
    members = dict.fromkeys(("lastUpdate", "repoUrl", "entries"), Raw(b"null"))
    return Document(members, prefixed=prefixed)


def _digests(heads: dict[str, list[Head]], label: str) -> Iterator[str]:
    for suite, members in heads.items():
        for position, head in enumerate(members):
            if notes := decode_notes(head, entry_label(label, suite, position)):
                yield notes.digest


def _append(document: Document, suite: list[Head], entry: Entry) -> dict[str, str]:
    """Add the entry after those of its suite, and return the renames that it suggests."""
    before = _last_other_run(suite, entry.commit.id)
    raw = encode_entry(replace(entry, measurements=in_units_of(before, entry.measurements)))
    document.suites.setdefault(entry.suite, []).append(raw)
    suite.append(split_entry(raw))
    old, new = {m.name for m in before}, {m.name for m in entry.measurements}
    return likely_renames(old - new, new - old)


def _last_other_run(suite: list[Head], commit: str) -> list[Measurement]:
    measurements: list[Measurement] = []
    other = None
    for head in reversed(suite):
        if other is None and head.commit_id != commit:
            other = head.commit_id
        if other is not None:
            if head.commit_id != other:
                break
            measurements += StoredMeasurements(head.benches)
    return measurements
