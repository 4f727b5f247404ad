"""Commit order: stored parents first, then committer time, then arrival."""

import heapq
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from site_gen.model import Entry


def commit_order(suite: Sequence[Entry]) -> dict[str, int]:
    """The position of each commit that the entries name."""
    priority: dict[str, tuple[float, int, str]] = {}
    for arrival, entry in enumerate(suite):
        priority.setdefault(entry.commit.id, (_seconds(entry), arrival, entry.commit.id))
    waits_for = _predecessors(suite)
    followers = defaultdict(list)
    for commit, earlier in waits_for.items():
        for predecessor in earlier:
            followers[predecessor].append(commit)

    ready = sorted(key for commit, key in priority.items() if not waits_for[commit])
    # Where parents and imported order contradict each other, time breaks the deadlock.
    by_time = iter(sorted(priority.values()))
    position: dict[str, int] = {}
    while len(position) < len(priority):
        *_, commit = heapq.heappop(ready) if ready else next(by_time)
        if commit in position:
            continue
        position[commit] = len(position)
        for follower in followers[commit]:
            waits_for[follower].discard(commit)
            if not waits_for[follower]:
                heapq.heappush(ready, priority[follower])
    return position


def _seconds(entry: Entry) -> float:
    committed = entry.commit.committed
    return entry.date / 1000 if committed is None else committed


def _predecessors(suite: Sequence[Entry]) -> dict[str, set[str]]:
    waits_for: dict[str, set[str]] = {entry.commit.id: set() for entry in suite}
    for entry in suite:
        waits_for[entry.commit.id].update(p for p in entry.commit.parents if p in waits_for)
    imported = dict.fromkeys(entry.commit.id for entry in suite if entry.imported)
    for earlier, later in pairwise(imported):
        waits_for[later].add(earlier)
    return waits_for
