"""Where measured code left the main line, and what came before: from git, CI and the history."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from benchtrail.ci.environment import Job
from benchtrail.git import ancestry
from benchtrail.git.repository import Repository
from benchtrail.workflows.provenance import RunContext
from site_gen.errors import BenchtrailError
from site_gen.model import UNVERSIONED, Commit, Provenance
from site_gen.series.main_line import commit_order
from site_gen.series.runs import Run
from site_gen.settings import Settings

Commits = Mapping[str, Commit]


@dataclass(frozen=True)
class Lineage:
    base: Commit
    ancestors: list[str]
    """The base and what is known to come before it, nearest first."""
    gap: str | None
    """Why git could not list them all."""
    source: str | None
    """What stood in for a merge base that git could not find."""

    def up_to_base(self, runs: list[Run]) -> list[Run]:
        """The runs that lead to the nearest measured ancestor, else to the best guess at it."""
        distance = {commit: at for at, commit in enumerate(dict.fromkeys(self.ancestors))}
        if measured := [run for run in runs if run.commit.id in distance]:
            older = runs[: runs.index(measured[0])]  # From before a rewrite, or the clone's end.
            return older + sorted(measured, key=lambda run: -distance[run.commit.id])
        if self.gap is None or self.base.committed is None:
            return runs
        entries = [run.entries[0] for run in runs]
        probe = replace(entries[-1], provenance=Provenance(self.base), digest="")
        position = commit_order([*entries, probe])
        return [run for run in runs if position[run.commit.id] <= position[self.base.id]] or runs

    def caveats(self, baselines: Sequence[str]) -> list[str]:
        """What a reader must know, if these commits were not reached by git's ancestry alone."""
        if self.base.id == UNVERSIONED:  # It has no ancestry to miss.
            return []
        guessed = next((commit for commit in baselines if commit not in self.ancestors), None)
        if guessed:
            used = f"{guessed[:7]} was chosen from the main line by its date"
        elif self.gap and self.source:
            used = f"the baseline was found from {self.source}"
        else:
            return []
        if self.gap:
            return [f"Ancestry was not available ({self.gap}), so {used}."]
        return [f"No ancestor of {self.base.id[:7]} was measured on the main line, so {used}."]


def trace(
    revision: str | None,
    measured: Provenance,
    stored: Commits,
    run_context: RunContext,
    settings: Settings,
) -> Lineage:
    """From `revision` if the user gave one, else from the merge base."""
    repository = run_context.repository
    if revision is None:
        base, source = _merge_base(measured, run_context, settings)
    else:
        base, source = resolve(revision, stored, repository), None
    listed = ancestry.ancestors(repository, base) if repository else []
    gap = _gap(repository, missing=None if listed else base)
    listed = listed or [base]
    commit = stored.get(base) or (repository and repository.commit(base)) or Commit(base)
    return Lineage(commit, [*listed, *_stored_ancestors(listed[-1], stored)], gap, source)


def resolve(revision: str, stored: Commits, repository: Repository | None) -> str:
    if repository and (found := repository.resolve(revision)):
        return found
    matching = [commit for commit in stored if commit.startswith(revision.lower())]
    if revision and len(matching) == 1:
        return matching[0]
    raise BenchtrailError(
        f"--base {revision}: that names no one commit, in git or in the history",
        hint="Check the spelling, or `git fetch` it first.",
    )


def _merge_base(
    measured: Provenance, run_context: RunContext, settings: Settings
) -> tuple[str, str | None]:
    """The commit, and where it came from if not from git."""
    repository, commit = run_context.repository, measured.commit.id
    job = (
        run_context.job if run_context.job.commit and run_context.job.commit.id == commit else Job()
    )
    if repository and job.trial_merge and repository.head == job.trial_merge:
        # What was measured holds the target branch up to the trial merge's first parent.
        merge = repository.commit(job.trial_merge)
        if merge and merge.parents:
            return merge.parents[0], None
    if job.second_stage and job.base_commit:  # The first stage measured a trial merge too.
        return job.base_commit, None
    branch = job.base_branch or settings.main_branch or measured.default_branch
    if repository and branch:
        remote = measured.pull_request is not None  # The local `main` may be a fork's own.
        if found := ancestry.merge_base(repository, commit, branch, prefer_remote=remote):
            return found, None
    if job.base_commit:
        return job.base_commit, "the base commit that the CI job names"
    return commit, "the parents that are known"  # Its main-line ancestors are the merge base's.


def _gap(repository: Repository | None, missing: str | None) -> str | None:
    if repository is None:
        return "this is not a git checkout"
    if ancestry.is_shallow(repository):
        return "this is a shallow clone; fetch-depth: 0 or git fetch --unshallow mends that"
    return missing and f"this clone lacks commit {missing[:7]}"


def _stored_ancestors(commit_id: str, stored: Commits) -> list[str]:
    """The first parents that the history remembers, which carry on where a clone ends."""
    line: dict[str, None] = {}
    while (commit := stored.get(commit_id)) and commit.parents and commit.parents[0] not in line:
        commit_id = commit.parents[0]
        line[commit_id] = None
    return list(line)
