"""Where a history is published, and reading it from there."""

import os
import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath, PureWindowsPath
from urllib.parse import quote, urlsplit

from benchtrail.git.branch_copy import BranchCopy, branch_copy
from benchtrail.git.remote import Remote, Token, find_remote, require_recent_git
from benchtrail.git.repository import Repository, find_repository
from benchtrail.retry import retry
from site_gen.errors import BenchtrailError
from site_gen.history.load import DATA_FILE, History, OnDisk, load_history
from site_gen.settings import Settings
from site_gen.site.folder import BESIDE_INDEX, INDEX

_OWNER_AND_NAME = re.compile(r"[:/]([^/:]+/[^/]+?)(\.git)?/?$")
_PLAIN_FILE = "100"  # How the mode starts, unless it is a link or a submodule.


@dataclass(frozen=True)
class Pages:
    """A folder on a branch of a remote."""

    remote: str = "origin"
    branch: str = "gh-pages"
    folder: str = "dev/bench"
    token: Token | None = None
    """None is the job's GITHUB_TOKEN, if it has one."""

    def __post_init__(self) -> None:
        if not (self.remote.strip() and self.folder.strip()):
            raise BenchtrailError("--remote or --dir is empty", hint="Give it, or leave it out.")
        folder = posixpath.normpath(self.folder.replace("\\", "/"))
        outside = PureWindowsPath(folder).anchor or {"..", ".git"} & set(folder.lower().split("/"))
        if outside or not folder.isprintable():
            raise BenchtrailError(
                f"{self.folder}: this is not a folder within the pages branch",
                hint="Give a relative path, such as dev/bench, or . for the top.",
            )
        object.__setattr__(self, "folder", folder)

    @cached_property
    def checkout(self) -> Repository:
        """Outside a repository, git still has the user's own settings to give."""
        require_recent_git()
        return find_repository() or Repository(Path.cwd())

    @cached_property
    def connection(self) -> Remote:
        return find_remote(self.checkout, self.remote, self.token or _job_token())

    def path(self, name: str) -> str:
        return posixpath.normpath(f"{self.folder}/{name}")

    def site_url(self, settings: Settings, page: str = INDEX) -> str | None:
        """The dashboard's address, as far as it can be told."""
        if settings.site_url:
            return settings.site_url
        root = self._github_pages()
        folder = "" if self.folder == "." else f"{quote(self.folder)}/"
        return f"{root}/{folder}{page.removesuffix(INDEX)}" if root else None

    def _github_pages(self) -> str | None:
        url = self.remote
        if ":" not in url and url != Pages.remote:  # `origin` may be a pull request's fork.
            url = self.checkout.ask("config", "--get", f"remote.{url}.url") or ""
        named = _OWNER_AND_NAME.search(url) if ":" in url else None
        repository = named[1] if named else os.environ.get("GITHUB_REPOSITORY")
        server = os.environ.get("GITHUB_SERVER_URL")
        if not (repository and server):
            return None
        if urlsplit(server).hostname != "github.com":
            return f"{server.rstrip('/')}/pages/{repository}"
        owner, _, name = repository.partition("/")
        host = f"{owner.lower()}.github.io"
        return f"https://{host}" if name.lower() == host else f"https://{host}/{name}"

    def read(self, settings: Settings) -> tuple[History, str | None]:
        """The history, which is empty if the branch has none, and the dashboard's address."""
        with self.copy() as copy:
            data = retry(lambda: self.fetch(copy, DATA_FILE, "archive"))
            return load_history(data, missing_ok=True), self.site_url(settings, data.page)

    @contextmanager
    def copy(self, source: Remote | None = None) -> Iterator[BranchCopy]:
        """A copy of the branch. Errors name files by their place on the branch, not in the copy."""
        with branch_copy(self.checkout, source or self.connection, self.branch) as copy:
            try:
                yield copy
            except BenchtrailError as error:
                error.message = _as_on_branch(error.message, copy)
                error.hint = _as_on_branch(error.hint, copy)
                raise

    def fetch(self, copy: BranchCopy, *names: str) -> "OnBranch":
        """Bring the newest of these files and folders into the copy."""
        copy.fetch()
        files = copy.listing(copy.tip)
        data = PurePosixPath(self.path(DATA_FILE))
        in_the_way = [str(folder) for folder in data.parents if str(folder) in files]
        if not files.get(str(data), (_PLAIN_FILE,))[0].startswith(_PLAIN_FILE):
            in_the_way.append(str(data))
        if in_the_way:
            raise BenchtrailError(
                f"{copy.label}:{in_the_way[0]}: a file, link or submodule is in the history's way",
                hint="Name the real folder with --dir.",
            )
        copy.check_out([self.path(name) for name in names])
        page = BESIDE_INDEX if self.path(BESIDE_INDEX) in files else INDEX
        return OnBranch(copy.files / data, copy, page)


@dataclass(frozen=True)
class OnBranch(OnDisk):
    """A history in a copy of the pages branch."""

    copy: BranchCopy
    page: str
    """The dashboard's file."""

    def label(self, name: str) -> str:
        return _as_on_branch(super().label(name), self.copy)


def _as_on_branch(words: str, copy: BranchCopy) -> str:
    return words.replace(f"{copy.files}{os.sep}", f"{copy.label}:")


def _job_token() -> Token | None:
    server, secret = os.environ.get("GITHUB_SERVER_URL"), os.environ.get("GITHUB_TOKEN", "").strip()
    return Token(server, secret) if server and secret else None
