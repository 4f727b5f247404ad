"""A throwaway copy of a branch's tip. Working there leaves the user's clone as it is."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from benchtrail import console
from benchtrail.git.errors import failure
from benchtrail.git.remote import ALIAS, Config, Remote, configured, read_config
from benchtrail.git.repository import Outcome, Repository
from benchtrail.retry import TransientError
from site_gen.errors import BenchtrailError

_INHERITED = re.compile(
    r"(http|url|credential|protocol|ssh|user|author|committer|gpg)\."
    r"|core\.(sshcommand|askpass|gitproxy)|commit\.gpgsign"
)
_DEFAULTS = [("user.name", "benchtrail"), ("user.email", "benchtrail@users.noreply.invalid")]
_SETTINGS = [
    ("core.hookspath", os.devnull),
    ("core.symlinks", "false"),  # A link on the branch must not lead a write out of the copy.
    ("core.fsmonitor", "false"),
    ("core.longpaths", "true"),
    ("core.sparsecheckout", "true"),
    ("core.sparsecheckoutcone", "false"),
    ("index.sparse", "false"),
    # Nothing here outlives the command, so it need not be small or reach the disk.
    ("core.loosecompression", "0"),
    ("core.fsync", "none"),
    ("fetch.unpacklimit", "1"),
    ("maintenance.auto", "false"),
    ("gc.auto", "0"),
]
_FETCHED_BRANCH, _FETCHED_BACKUP = "refs/fetched/branch", "refs/fetched/backup"
_ALL_COMMITS = 2**31 - 1  # The depth that git takes for no limit.
_NO_FILES = "--filter=blob:none"
_BACKUP_REFUSED = re.compile(r"support --atomic|hidden ref|funny ref|prohibited")
_BYTES_AS_THEY_ARE = "* -text -ident -filter -working-tree-encoding\n"


class BranchCopy:
    def __init__(self, scratch: Repository, label: str, branch: str, backup_ref: str) -> None:
        self._git = scratch
        self._ref = f"refs/heads/{branch}"
        self._filter = _NO_FILES
        self.backup_ref = backup_ref
        """A ref of our own on the remote, which every push sets to the branch's new tip."""
        self.label = f"{label}/{branch}"
        self.files = scratch.root / "files"
        """The working tree."""
        self.tip: str | None = None
        """As last fetched; None while there is no such branch."""
        self.backup: str | None = None
        """The commit of `backup_ref`, as last fetched."""

    @property
    def git_folder(self) -> Path:
        return self._git.root / "git"

    def fetch(self, depth: int = 1) -> None:
        """The newest commits and, if the server allows it, no file until it is needed."""
        # As a pattern, the backup may match nothing. --prune then drops what was fetched before.
        outcome = self._git.attempt(
            *("fetch", "-q", f"--depth={depth}", self._filter, "--no-tags", "--prune"),
            *("--no-recurse-submodules", ALIAS, f"+{self.backup_ref}*:{_FETCHED_BACKUP}*"),
            f"+{self._ref}:{_FETCHED_BRANCH}",
        )
        if f"couldn't find remote ref {self._ref}" in outcome.errors:
            self._forget_fetched()
            outcome = self._fetch_backup_alone()
        if outcome.status:
            raise failure(f"fetch {self.label}", outcome)
        fetched = self._git.refs(_FETCHED_BRANCH, _FETCHED_BACKUP)
        self.tip, self.backup = fetched.get(_FETCHED_BRANCH), fetched.get(_FETCHED_BACKUP)

    def _forget_fetched(self) -> None:
        for ref in (_FETCHED_BRANCH, _FETCHED_BACKUP):
            self._git.run("update-ref", "-d", ref)

    def _fetch_backup_alone(self) -> Outcome:
        outcome = self._git.attempt(
            *("fetch", "-q", "--depth=1", self._filter, "--no-tags", "--no-recurse-submodules"),
            *(ALIAS, f"+{self.backup_ref}:{_FETCHED_BACKUP}"),
        )
        absent = f"couldn't find remote ref {self.backup_ref}" in outcome.errors
        return replace(outcome, status=0) if absent else outcome

    def has_lost(self, path: str) -> bool:
        """Whether, since the last publish, the branch was force-pushed or the file was deleted."""
        tip, backup = self.tip, self.backup
        if not (tip and backup):
            return backup is not None
        self.fetch(_ALL_COMMITS)
        self.tip, self.backup = tip, backup  # The working tree is of these.
        if self._git.attempt("merge-base", "--is-ancestor", backup, tip).status:
            return True
        deletions = "log", "--no-show-signature", "--format=%H", "--no-renames", "--diff-filter=D"
        since = "--no-follow", f"{backup}..{tip}", "--", f":(top,literal){path}"
        return bool(self._git.run(*deletions, *since).text)

    def read(self, blob: str) -> bytes:
        """A file's content, by the id that `listing` gives."""
        outcome = self._git.attempt("cat-file", "blob", blob)
        if "unadvertised object" in outcome.errors and self._filter == _NO_FILES:
            tip, backup = self.tip, self.backup
            self._fetch_with_files()
            self.tip, self.backup = tip, backup
            return self.read(blob)
        if outcome.status:
            raise failure(f"fetch {self.label}", outcome)
        return outcome.output

    def check_out(self, paths: Sequence[str]) -> None:
        """Make the working tree hold these files and folders of the tip, and nothing else."""
        shutil.rmtree(self.files)
        self.files.mkdir()
        (self.git_folder / "index").unlink(missing_ok=True)
        patterns = "".join(f"{_pattern(path)}\n" for path in paths)
        (self.git_folder / "info/sparse-checkout").write_bytes(patterns.encode())
        if self.tip:
            outcome = self._git.attempt("read-tree", "-m", "-u", self.tip)
            if "unadvertised object" in outcome.errors and self._filter == _NO_FILES:
                self._fetch_with_files()
                self.check_out(paths)
            # Git can exit with 0 after failing to fetch a file, which would then seem absent.
            elif outcome.status or "error:" in outcome.errors:
                raise failure(f"fetch {self.label}", outcome)

    def _fetch_with_files(self) -> None:
        """Over git's older protocol, a server may leave files out and then not give them singly."""
        self._filter = "--no-filter"
        self._forget_fetched()
        (self.git_folder / "shallow").unlink(missing_ok=True)  # Or the server thinks we have them.
        self.fetch()

    def listing(self, commit: str | None) -> dict[str, tuple[str, str]]:
        """The mode and id of each file of a commit, by path."""
        listed = self._git.run("ls-tree", "-r", "-z", "--full-tree", commit).text if commit else ""
        files = re.findall(r"(\d+) \w+ (\w+)\t([^\0]*)\0", listed)
        return {path: (mode, blob) for mode, blob, path in files}

    def known_size(self, commit: str) -> int:
        """The bytes in a commit's files, less any that were never fetched."""
        objects = self._git.run("cat-file", "--batch-all-objects", "--batch-check").text
        sizes = {name: int(size) for name, _, size in map(str.split, objects.splitlines())}
        return sum(sizes.get(blob, 0) for _, blob in self.listing(commit).values())

    def commit(self, message: str) -> str | None:
        """Commit the working tree onto the tip. None if nothing changed."""
        self._git.run("add", "--all", "--force", "--", ":/")  # Files not checked out are spared.
        tree = self._git.run("write-tree", "--missing-ok").text
        if self.tip and tree == self._git.run("rev-parse", f"{self.tip}^{{tree}}").text:
            return None
        parent = ("-p", self.tip) if self.tip else ()
        signs = self._git.ask("config", "--type=bool", "commit.gpgsign") == "true"
        commit = self._git.run(
            "commit-tree", *(["-S"] if signs else []), *parent, "-m", message, tree
        ).text
        self._git.run("update-ref", self._ref, commit)
        return commit

    def push(self) -> None:
        """Move the branch and its backup together, or the branch alone if the server insists."""
        # The commit's parent is the lease, so the branch only moves forward. With a lease, git sees
        # a lost race at once. Without, it first fetches the winner's commit and all behind it.
        push = "push", "-q", "--no-follow-tags", f"--force-with-lease={self._ref}:{self.tip or ''}"
        lease, doing = (
            f"--force-with-lease={self.backup_ref}:{self.backup or ''}",
            f"push {self.label}",
        )
        backup = f"{self._ref}:{self.backup_ref}"
        both = self._git.attempt(*push, lease, "--atomic", ALIAS, self._ref, backup)
        if not both.status:
            return
        error = failure(doing, both)
        if isinstance(error, TransientError) and not _BACKUP_REFUSED.search(both.errors):
            raise error
        alone = self._git.attempt(*push, ALIAS, self._ref)
        if alone.status:
            raise failure(doing, alone)
        console.warn(
            f"the server took {self.label} but not {self.backup_ref}, so the history has no "
            "backup against a force-push of that branch."
        )


