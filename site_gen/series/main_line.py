"""Which of a suite's commits make the trend, and in what order commits come.

Both follow from the ancestry that `record` and `publish` stored. A commit that it does not list,
as one recorded in a shallow clone, goes by its entries' labels and by its time.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from site_gen.model import USUAL_MAIN_BRANCHES, Ancestry, Entry, Provenance
from site_gen.plain_text import some_of
from site_gen.settings import Settings


def ancestry_of(suite: Sequence[Entry], settings: Settings) -> Ancestry | None:
    """The suite's stored ancestry, unless it is of another branch than the settings name."""
    ancestry = next((entry.ancestry for entry in suite if entry.ancestry), None)
    return ancestry if ancestry and settings.main_branch in (None, ancestry.branch) else None


def off_trend(suite: Sequence[Entry], settings: Settings) -> dict[str, str]:
    """The commits that are off the trend, each with the reason in words."""
    ancestry = ancestry_of(suite, settings) or Ancestry("")
    seen = {entry.provenance.branch for entry in suite}
    usual = ancestry.branch or next((name for name in USUAL_MAIN_BRANCHES if name in seen), None)
    reasons: dict[str, str] = {}
    labelled_main = set()
    for source in (entry.provenance for entry in suite):
        if reason := _off_by_label(source, settings.main_branch or source.default_branch or usual):
            reasons.setdefault(source.commit.id, reason)
        else:
            labelled_main.add(source.commit.id)
    for commit in (*labelled_main, *ancestry.trend, *ancestry.joined):
        reasons.pop(commit, None)
    for commit in ancestry.side:
        reasons.setdefault(commit, f"not on {ancestry.branch}")
    for commit in ancestry.merged:
        reasons.setdefault(commit, f"on a branch that was merged into {ancestry.branch}")
    return reasons | dict.fromkeys(ancestry.dropped, f"force-pushed off {ancestry.branch}")


def _off_by_label(source: Provenance, main_branch: str | None) -> str | None:
    if source.pull_request is not None:
        return f"pull request {source.pull_request}"
    if source.branch is None or main_branch in (None, source.branch):
        return None
    return f"branch {source.branch}"


def commit_order(suite: Sequence[Entry], ancestry: Ancestry | None = None) -> dict[str, int]:
    """The position of each commit that the entries name: a topological sort, earliest first."""
    seconds: dict[str, float] = {}
    for entry in suite:
        seconds.setdefault(entry.commit.id, _seconds(entry))
    trend = [commit for commit in (ancestry.trend if ancestry else ()) if commit in seconds]
    # A median of three keeps one wrong clock from holding back the commits that follow it.
    seconds |= {
        middle: sorted([seconds[before], seconds[middle], seconds[after]])[1]
        for before, middle, after in zip(trend, trend[1:], trend[2:], strict=False)
    }
    arrival = {commit: at for at, commit in enumerate(seconds)}
    edges = list(_edges(suite, trend))
    if all(old <= new for old, new in pairwise(seconds.values())) and all(
        arrival[earlier] < arrival[later] for earlier, later in edges
    ):
        return arrival  # As in most histories.
    priority = {commit: (time, at, commit) for at, (commit, time) in enumerate(seconds.items())}
    waits_for: dict[str, set[str]] = {commit: set() for commit in seconds}
    followers = defaultdict(list)
    for earlier, later in dict.fromkeys(edges):
        waits_for[later].add(earlier)
        followers[earlier].append(later)

    ready = sorted(key for commit, key in priority.items() if not waits_for[commit])
    # Where parents and imported order contradict each other, time breaks the cycle.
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
    """The commit's time. If that is after it was measured, its clock was wrong."""
    committed, recorded = entry.commit.committed, entry.date / 1000
    if committed is None:
        return recorded
    return committed if entry.imported else min(committed, recorded)


def _edges(suite: Sequence[Entry], trend: list[str]) -> Iterator[tuple[str, str]]:
    """Pairs of measured commits of which the first must come before the second."""
    commits = [entry.commit for entry in suite]
    measured, placed = {commit.id for commit in commits}, set(trend)
    yield from ((p, commit.id) for commit in commits for p in commit.parents if p in measured)
    yield from pairwise(trend)
    imported = dict.fromkeys(entry.commit.id for entry in suite if entry.imported)
    yield from (pair for pair in pairwise(imported) if not placed.issuperset(pair))


def main_branch_warning(entries: Sequence[Entry], settings: Settings) -> str | None:
    """A warning if the setting `main-branch` names a branch that no run has."""
    branches = {entry.provenance.branch for entry in entries if not settings.ignores(entry)}
    branches |= {entry.ancestry.branch for entry in entries if entry.ancestry}
    named = sorted(filter(None, branches))
    if not named or settings.main_branch is None or settings.main_branch in named:
        return None
    return (
        f"main-branch is {settings.main_branch!r} in the settings, but no run is of that branch, "
        f"only of {some_of(named)}. Until one is, the trend shows the runs of every branch."
    )
