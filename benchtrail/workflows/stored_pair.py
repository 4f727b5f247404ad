"""What `compare --head` judges: the stored runs that two revisions name. It needs no repository."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from benchtrail.git.ancestry import ancestors
from benchtrail.git.repository import Repository
from site_gen.analysis.compare.stored import StoredPair, compare_stored
from site_gen.analysis.compare.verdicts import Comparison
from site_gen.defaults import DEFAULT_SUITE
from site_gen.errors import BenchtrailError
from site_gen.history.load import History
from site_gen.plain_text import some_of
from site_gen.series.runs import Run, group_runs
from site_gen.settings import Settings

_MOST_NAMED = 10

Timelines = dict[str | None, tuple[Run, ...]]
"""One suite's runs, by machine."""


@dataclass(frozen=True)
class StoredPairs:
    """For each machine that measured both revisions, their two runs."""

    suite: str
    pairs: list[StoredPair]
    notes: list[str]

    def compare(self, settings: Settings, machines: set[str | None] | None = None) -> Comparison:
        chosen = [pair for pair in self.pairs if machines is None or pair.machine in machines]
        comparison = compare_stored(chosen, self.suite, settings)
        return replace(comparison, notes=(*self.notes, *comparison.notes))


@dataclass(frozen=True)
class _Revision:
    name: str
    commits: list[str]
    """The commit itself and, where an earlier run may stand in for it, those before it."""
    is_tag: bool = False

    def run_in(self, runs: Sequence[Run]) -> Run | None:
        clean = [run for run in runs if not run.entries[0].provenance.dirty]
        if self.is_tag:
            return next((r for r in clean if any(tag.name == self.name for tag in r.tags)), None)
        # The commit's newest run, and one on the trend rather than a pull request's.
        by_commit = {run.commit.id: run for run in sorted(clean, key=lambda run: run.main_line)}
        return next((by_commit[commit] for commit in self.commits if commit in by_commit), None)

    def note(self, run: Run) -> str | None:
        commit = run.commit.id
        if commit != self.commits[0]:
            return f"{self.name} was not measured; {commit[:7]}, the last run before it, stands in."
        return None if commit.startswith(self.name.lower()) else f"{self.name} is {commit[:7]}."


def find_pairs(
    history: History,
    settings: Settings,
    repository: Repository | None,
    *,
    base: str | None,
    head: str,
    suite: str | None,
    machine: str | None,
) -> StoredPairs:
    """With no `base`, it is the run before `head` on the trend. With no `suite`, the only one."""
    suite, timelines = _timelines(history, settings, suite, machine)
    new = _revision("--head", head, timelines, repository)
    old = None if base is None else _revision("--base", base, timelines, repository)
    pairs, notes, lacking = [], [], []
    for name, runs in timelines.items():
        last = new.run_in(runs)
        before = runs[: runs.index(last)] if last else ()
        first = old.run_in(runs) if old else next((r for r in before[::-1] if r.main_line), None)
        if first and last and first is not last:
            pairs.append(StoredPair(runs, first, last, name))
            notes += [old.note(first) if old else None, new.note(last)]
        elif first or last:
            lacking.append(name or "an unnamed machine")
    if not pairs:
        raise BenchtrailError(
            f"{history.label}: no machine of suite {suite!r} has a run for {head} and another "
            + (f"for {base}" if base else "before it"),
            hint="Choose other commits, or measure these with `benchtrail backfill`.",
        )
    if lacking:
        notes.append(f"Left out, for lack of one of the two runs: {some_of(lacking)}.")
    return StoredPairs(suite, pairs, list(dict.fromkeys(filter(None, notes))))


def _timelines(
    history: History, settings: Settings, suite: str | None, machine: str | None
) -> tuple[str, Timelines]:
    grouped = group_runs(history.entries, settings)
    suites = list(dict.fromkeys(name for name, _ in grouped))
    if suite is None:
        suite = suites[0] if len(suites) == 1 else DEFAULT_SUITE
    timelines = {on: runs for (name, on), runs in grouped.items() if name == suite}
    if not timelines:
        raise BenchtrailError(
            f"{history.label}: there is no suite {suite!r}",
            hint=f"Give --suite one of {some_of(suites, _MOST_NAMED)}.",
        )
    if machine is None:
        return suite, timelines
    if machine not in timelines:
        named = some_of([name or "an unnamed one" for name in timelines], _MOST_NAMED)
        raise BenchtrailError(
            f"{history.label}: suite {suite!r} has no machine {machine!r}", hint=f"It has {named}."
        )
    return suite, {machine: timelines[machine]}


def _revision(
    flag: str, name: str, timelines: Timelines, repository: Repository | None
) -> _Revision:
    runs = [run for members in timelines.values() for run in members]
    tags = {tag.name: tag for run in runs for tag in run.tags}
    if name in tags:
        return _Revision(name, [tags[name].commit], is_tag=True)
    measured = {run.commit.id for run in runs}
    fitting = [commit for commit in measured if name and commit.startswith(name.lower())]
    if repository and (commit := repository.resolve(name)):
        # An earlier run must not pass a gate for a commit that nobody measured.
        may_stand_in = flag == "--base" or repository.refs(f"refs/tags/{name}")
        line = ancestors(repository, commit, first_parents=True) if may_stand_in else [commit]
        if not measured.isdisjoint(line):
            return _Revision(name, line)
    elif len(fitting) == 1:
        return _Revision(name, fitting)
    known = f" Its tags: {some_of(list(tags)[::-1], _MOST_NAMED)}." if tags else ""
    raise BenchtrailError(
        f"{flag} {name}: that names {len(fitting) or 'no'} measured commits or tags of this suite",
        hint=f"Give a commit that `benchtrail export` lists.{known}",
    )
