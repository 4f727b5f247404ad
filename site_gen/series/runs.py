"""Entries into runs: grouped by machine and commit, put in commit order, main line told apart."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from site_gen.model import UNVERSIONED, USUAL_MAIN_BRANCHES, Commit, Entry
from site_gen.settings import Settings

_READINGS = ("clock", "throttle")  # How the keys begin that tell a run's state, not its setup.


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


TimelineKey = tuple[str, str | None]
"""A suite and a machine."""


@dataclass(frozen=True, eq=False)
class Run:
    """The entries of one suite, commit and machine, in order of arrival.

    A commit that is measured again in another environment has a further run.
    """

    entries: tuple[Entry, ...]
    main_line: bool = True

    @property
    def commit(self) -> Commit:
        return self.entries[0].commit

    @property
    def date(self) -> int:
        """When it was last added to, in epoch milliseconds."""
        return max(entry.date for entry in self.entries)

    @property
    def environment(self) -> dict[str, str]:
        return {key: value for entry in self.entries for key, value in entry.environment.items()}


def changed_keys(old: Mapping[str, str], new: Mapping[str, str]) -> list[str]:
    """What two environments both note, with different values. Clocks always differ: not those."""
    return [
        key
        for key, value in new.items()
        if old.get(key, value) != value and not key.startswith(_READINGS)
    ]


def group_runs(entries: Iterable[Entry], settings: Settings) -> dict[TimelineKey, tuple[Run, ...]]:
    """Each suite's runs on each machine, in commit order.

    Measurements are decoded only where the entries of a commit differ in their environment.
    """
    suites: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        if not settings.ignores(entry):
            suites[entry.suite].append(entry)
    return {
        (suite, machine): runs
        for suite, members in suites.items()
        for machine, runs in _runs_by_machine(members, settings).items()
    }


def imported_machine(suite: Sequence[Entry], settings: Settings) -> str | None:
    """The machine into which a suite's imported entries continue."""
    chosen = settings.imported_machine.get(suite[0].suite)
    if chosen is not None:
        return chosen or None
    return next((entry.machine for entry in suite if not entry.imported), None)


def _runs_by_machine(suite: list[Entry], settings: Settings) -> dict[str | None, tuple[Run, ...]]:
    inherited = imported_machine(suite, settings)
    main_commits = _main_line_commits(suite, settings)
    position = commit_order(suite)
    machines: dict[str | None, list[Entry]] = defaultdict(list)
    for entry in sorted(suite, key=lambda entry: position[entry.commit.id]):
        machines[inherited if entry.imported else entry.machine].append(entry)
    return {machine: _runs(entries, main_commits) for machine, entries in machines.items()}


def _runs(entries: list[Entry], main_commits: set[str]) -> tuple[Run, ...]:
    groups: dict[object, list[Entry]] = defaultdict(list)
    for arrival, entry in enumerate(entries):
        # Nothing says that two dirty or unversioned entries measured the same code.
        alone = entry.provenance.dirty or entry.commit.id == UNVERSIONED
        groups[arrival if alone else entry.commit.id].append(entry)
    on_main_line = [
        group[0].commit.id in main_commits and not group[0].provenance.dirty
        for group in groups.values()
    ]
    no_others = not any(on_main_line)
    return tuple(
        Run(tuple(alike), main_line or no_others)
        for group, main_line in zip(groups.values(), on_main_line, strict=True)
        for alike in _split_by_environment(group)
    )


def _split_by_environment(entries: list[Entry]) -> list[list[Entry]]:
    """One commit's entries, cut wherever a benchmark is measured again in another environment.

    Shards and variants may each have an environment of their own, and stay together.
    """
    noted = {key: value for entry in entries for key, value in entry.environment.items()}
    if len(entries) == 1 or not any(changed_keys(noted, each.environment) for each in entries):
        return [entries]
    runs: list[list[Entry]] = [[]]
    measured_in: dict[tuple[str, str | None], dict[str, str]] = {}
    for entry in entries:
        names = {(m.name, m.details.variant if m.details else None) for m in entry.measurements}
        earlier = (measured_in[name] for name in names if name in measured_in)
        if any(changed_keys(environment, entry.environment) for environment in earlier):
            runs.append([])
            measured_in = {}
        runs[-1].append(entry)
        measured_in |= dict.fromkeys(names, entry.environment)
    return runs


def _main_line_commits(suite: list[Entry], settings: Settings) -> set[str]:
    seen = {entry.provenance.branch for entry in suite}
    usual = next((name for name in USUAL_MAIN_BRANCHES if name in seen), None)
    commits = set()
    for source in (entry.provenance for entry in suite):
        main_branch = settings.main_branch or source.default_branch or usual
        on_main = source.branch is None or main_branch in (None, source.branch)
        if on_main and source.pull_request is None:
            commits.add(source.commit.id)
    return commits
