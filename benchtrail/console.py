"""Progress, notes and warnings, on stderr. Users' text in them can't drive a terminal or a CI."""

import sys
from collections.abc import Iterator, Sequence
from typing import TypeVar

from site_gen.plain_text import plain_line

Item = TypeVar("Item")

_LOG_LINES = 10


def note(message: str) -> None:
    print(plain_line(message), file=sys.stderr, flush=True)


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
