"""Reading files within a limit, and replacing them in one step."""

import gzip
import os
import shutil
import zlib
from collections.abc import Iterable
from pathlib import Path

from site_gen.errors import BenchtrailError

MIB = 2**20


def read_bounded(path: Path, limit: int) -> bytes:
    """The file's bytes, unpacked if its name ends in `.gz`. More than `limit` is refused."""
    try:
        check_size(str(path), path.stat().st_size, limit)
        if path.suffix.lower() == ".gz":
            return _unpack(path, limit)
        with path.open("rb") as file:
            data = file.read(limit + 1)  # A pipe has no size to check beforehand.
        check_size(str(path), len(data), limit)
    except (OSError, EOFError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise BenchtrailError(
            f"{path}: can't be read: {reason}", hint="Check the path, and that the file is whole."
        ) from error
    return data


def _unpack(path: Path, limit: int) -> bytes:
    with gzip.open(path) as file:
        # Seeking discards what it unpacks, so a bomb is refused without being held in memory.
        check_size(f"{path}, unpacked", file.seek(limit + 1), limit)
        file.rewind()
        return file.read()


def check_size(label: str, size: int, limit: int) -> None:
    if size > limit:
        raise BenchtrailError(
            f"{label}: larger than the limit of {limit // MIB} MiB",
            hint="Check that it is the right file, or split it.",
        )


def replace_file(path: Path, pieces: Iterable[bytes | memoryview]) -> None:
    """Write, sync and rename into place: whatever happens, the file is the old or the new one.

    Writers of one path must not overlap. They share a scratch name, so a killed one leaves
    nothing that the next does not clear away.
    """
    scratch = path.with_name(f".{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with scratch.open("wb") as file:
                file.writelines(pieces)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                shutil.copymode(path, scratch)
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)
        _sync_folder(path.parent)
    except OSError as error:
        raise BenchtrailError(
            f"{path}: can't be written: {error.strerror}",
            hint="It is left as it was. Check the free space and permissions, then try again.",
        ) from error


def _sync_folder(folder: Path) -> None:
    if os.name != "posix":  # Windows can't open a folder, and journals the rename itself.
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
