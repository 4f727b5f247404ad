"""Putting back a history that the pages branch has lost, from our backup ref.

Docs deploys often share that branch, and many of them force-push it or empty it first.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchtrail.git.branch_copy import BranchCopy
from site_gen.history.append import append_entries
from site_gen.history.archive import ARCHIVE, ARCHIVE_NAME, is_altered
from site_gen.history.load import OnDisk, load_history
from site_gen.model import Entry
from site_gen.plain_text import counted, some_of


def restore(copy: BranchCopy, data: Path) -> str | None:
    """Repair the history at `data`, in the copy's working tree. Returns what had been lost."""
    if copy.backup in (None, copy.tip):
        return None
    files = _blobs(copy, copy.backup)
    if data not in files:
        return None
    archive = {
        path: blob
        for path, blob in files.items()
        if path.parent == data.parent / ARCHIVE and ARCHIVE_NAME.fullmatch(path.name)
    }
    if not data.exists():
        _write(copy, {data: files[data], **archive})
        return "the history"

    content = data.read_bytes()
    on_branch = _blobs(copy, copy.tip)
    damaged = {
        path: blob
        for path, blob in archive.items()
        if on_branch.get(path) != blob
        and path.name.encode() in content
        and (not path.exists() or is_altered(path.name, path.read_bytes()))
    }
    _write(copy, damaged)
    if on_branch.get(data) != files[data]:
        backup = {data: files[data], **archive}
        if count := _undo_rollback(copy, data, backup):
            return counted(count, "entry", "entries")
    return some_of([path.name for path in damaged]) or None


def _blobs(copy: BranchCopy, commit: str | None) -> dict[Path, str]:
    return {copy.files / path: blob for path, (_, blob) in copy.listing(commit).items()}


def _undo_rollback(copy: BranchCopy, data: Path, backup: dict[Path, str]) -> int:
    """If a force-push or a deletion led to an older or a fresh `data.js`, join the backup's.

    What an ordinary edit removed stays removed. Returns how many entries came back.
    """
    if not copy.has_lost(data.relative_to(copy.files).as_posix()):
        return 0
    on_branch = load_history(OnDisk(data))
    with TemporaryDirectory(prefix="benchtrail-") as folder:
        _write(copy, {folder / path.relative_to(data.parent): b for path, b in backup.items()})
        saved = set(map(_identity, load_history(OnDisk(Path(folder, data.name))).entries))
    lost = saved.difference(map(_identity, on_branch.entries))
    if lost:
        _write(copy, backup)
        append_entries(data, [e for e in on_branch.entries if _identity(e) not in saved])
    return len(lost)


def _identity(entry: Entry) -> object:
    return entry.digest or (entry.suite, entry.commit.id, entry.date)


def _write(copy: BranchCopy, blobs: dict[Path, str]) -> None:
    for path, blob in blobs.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(copy.read(blob))
