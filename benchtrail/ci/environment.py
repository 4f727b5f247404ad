"""What the CI service says of the job: GitHub Actions, GitLab CI or Buildkite."""

import os
import re
from dataclasses import dataclass, replace

from benchtrail.ci.event import Project, PullRequest, WorkflowRun, read_event
from benchtrail.git.repository import find_repository
from site_gen.model import Commit

COMMIT_ID = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")


@dataclass(frozen=True)
class Job:
    """Empty outside CI."""

    commit: Commit | None = None
    """For a pull request, its head. Holds as much as the service tells, at least the id."""
    trial_merge: str | None = None
    branch: str | None = None
    default_branch: str | None = None
    pull_request: int | None = None
    base_branch: str | None = None
    """What the pull request would be merged into."""
    base_commit: str | None = None
    """The tip of that branch, or the merge base, if the service tells."""
    repo_url: str = ""
    url: str = ""
    """The job's own page."""
    from_fork: bool = False
    second_stage: bool = False
    """It handles the artifact of a pull request, so what the results say of themselves is void."""

    def on_pull_request(self, pull: PullRequest) -> "Job":
        return replace(
            self,
            pull_request=pull.number,
            base_branch=pull.base.ref or None,
            base_commit=pull.base.sha or None,
        )


def current_job() -> Job:
    if _variable("GITHUB_ACTIONS") == "true" or _variable("GITHUB_EVENT_PATH"):
        return _github()
    if _variable("GITLAB_CI") == "true":
        return _gitlab()
    if _variable("BUILDKITE") == "true":
        return _buildkite()
    return Job()


def github_url(repository: str | None = None) -> str:
    """The page of `OWNER/REPO` (the job's own) on the job's server; empty if either is unknown."""
    server, name = _variable("GITHUB_SERVER_URL"), repository or _variable("GITHUB_REPOSITORY")
    return f"{server.rstrip('/')}/{name}" if server and name else ""


def pull_request_in(ref: str) -> int | None:
    named = re.fullmatch(r"(?:refs/)?pull/(\d+)/(?:head|merge)", ref)
    return int(named[1]) if named else None


def qualified_branch(project: Project | None, branch: str | None) -> str | None:
    """A fork's `main` is not our main line, so it gets the fork's name too."""
    return f"{project.full_name}:{branch}" if project and _is_fork(project) else branch


def _github() -> Job:
    event = read_event(_variable("GITHUB_EVENT_PATH"))
    sha, ref, run = _id("GITHUB_SHA"), _variable("GITHUB_REF") or "", _variable("GITHUB_RUN_ID")
    job = Job(
        commit=event.head_commit.as_commit() if event.head_commit else _commit(sha),
        branch=ref.removeprefix("refs/heads/") if ref.startswith("refs/heads/") else None,
        default_branch=event.repository.default_branch,
        repo_url=github_url(),
        url=f"{github_url()}/actions/runs/{run}" if run and github_url() else "",
    )
    if event.workflow_run:
        return _after_workflow(job, event.workflow_run)
    pull = event.pull_request
    if pull is None:
        return replace(job, pull_request=pull_request_in(ref))
    if pull.merged:  # The job then runs on the base branch.
        return replace(job, branch=pull.base.ref or job.branch)
    on_base = _variable("GITHUB_EVENT_NAME") == "pull_request_target"
    return replace(
        job.on_pull_request(pull),
        commit=pull.head_commit(job.repo_url),
        trial_merge=pull.merge_commit_sha if on_base else sha,
        branch=pull.head.ref or _variable("GITHUB_HEAD_REF"),
        from_fork=_is_fork(pull.head.repo),
    )


def _after_workflow(job: Job, run: WorkflowRun) -> Job:
    """A job that follows another workflow speaks of that workflow's commit."""
    from_fork = _is_fork(run.head_repository)
    return replace(
        job,
        commit=run.head_commit.as_commit() if run.head_commit else Commit(run.head_sha),
        branch=qualified_branch(run.head_repository, run.head_branch),
        from_fork=from_fork,
        second_stage=from_fork or run.event.startswith("pull_request"),
    )


def _is_fork(project: Project | None) -> bool:
    return project is not None and project.full_name not in (None, _variable("GITHUB_REPOSITORY"))


def _gitlab() -> Job:
    # Only a merged-results pipeline names the source's commit; its own is then a trial merge.
    sha, source = _id("CI_COMMIT_SHA"), _id("CI_MERGE_REQUEST_SOURCE_BRANCH_SHA")
    message = _variable("CI_MERGE_REQUEST_TITLE" if source else "CI_COMMIT_MESSAGE")
    return Job(
        commit=_commit(source or sha, message),
        trial_merge=sha if source else None,
        branch=_variable("CI_MERGE_REQUEST_SOURCE_BRANCH_NAME") or _variable("CI_COMMIT_BRANCH"),
        default_branch=_variable("CI_DEFAULT_BRANCH"),
        pull_request=_number("CI_MERGE_REQUEST_IID"),
        base_branch=_variable("CI_MERGE_REQUEST_TARGET_BRANCH_NAME"),
        base_commit=_id("CI_MERGE_REQUEST_TARGET_BRANCH_SHA")
        or _id("CI_MERGE_REQUEST_DIFF_BASE_SHA"),
        repo_url=_variable("CI_PROJECT_URL") or "",
        url=_variable("CI_JOB_URL") or "",
    )


def _buildkite() -> Job:
    return Job(
        # The commit can be the word HEAD; the checkout then tells.
        commit=_commit(_id("BUILDKITE_COMMIT") or _checked_out(), _variable("BUILDKITE_MESSAGE")),
        branch=None if _variable("BUILDKITE_TAG") else _variable("BUILDKITE_BRANCH"),
        default_branch=_variable("BUILDKITE_PIPELINE_DEFAULT_BRANCH"),
        pull_request=_number("BUILDKITE_PULL_REQUEST"),
        base_branch=_variable("BUILDKITE_PULL_REQUEST_BASE_BRANCH"),
        url=_variable("BUILDKITE_BUILD_URL") or "",
    )


def _checked_out() -> str | None:
    repository = find_repository()
    return repository.head if repository else None


def _commit(commit_id: str | None, message: str | None = None) -> Commit | None:
    return Commit(commit_id, message or "") if commit_id else None


def _variable(name: str) -> str | None:
    return os.environ.get(name, "").strip() or None


def _id(name: str) -> str | None:
    text = (_variable(name) or "").lower()
    return text if COMMIT_ID.fullmatch(text) else None


def _number(name: str) -> int | None:
    text = _variable(name) or ""
    return int(text) if text.isdecimal() else None
