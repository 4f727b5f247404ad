"""The job that comments for a fork's pull request, from that request's artifact."""

from dataclasses import replace

from benchtrail.ci.environment import qualified_branch
from benchtrail.ci.event import PullRequest
from benchtrail.ci.github.client import GitHub
from benchtrail.retry import retry
from benchtrail.workflows.provenance import RunContext


def with_pull_request(run_context: RunContext, token: str | None = None) -> RunContext:
    """GitHub does not tell that job the pull request, and the artifact can't be believed."""
    job = run_context.job
    if not job.second_stage or job.commit is None:
        return run_context
    github, head = GitHub.from_environment(token), job.commit.id
    open_ones = retry(lambda: list(github.each("pulls", list[PullRequest])))
    pull = max(
        (pull for pull in open_ones if pull.head.sha == head),
        # Anyone can open a second one with the same head.
        key=lambda pull: qualified_branch(pull.head.repo, pull.head.ref) == job.branch,
        default=None,
    )
    return replace(run_context, job=job.on_pull_request(pull)) if pull else run_context
