"""What the CI service says of the job."""

from dataclasses import dataclass

from site_gen.model import Commit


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


def current_job() -> Job:
    return Job()