def _pattern(path: str) -> str:
    return "/*" if path == "." else "/" + re.sub(r"[\\*?\[ ]", r"\\\g<0>", path)


@contextmanager
def branch_copy(
    checkout: Repository, remote: Remote, branch: str, backup_ref: str
) -> Iterator[BranchCopy]:
    """An empty copy that reaches the remote as the checkout would."""
    if checkout.attempt("check-ref-format", f"refs/heads/{branch}").status:
        raise BenchtrailError(f"{branch!r} can't name a branch", hint="Check --pages-branch.")
    with scratch_repository(checkout) as scratch:
        yield BranchCopy(remote.connected(scratch), remote.label, branch, backup_ref)


@contextmanager
def scratch_repository(checkout: Repository) -> Iterator[Repository]:
    """An empty repository with the checkout's credentials, identity and signing key."""
    with TemporaryDirectory(prefix="benchtrail-", ignore_cleanup_errors=True) as folder:
        yield _create(Path(folder).resolve(), read_config(checkout))


def _create(root: Path, checkout_config: Config) -> Repository:
    git_folder, files = root / "git", root / "files"
    # Spelled out, since inside a git hook these variables point at the user's repository.
    places = {"GIT_DIR": git_folder, "GIT_WORK_TREE": files, "GIT_INDEX_FILE": git_folder / "index"}
    scratch = Repository(root, {name: str(path) for name, path in places.items()})
    files.mkdir()
    object_format = dict(checkout_config).get("extensions.objectformat", "sha1")
    scratch.run("init", "-q", "--template=", f"--object-format={object_format}")
    (git_folder / "info").mkdir()
    (git_folder / "info/attributes").write_bytes(_BYTES_AS_THEY_ARE.encode())

    in_force = read_config(scratch)  # A header that is set twice is sent twice.
    inherited = [s for s in checkout_config if _INHERITED.match(s[0]) and s not in in_force]
    defaults = [(key, value) for key, value in _DEFAULTS if key not in dict(checkout_config)]
    return configured(scratch, [*inherited, *defaults, *_SETTINGS])
