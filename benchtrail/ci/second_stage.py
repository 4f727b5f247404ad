"""The job that comments for a fork's pull request, from that request's artifact."""

from dataclasses import replace

from benchtrail.ci.event import PullRequest
from benchtrail.ci.github import GitHub
from benchtrail.ci.patience import persist
from benchtrail.ci.provenance import Workplace
from benchtrail.ci.variables import qualified_branch


def with_pull_request(workplace: Workplace, token: str | None = None) -> Workplace:
    """GitHub does not tell that job the pull request, and the artifact can't be believed."""
    job = workplace.job
    if not job.second_stage or job.commit is None:
        return workplace
    github, head = GitHub.from_environment(token), job.commit.id
    open_ones = persist(lambda: list(github.each("pulls", list[PullRequest])))
    pull = max(
        (pull for pull in open_ones if pull.head.sha == head),
        # Anyone can open a second one with the same head.
        key=lambda pull: qualified_branch(pull.head.repo, pull.head.ref) == job.branch,
        default=None,
    )
    return replace(workplace, job=job.on_pull_request(pull)) if pull else workplace
