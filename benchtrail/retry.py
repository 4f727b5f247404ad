"""Trying again while others are publishing, or the server is unwell."""

import random
import time
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from benchtrail import console
from benchtrail.git.errors import TransientError

Done = TypeVar("Done")

RETRY_SECONDS = 15 * 60
"""Seconds."""

_TRIES_WITHOUT_NEWS = 4
_SHORTEST_TRY, _LONGEST_WAIT = 0.5, 60


def retry(attempt: Callable[[], Done], tip: Callable[[], str | None] = lambda: None) -> Done:
    """Repeat an attempt that ends in a `TransientError`.

    A race was lost only if the branch's `tip` has moved, whatever git's words for it. That goes on
    for as long as `RETRY_SECONDS` lasts; any other failure is given a few tries.
    """
    deadline = time.monotonic() + RETRY_SECONDS
    failures: Counter[str | None] = Counter()
    while True:
        started = time.monotonic()
        try:
            return attempt()
        except TransientError:
            failures[tip()] += 1
            if failures[tip()] == _TRIES_WITHOUT_NEWS or time.monotonic() > deadline:
                raise
        # A try's duration tells how crowded it is, so the waits scale with it.
        duration = max(time.monotonic() - started, _SHORTEST_TRY)
        wait = random.uniform(0, min(_LONGEST_WAIT, duration * 2 ** failures.total()))
        console.note(f"That did not go through; trying again in {wait:.1f} s.")
        time.sleep(wait)
