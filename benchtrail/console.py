"""Reports on stdout; progress, notes and warnings on stderr.

Users' text in a note can't drive a terminal or a CI runner. A reader that has gone, or a log that
is full, changes no exit status.
"""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TextIO, TypeVar

from site_gen.plain_text import plain_line

Item = TypeVar("Item")

_LOG_LINES = 10


def output(text: str) -> None:
    with standard_output() as stream:
        stream.write(text)


@contextmanager
def standard_output() -> Iterator[TextIO]:
    """Stdout, for a block that ends quietly if the reader closes the pipe, as `head` does."""
    try:
        yield sys.stdout
        sys.stdout.flush()
    except OSError as error:
        _discard(sys.stdout)
        if not isinstance(error, BrokenPipeError):
            raise


def note(message: str) -> None:
    try:
        print(plain_line(message), file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Python flushes its streams on leaving, and would fail again there."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def warn(message: str) -> None:
    note(f"warning: {message}")


def progress(items: Sequence[Item], doing: str) -> Iterator[Item]:
    """Yield the items, with a bar on a terminal and a few lines in a log. `doing` is our text."""
    if sys.stderr.isatty():
        yield from _with_bar(items, doing)
        return
    stride = max(1, len(items) // _LOG_LINES)
    for done, item in enumerate(items):
        if done % stride == 0:
            note(f"{doing}: {done + 1} of {len(items)}")
        yield item


def _with_bar(items: Sequence[Item], doing: str) -> Iterator[Item]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, SpinnerColumn, TimeElapsedColumn

    # One item may be all the work, so the spinner and the clock show that it goes on.
    columns = SpinnerColumn(), doing, BarColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        yield from bar.track(items)
