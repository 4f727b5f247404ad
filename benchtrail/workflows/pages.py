"""Where a history is published, and reading it from there."""

import os
import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path, PurePosixPath, PureWindowsPath
from urllib.parse import quote, unquote, urlsplit

from msgspec import Struct

from benchtrail import console
from benchtrail.git.branch_copy import BranchCopy, branch_copy
from benchtrail.git.remote import Remote, Token, find_remote, require_recent_git
from benchtrail.git.repository import PAGES_BRANCH, Repository, find_repository
from benchtrail.retry import retry
from benchtrail.workflows.restore import restore
from site_gen.defaults import DATA_FILE
from site_gen.errors import BenchtrailError
from site_gen.history.guard import opens_as_history
from site_gen.history.load import History, OnDisk, load_history
from site_gen.settings import Settings
from site_gen.site.output import BESIDE_INDEX, INDEX

BACKUPS = "refs/benchtrail/"
"""Under it, a ref for each history holds the commit that was last published."""

_OWNER_AND_NAME = re.compile(r"[:/]([^/:]+/[^/]+?)(\.git)?/?$")
_PLAIN_FILE = "100"  # How the mode starts, unless it is a link or a submodule.


@dataclass(frozen=True)
class Pages:
    """A folder on a branch of a remote."""

    remote: str = "origin"
    branch: str = PAGES_BRANCH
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

    def at(self, remote: str) -> "Pages":
        return replace(self, remote=remote)

    @property
    def backup_ref(self) -> str:
        """Such as `refs/benchtrail/gh-pages/dev%2Fbench`."""
        parts = (quote(part, safe="") for part in (self.branch, self.folder))
        return BACKUPS + "/".join(p.replace(".", "%2E").replace("~", "%7E") for p in parts)

    def with_backup(self, ref: str) -> "Pages":
        """The history on this remote whose `backup_ref` that is."""
        branch, _, folder = ref.removeprefix(BACKUPS).partition("/")
        return replace(self, branch=unquote(branch), folder=unquote(folder) or ".")

    def with_histories(self) -> list["Pages"]:
        """One for each folder of the branch that has a `data.js` that is a history."""
        with self.copy() as copy:
            retry(copy.fetch)
            return [
                replace(self, folder=posixpath.dirname(path) or ".")
                for path, (mode, blob) in copy.listing(copy.tip).items()
                if posixpath.basename(path) == DATA_FILE
                and mode.startswith(_PLAIN_FILE)
                and opens_as_history(copy.read(blob))
            ]

    def path(self, name: str) -> str:
        return posixpath.normpath(f"{self.folder}/{name}")

    def site_url(self, settings: Settings, page: str = INDEX) -> str | None:
        """The dashboard's address, as far as it can be told."""
        if settings.site_url:
            return settings.site_url
        root = self._github_pages
        folder = "" if self.folder == "." else f"{quote(self.folder)}/"
        return f"{root}/{folder}{page.removesuffix(INDEX)}" if root else None

    @cached_property
    def _github_pages(self) -> str | None:
        url = self.remote
        if ":" not in url and url != Pages.remote:  # `origin` may be a pull request's fork.
            url = self.checkout.ask("config", "--get", f"remote.{url}.url") or ""
        named = _OWNER_AND_NAME.search(url) if ":" in url else None
        repository = named[1] if named else os.environ.get("GITHUB_REPOSITORY")
        server = os.environ.get("GITHUB_SERVER_URL")
        if not (repository and server):
            return None
        if told := _ask_for_site(repository, self.token):
            return told
        address = urlsplit(server)
        if address.hostname != "github.com":  # Enterprise Server, with subdomains if it has a name.
            if not re.search("[a-z]", address.hostname or ""):
                return f"{server.rstrip('/')}/pages/{repository}"
            return f"{address.scheme}://pages.{address.netloc}/{repository}"
        owner, _, name = repository.partition("/")
        host = f"{owner.lower()}.github.io"
        return f"https://{host}" if name.lower() == host else f"https://{host}/{name}"

    def read(self, settings: Settings) -> tuple[History, str | None]:
        """The history, which is empty if the branch has none, and the dashboard's address."""
        with self.copy() as copy:
            data = retry(lambda: self.fetch(copy, DATA_FILE, "archive"))
            if data.restored:
                console.warn(f"{copy.label} has lost {data.restored}; reading {self.backup_ref}.")
            history = replace(load_history(data, missing_ok=True), lost=data.restored)
            return history, self.site_url(settings, data.page)

    @contextmanager
    def copy(self, source: Remote | None = None) -> Iterator[BranchCopy]:
        """A copy of the branch. Errors name files by their place on the branch, not in the copy."""
        remote = source or self.connection
        with branch_copy(self.checkout, remote, self.branch, self.backup_ref) as copy:
            try:
                yield copy
            except BenchtrailError as error:
                error.message = _as_on_branch(error.message, copy)
                error.hint = _as_on_branch(error.hint, copy)
                raise

    def fetch(self, copy: BranchCopy, *names: str) -> "OnBranch":
        """Bring these files and folders into the copy, and what the history has lost."""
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
        return OnBranch(copy.files / data, copy, page, restore(copy, copy.files / data))


@dataclass(frozen=True)
class OnBranch(OnDisk):
    """A history in a copy of the pages branch."""

    copy: BranchCopy
    page: str
    """The dashboard's file."""
    restored: str | None
    """What the branch had lost, and was taken from the backup."""

    def names_in(self, folder: str) -> list[str]:
        """Also those that are not checked out."""
        paths = (self.copy.files / path for path in self.copy.listing(self.copy.tip))
        return [path.name for path in paths if path.parent == self.path.parent / folder]

    def label(self, name: str) -> str:
        return _as_on_branch(super().label(name), self.copy)


def _as_on_branch(words: str, copy: BranchCopy) -> str:
    return words.replace(f"{copy.files}{os.sep}", f"{copy.label}:")


class _Site(Struct):
    html_url: str = ""


def _ask_for_site(repository: str, token: Token | None) -> str | None:
    """Only GitHub knows the address of a private site or of one with its own domain."""
    from benchtrail.ci.github.client import GitHub

    with suppress(BenchtrailError):  # There is no token, no site, or no right to ask.
        github = GitHub.from_environment(token.secret if token else None)
        url = github.call("GET", f"/repos/{repository}/pages", _Site).html_url
        return url.rstrip("/") if url.startswith(("https://", "http://")) else None
    return None


def _job_token() -> Token | None:
    server, secret = os.environ.get("GITHUB_SERVER_URL"), os.environ.get("GITHUB_TOKEN", "").strip()
    return Token(server, secret) if server and secret else None
