"""The one retry loop: for lost races, failing servers and rate limits."""

import random
import time
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from benchtrail import console
from site_gen.errors import BenchtrailError

Result = TypeVar("Result")

_RACE_SECONDS = 60 * 60  # Others are getting through meanwhile, so the crowd does thin out.
_RATE_LIMIT_SECONDS = 15 * 60
_TRIES_WITHOUT_PROGRESS = 4
_SHORTEST_TRY_SECONDS = 0.5
_LONGEST_WAIT_SECONDS = 240  # So that a hundred waiting jobs leave gaps for one to get through.
_FIRST_RATE_LIMIT_SECONDS = 60  # What GitHub asks for when it names no time.


class TransientError(BenchtrailError):
    """A failure that may pass: a lost race, a dropped connection, a busy server."""


class RateLimitError(TransientError):
    """The server asks for a pause: of so many `seconds`, or None if it does not say."""

    def __init__(self, message: str, seconds: float | None) -> None:
        super().__init__(message, hint="Run the job again later.")
        self.seconds = seconds


def retry(attempt: Callable[[], Result], tip: Callable[[], str | None] = lambda: None) -> Result:
    """Call `attempt` until it raises no `TransientError`, and return its result.

    A failure after which the branch's `tip` has moved was a lost race, whatever git calls it.
    Races are retried for an hour, rate limits for a quarter, and other failures a few times.
    """
    deadline = time.monotonic() + _RACE_SECONDS
    failures: Counter[str | None] = Counter()
    pauses: list[float] = []
    while True:
        started = time.monotonic()
        try:
            return attempt()
        except RateLimitError as error:
            wait = error.seconds or _FIRST_RATE_LIMIT_SECONDS << len(pauses)
            pauses.append(wait)
            if sum(pauses) > _RATE_LIMIT_SECONDS:
                error.message += f", which holds for another {wait / 60:.0f} min"
                raise
            console.note(f"Waiting {wait:.0f} s for the server's rate limit.")
        except TransientError:
            failures[tip()] += 1
            if failures[tip()] == _TRIES_WITHOUT_PROGRESS or time.monotonic() > deadline:
                raise
            # Exponential backoff with jitter. A try's duration tells how crowded the server is.
            duration = max(time.monotonic() - started, _SHORTEST_TRY_SECONDS)
            wait = random.uniform(0, min(_LONGEST_WAIT_SECONDS, duration * 2 ** failures.total()))
            console.note(f"That did not go through; trying again in {wait:.1f} s.")
        time.sleep(wait)
