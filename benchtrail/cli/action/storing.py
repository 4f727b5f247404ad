"""Where the action keeps results: the pages branch, here or elsewhere, or an external file."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from benchtrail import console
from benchtrail.cli.action.inputs import Inputs
from benchtrail.git.errors import DeniedError
from benchtrail.git.local_branch import LocalBranch, new_clone
from benchtrail.git.location import InGit
from benchtrail.git.remote import Token
from benchtrail.git.repository import Repository, require_repository
from benchtrail.workflows.find_history import Found, Judged, Search, judge_by, judge_by_history
from benchtrail.workflows.pages import Pages
from benchtrail.workflows.provenance import RunContext
from benchtrail.workflows.publish import Published, Publisher
from benchtrail.workflows.record import store
from site_gen.errors import BenchtrailError
from site_gen.history.load import History, OnDisk, load_history
from site_gen.model import Entry
from site_gen.settings import Settings

DATA_CLONE = Path("benchmark-data-repository")
"""Where later steps expect the clone of `gh-repository`."""


@dataclass(frozen=True)
class Store:
    inputs: Inputs
    run_context: RunContext
    settings: Settings

    def add_and_judge(self, entries: Sequence[Entry]) -> Judged:
        """A pull request's gate looks for the history as `compare` does. Any other run may be
        meant to start one, which failing it could prevent for good."""
        history, site_url = self._add(entries)
        inputs, context = self.inputs, self.run_context
        gates = inputs.fail_on or inputs.fail_on_alert
        if gates and context.job.pull_request and not inputs.external_file:
            search = Search(context, self.settings, None, self._pages(), online=True)
            return judge_by_history(entries, Found(history, True, site_url), search)
        judge = judge_by(history, context, self.settings)
        return Judged(judge(entries), judge, site_url)

    def _add(self, entries: Sequence[Entry]) -> tuple[History, str | None]:
        """Store the entries. Gives the history, and the address of its dashboard."""
        if self.inputs.external_file:
            return self._add_to_file(entries, self.inputs.external_file), self.settings.site_url
        pages = self._pages()
        publisher = Publisher(pages, self.settings, self.run_context, max_runs=self.inputs.max_runs)
        try:
            published = (self._push if self.inputs.auto_push else self._commit)(entries, publisher)
        except DeniedError as error:
            if self.run_context.job.pull_request is None:
                raise
            console.warn(f"this pull request is judged, but not stored: {error.message}")
            return pages.read(self.settings)
        assert published.site  # The action always builds it.
        return published.site.history, pages.site_url(self.settings, published.site.page)

    def _add_to_file(self, entries: Sequence[Entry], path: Path) -> History:
        if not path.exists():
            console.warn(f"{path} does not exist, so the history starts empty.")
        if self.inputs.save_external_file:
            store(entries, path, self.run_context, self.settings, external=True)
        return load_history(OnDisk(path), missing_ok=True)

    def _commit(self, entries: Sequence[Entry], publisher: Publisher) -> Published:
        pages = publisher.pages
        if not self.inputs.data_repository:
            checkout = require_repository("without auto-push, the results are committed to it")
        else:
            checkout = _data_clone() or new_clone(DATA_CLONE, pages.remote, pages.branch)
        local = LocalBranch(checkout, pages.branch)
        if self.inputs.skip_fetch:
            local.start_from("origin")
        # With no branch here at all, only a fetch keeps us from starting a second history.
        return publisher.commit(entries, local, fetch=not (self.inputs.skip_fetch and local.tip))

    def _push(self, entries: Sequence[Entry], publisher: Publisher) -> Published:
        """Also push what earlier steps left on the local branch, and update it for later ones."""
        pages, elsewhere = publisher.pages, self.inputs.data_repository
        checkout = _data_clone() if elsewhere else self.run_context.repository
        if checkout is None:
            return publisher.push(entries)
        local = LocalBranch(checkout, pages.branch)
        may_move = bool(elsewhere) or not local.checked_out
        if local.tip and (may_move or self.inputs.skip_fetch):
            local.offer(pages.connection)
        published = publisher.push(entries)
        if may_move and not _follows(local, pages):
            _push_local_entries(local, publisher)
        return published

    def _pages(self) -> Pages:
        inputs, checkout, own = self.inputs, self.run_context.repository, self.run_context.repo_url
        server = os.environ.get("GITHUB_SERVER_URL", "")
        if inputs.data_repository:
            host, _, name = inputs.data_repository.removesuffix(".git").partition("/")
            server = server if urlsplit(server).netloc == host else f"https://{host}"
            remote = f"{server}/{name}.git"
        elif checkout is None or (inputs.token and _same_host(checkout.web_url, own)):
            remote = f"{own}.git"  # `origin` may be a fork, use SSH, or have a saved credential.
        else:
            remote = "origin"
        token = Token(server, inputs.token) if inputs.token else None
        return Pages(remote, inputs.pages_branch, inputs.folder, token)


def _data_clone() -> Repository | None:
    return Repository(DATA_CLONE.resolve()) if (DATA_CLONE / ".git").exists() else None


def _same_host(first: str, second: str) -> bool:
    return bool(first) and urlsplit(first).hostname == urlsplit(second).hostname


def _follows(local: LocalBranch, pages: Pages) -> bool:
    """False only if the branches have diverged: the results are safe, whatever else goes wrong."""
    try:
        return local.follow(pages.connection)
    except BenchtrailError as error:
        console.warn(f"the local {local.name} is left as it was: {error.message}")
        return True


def _push_local_entries(local: LocalBranch, publisher: Publisher) -> None:
    """Another job pushed between an earlier use of the action, which did not push, and this one."""
    unpushed = InGit(local.checkout, local.name, publisher.pages.folder)
    entries = [e for e in load_history(unpushed, missing_ok=True).entries if not e.imported]
    console.warn(
        f"the local {local.name} has diverged from the remote's. The results in "
        f"{publisher.pages.folder} are carried over; anything else on it is not pushed."
    )
    if entries:
        publisher.push(entries)
