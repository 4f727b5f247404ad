"""What came before a commit, as far as the clone can tell."""

from benchtrail.git.repository import Repository

_FURTHEST = 20_000  # Commits. It bounds the walk in a large repository.


def merge_base(
    repository: Repository, commit: str, branch: str, *, prefer_remote: bool = False
) -> str | None:
    """Where a commit left a branch, by whichever copy of that branch is furthest along."""
    remote, local = (
        repository.run("for-each-ref", "--format=%(objectname)", pattern).text.split()
        for pattern in (f"refs/remotes/*/{branch}", f"refs/heads/{branch}")
    )
    tips = remote if remote and prefer_remote else remote + local
    return repository.ask("merge-base", commit, *tips) if tips else None


def ancestors(repository: Repository, commit: str) -> list[str]:
    """A commit and those that it descends from, nearest first. Empty if it is not here."""
    listed = (repository.ask("rev-list", f"--max-count={_FURTHEST}", commit, "--") or "").split()
    # A shallow clone's oldest commit still names its parents.
    oldest = repository.commit(listed[-1]) if listed and is_shallow(repository) else None
    return [*listed, *(oldest.parents if oldest else ())]


def is_shallow(repository: Repository) -> bool:
    return repository.ask("rev-parse", "--is-shallow-repository") == "true"
