"""The job that comments for a fork's pull request, from that request's artifact."""

from benchtrail.ci.environment import Job, qualified_branch
from benchtrail.ci.event import PullRequest
from benchtrail.ci.github.client import GitHub
from benchtrail.retry import retry


def with_pull_request(job: Job, token: str | None = None) -> Job:
    """The job with its pull request, which GitHub does not tell it. Other jobs stay as they are."""
    if not job.second_stage or job.commit is None:
        return job
    github, head = GitHub.from_environment(token), job.commit.id
    open_ones = retry(lambda: list(github.each("pulls", list[PullRequest])))
    pull = max(
        (pull for pull in open_ones if pull.head.sha == head),
        # Anyone can open a second one with the same head.
        key=lambda pull: qualified_branch(pull.head.repo, pull.head.ref) == job.branch,
        default=None,
    )
    return job.on_pull_request(pull) if pull else job
