"""Choosing what new results are judged against: the main line, up to where they left it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from benchtrail.ci.provenance import Workplace
from benchtrail.git import ancestry
from site_gen.analysis.judge import compare_runs
from site_gen.analysis.verdicts import Comparison
from site_gen.errors import BenchtrailError
from site_gen.history.encode import make_entry
from site_gen.history.load import History
from site_gen.history.order import commit_order
from site_gen.history.runs import Run, group_runs, imported_machine
from site_gen.model import UNVERSIONED, Commit, Entry, Provenance, Results
from site_gen.plain_text import some_of
from site_gen.settings import Settings

_MOST_SUITES_NAMED = 20


@dataclass(frozen=True)
class _Lineage:
    base: Commit
    ancestors: list[str]
    """The base and what is known to come before it, nearest first."""
    gap: str | None
    """Why git could not list them all."""


def compare_with_history(
    entries: Sequence[Entry],
    history: History,
    workplace: Workplace,
    settings: Settings,
    base: str | None = None,
) -> Comparison:
    """Judge one run, which the history may hold already. `base` is a revision that a user gave."""
    new = entries[0]
    suite = [entry for entry in history.entries if entry.suite == new.suite]
    runs = _main_line(suite, entries, settings, own_commit_counts=base is not None)
    if not runs:
        return _without_baseline(compare_runs(entries, {}, settings), history)
    lineage = _trace(base, new, suite, workplace, settings)
    windows = {machine: _up_to_base(members, lineage) for machine, members in runs.items()}
    comparison = compare_runs(entries, windows, settings)
    used = [baseline.commit.id for baseline in comparison.baselines]
    return replace(comparison, notes=(*_explain(lineage, used), *comparison.notes))


def entries_to_compare_against(
    files: Sequence[Results],
    workplace: Workplace,
    base: str | None,
    suite: str,
    machine: str | None,
) -> list[Entry]:
    """Old results belong to `base`, else to the commit that they name, and never to HEAD."""
    named = _resolve(base, {}, workplace) if base else None
    commits = (Commit(named or results.origin.commit or UNVERSIONED) for results in files)
    return [
        make_entry(results, Provenance(commit), suite, machine)
        for results, commit in zip(files, commits, strict=True)
    ]


def _main_line(
    suite: list[Entry], new: Sequence[Entry], settings: Settings, *, own_commit_counts: bool
) -> dict[str | None, list[Run]]:
    """Each machine's runs that may serve: never the new one, nor its pull request's last push."""
    source, digests = new[0].provenance, {entry.digest for entry in new}
    same_code = not (own_commit_counts or source.dirty or source.commit.id == UNVERSIONED)

    def is_own(entry: Entry) -> bool:
        return (
            (entry.digest in digests and entry.provenance.dirty == source.dirty)
            or (same_code and entry.commit.id == source.commit.id)
            or (source.pull_request or 0) == entry.provenance.pull_request
        )

    # Imported entries continue into the machine that they would if the new ones were recorded.
    heir = {new[0].suite: imported_machine([*suite, *new], settings) or ""}
    others = (entry for entry in suite if not is_own(entry))
    grouped = group_runs(others, structs.replace(settings, imported_machine=heir))
    return {machine: [r for r in runs if r.main_line] for (_, machine), runs in grouped.items()}


def _without_baseline(comparison: Comparison, history: History) -> Comparison:
    suites = dict.fromkeys(repr(entry.suite) for entry in history.entries)
    if suites and repr(comparison.suite) not in suites:
        known = some_of(suites, _MOST_SUITES_NAMED)
        note = f"The history has no suite {comparison.suite!r}. Its suites: {known}."
        return replace(comparison, notes=(note,))
    note = f"There is no earlier run in {history.label}."
    return replace(comparison, notes=(note,), first_run=True)


def _trace(
    revision: str | None, new: Entry, suite: list[Entry], workplace: Workplace, settings: Settings
) -> _Lineage:
    repository = workplace.repository
    stored = {entry.commit.id: entry.commit for entry in (*suite, new)}
    if revision is None:
        base_id = _default_base(new.provenance, workplace, settings)
    else:
        base_id = _resolve(revision, stored, workplace)
    listed = ancestry.ancestors(repository, base_id) if repository else []
    gap: str | None
    if repository is None:
        gap = "this is not a git checkout"
    elif ancestry.is_shallow(repository):
        gap = "this is a shallow clone; fetch-depth: 0 or git fetch --unshallow mends that"
    else:
        gap = None if listed else f"this clone lacks commit {base_id[:7]}"
    base = stored.get(base_id) or (repository and repository.commit(base_id)) or Commit(base_id)
    listed = listed or [base_id]
    return _Lineage(base, [*listed, *_stored_ancestors(listed[-1], stored)], gap)


def _default_base(source: Provenance, workplace: Workplace, settings: Settings) -> str:
    """The merge base. Failing that the commit itself, whose main-line ancestors are the same."""
    repository, job, measured = workplace.repository, workplace.job, source.commit.id
    in_job = job.commit is not None and job.commit.id == measured
    if repository and in_job and job.trial_merge and repository.head == job.trial_merge:
        # What was measured holds the target branch up to the trial merge's first parent.
        merge = repository.commit(job.trial_merge)
        if merge and merge.parents:
            return merge.parents[0]
    branch = (in_job and job.base_branch) or settings.main_branch or source.default_branch
    found = None
    if repository and branch:
        # A fork's own `main` may be what is checked out.
        from_fork = source.pull_request is not None
        found = ancestry.merge_base(repository, measured, branch, prefer_remote=from_fork)
    return found or (in_job and job.base_commit) or measured


def _resolve(revision: str, stored: dict[str, Commit], workplace: Workplace) -> str:
    if workplace.repository and (found := workplace.repository.resolve(revision)):
        return found
    matching = [commit for commit in stored if commit.startswith(revision.lower())]
    if len(matching) == 1:
        return matching[0]
    raise BenchtrailError(
        f"--base {revision}: that names no one commit, in git or in the history",
        hint="Check the spelling, or `git fetch` it first.",
    )


def _stored_ancestors(commit_id: str, stored: dict[str, Commit]) -> list[str]:
    """The first parents that the history remembers, which carry on where a clone ends."""
    line: dict[str, None] = {}
    while (commit := stored.get(commit_id)) and commit.parents and commit.parents[0] not in line:
        commit_id = commit.parents[0]
        line[commit_id] = None
    return list(line)


def _up_to_base(runs: list[Run], lineage: _Lineage) -> list[Run]:
    """The runs that lead to the nearest measured ancestor, else to the best guess at it."""
    distance = {commit: at for at, commit in enumerate(dict.fromkeys(lineage.ancestors))}
    measured = [run for run in runs if run.commit.id in distance]
    if measured:
        older = runs[: runs.index(measured[0])]  # From before a rewrite, or past the clone's end.
        return older + sorted(measured, key=lambda run: -distance[run.commit.id])
    if lineage.gap is None or lineage.base.committed is None:
        return runs
    entries = [run.entries[0] for run in runs]
    probe = structs.replace(entries[-1], provenance=Provenance(lineage.base), digest="")
    position = commit_order([*entries, probe])
    return [run for run in runs if position[run.commit.id] <= position[lineage.base.id]] or runs


def _explain(lineage: _Lineage, baselines: list[str]) -> list[str]:
    base, guessed = lineage.base.id, [c for c in baselines if c not in lineage.ancestors]
    if not guessed:
        return []
    used = f"the baseline is the latest main-line run that may precede it, {guessed[0][:7]}"
    if lineage.gap:
        return [f"Ancestry was not available ({lineage.gap}), so {used}."]
    return [f"No ancestor of {base[:7]} was measured on the main line, so {used}."]
