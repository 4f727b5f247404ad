"""Showing progress through a history, where it is large enough to keep someone waiting."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from site_gen.model import Entry

Progress = Callable[[Sequence[Any], str], Iterable[Any]]
"""Yields the items, while it shows what is being done."""

_LONG_WORK = 400_000
"""So many measurements take several seconds."""


def silently(items: Sequence[Any], _doing: str) -> Iterable[Any]:
    return items


def if_long(progress: Progress, entries: Sequence[Entry]) -> Progress:
    """The work is estimated from each suite's newest entry."""
    counts = Counter(entry.suite for entry in entries)
    newest = {entry.suite: entry for entry in entries}
    work = sum(counts[suite] for suite, entry in newest.items() for _ in entry.measurements)
    return progress if work >= _LONG_WORK else silently
