"""Subprocesses and their scratch folders, neither of which outlives an interruption."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from benchtrail import console

_TAIL_LINES = 15
_TAIL_BYTES = 8192


@dataclass(frozen=True)
class Finished:
    status: int
    tail: Sequence[str] = ()
    """The last lines of output, if it was held back."""

    def show_tail(self) -> None:
        for line in self.tail:
            console.note(f"  | {line}")

    @property
    def ending(self) -> str:
        if self.status < 0:
            return f"was ended by signal {-self.status} ({signal.strsignal(-self.status)})"
        return f"exited with status {self.status}"


@dataclass(frozen=True)
class Place:
    """Where processes start, and with what."""

    folder: Path = field(default_factory=Path.cwd)
    import_first: Sequence[Path] = ()
    variables: Mapping[str, str] = field(default_factory=dict)

    def run(self, command: str | Sequence[str], *, quiet: bool) -> Finished:
        """A string is for the shell. Output is progress, so it goes to stderr unless `quiet`."""
        with TemporaryFile() as log:
            status = subprocess.call(
                command,
                shell=isinstance(command, str),
                cwd=self.folder,
                env=self._environment(),
                stdin=subprocess.DEVNULL if quiet else None,
                stdout=log if quiet else sys.stderr,
                stderr=subprocess.STDOUT,
            )
            log.seek(max(0, log.seek(0, os.SEEK_END) - _TAIL_BYTES))
            return Finished(status, log.read().decode(errors="replace").splitlines()[-_TAIL_LINES:])

    def _environment(self) -> dict[str, str]:
        search = [*map(str, self.import_first), os.environ.get("PYTHONPATH")]
        return {
            **os.environ,
            **self.variables,
            "PWD": str(self.folder),
            "PYTHONPATH": os.pathsep.join(filter(None, search)),
        }


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="benchtrail-", ignore_cleanup_errors=True) as folder:
        yield Path(folder).resolve()
