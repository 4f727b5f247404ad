"""The parts of GitHub's event payload that we read."""

from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from site_gen.errors import BenchtrailError
from site_gen.files import MIB, read_bounded
from site_gen.model import Commit, Person

_LARGEST_PAYLOAD = 64 * MIB


class User(Struct, frozen=True):
    login: str = ""


class Project(Struct, frozen=True):
    full_name: str | None = None
    default_branch: str | None = None
    fork: bool = False


class PushedCommit(Struct, frozen=True):
    id: str
    message: str = ""
    author: Person | None = None
    committer: Person | None = None
    timestamp: datetime | None = None
    url: str = ""

    def as_commit(self) -> Commit:
        when = self.timestamp
        return Commit(
            self.id,
            self.message,
            self.author or Person(),
            self.committer or Person(),
            timestamp=when.isoformat() if when else "",
            url=self.url,
            committed=int(when.timestamp()) if when else None,
        )


class Side(Struct, frozen=True):
    """The head or the base of a pull request."""

    sha: str = ""
    ref: str = ""
    repo: Project | None = None
    user: User | None = None


class PullRequest(Struct, frozen=True):
    number: int
    head: Side
    base: Side = Side()
    title: str = ""
    user: User | None = None
    merged: bool | None = None
    merge_commit_sha: str | None = None

    def head_commit(self, repo_url: str) -> Commit:
        """All that is known of the head where only the trial merge was checked out."""
        user = self.user or self.head.user
        author = Person(name=user.login, username=user.login) if user else Person()
        url = repo_url and f"{repo_url}/pull/{self.number}/commits/{self.head.sha}"
        return Commit(self.head.sha, self.title, author, author, url=url)


class WorkflowRun(Struct, frozen=True):
    head_sha: str
    event: str = ""
    head_branch: str | None = None
    head_commit: PushedCommit | None = None
    head_repository: Project | None = None


class Issue(Struct, frozen=True):
    number: int
    pull_request: dict[str, object] | None = None
    """Present if the issue is a pull request."""


class MergeGroup(Struct, frozen=True):
    base_sha: str | None = None
    base_ref: str = ""
    head_commit: PushedCommit | None = None


class Event(Struct, frozen=True):
    repository: Project = Project()
    head_commit: PushedCommit | None = None
    pull_request: PullRequest | None = None
    workflow_run: WorkflowRun | None = None
    issue: Issue | None = None
    merge_group: MergeGroup | None = None
    base_ref: str | None = None
    """For a pushed tag, the branch whose tip it names, if any."""


def read_event(path: str | None) -> Event:
    # A container is often handed the job's variables, but not this file.
    if path is None or not Path(path).exists():
        return Event()
    try:
        return msgspec.json.decode(read_bounded(Path(path), _LARGEST_PAYLOAD), type=Event)
    except msgspec.DecodeError as error:
        raise BenchtrailError(
            f"{path}: this is not an event of GitHub's: {error}", hint="Check GITHUB_EVENT_PATH."
        ) from error
