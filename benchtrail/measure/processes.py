"""Subprocesses and scratch folders, neither of which outlives benchtrail."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

from benchtrail import console

_TAIL_LINES = 15
_TAIL_BYTES = 8192
_SECONDS_TO_OBEY = 2  # Between SIGTERM, which `docker run` or `srun` pass on, and SIGKILL.

# Reads a process group's id, and ends that group once its input closes, which happens even if
# benchtrail gets SIGKILL.
_WATCHDOG = (
    "read group || exit; read _; "
    f"kill -s TERM -- -$group && sleep {_SECONDS_TO_OBEY} && kill -s KILL -- -$group"
)


@dataclass(frozen=True)
class Place:
    """The folder and environment in which processes start."""

    folder: Path = field(default_factory=Path.cwd)
    import_first: Sequence[Path] = ()
    variables: Mapping[str, str] = field(default_factory=dict)

    def environment(self) -> dict[str, str]:
        search = [*map(str, self.import_first), os.environ.get("PYTHONPATH")]
        return {
            **os.environ,
            **self.variables,
            "PWD": str(self.folder),
            "PYTHONPATH": os.pathsep.join(filter(None, search)),
        }


@dataclass(frozen=True)
class Process:
    popen: subprocess.Popen[bytes]
    log: IO[bytes]
    """Its output, if that is held back."""

    def wait(self, seconds: float | None) -> int | None:
        """The exit status, or None if it is still running after that long."""
        with suppress(subprocess.TimeoutExpired):
            self.popen.wait(seconds)
        return self.popen.returncode

    def tail(self) -> list[str]:
        """The last lines of the log."""
        self.log.seek(max(0, self.log.seek(0, os.SEEK_END) - _TAIL_BYTES))
        return self.log.read().decode(errors="replace").splitlines()[-_TAIL_LINES:]


@contextmanager
def start(
    command: str | Sequence[str],
    place: Place,
    *,
    output: IO[str] | None = None,
    stdin: int | None = subprocess.DEVNULL,
) -> Iterator[Process]:
    """Start a process, and end it with all its descendants if it has not succeeded by the end of
    the block. A string is for the shell. Without `output`, what it prints goes to its log."""
    with ExitStack() as stack:
        log = stack.enter_context(TemporaryFile("a+b"))
        watchdog = None if sys.platform == "win32" else stack.enter_context(_start_watchdog())
        popen = subprocess.Popen(
            command,
            shell=isinstance(command, str),
            bufsize=0,
            cwd=place.folder,
            env=place.environment(),
            stdin=stdin,
            stdout=output or log,
            stderr=sys.stderr if output else log,
            start_new_session=True,  # So that one signal reaches its descendants too.
            # The child reports itself, so there is no moment at which it runs unwatched.
            preexec_fn=partial(_report_to, watchdog) if watchdog else None,
        )
        if popen.stdin:
            stack.enter_context(popen.stdin)
        process = Process(popen, log)
        try:
            yield process
        finally:
            if popen.poll() != 0:
                _end(process)
            if watchdog:
                watchdog.kill()


def describe_exit(status: int) -> str:
    """`exited with status 3`, `was ended by signal 11 (Segmentation fault)`."""
    if status < 0:
        return f"was ended by signal {-status} ({signal.strsignal(-status)})"
    return f"exited with status {status}"


def describe_timeout(seconds: float) -> str:
    return f"was stopped at the time limit of {seconds:g} s"


def show_output(lines: Sequence[str]) -> None:
    for line in lines:
        console.note(f"  | {line}")


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="benchtrail-", ignore_cleanup_errors=True) as folder:
        yield Path(folder).resolve()


def _start_watchdog() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        ["/bin/sh", "-c", _WATCHDOG],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )


def _report_to(watchdog: subprocess.Popen[bytes]) -> None:
    assert watchdog.stdin
    os.write(watchdog.stdin.fileno(), b"%d\n" % os.getpid())


def _end(process: Process) -> None:
    if sys.platform == "win32":
        subprocess.run(
            ["taskkill", "/t", "/f", "/pid", str(process.popen.pid)], capture_output=True
        )
        return
    for number in (signal.SIGTERM, signal.SIGKILL):
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.popen.pid, number)
        process.wait(_SECONDS_TO_OBEY)
