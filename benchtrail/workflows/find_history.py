"""Looking for a project's history when it is not where a command first looked.

A gate that finds no earlier run passes. That is right only if the project really has none.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from benchtrail import console
from benchtrail.git.location import InGit, locate, refs_holding
from benchtrail.git.remote_refs import list_refs
from benchtrail.git.repository import Repository
from benchtrail.retry import retry
from benchtrail.workflows.baseline import compare_with_history
from benchtrail.workflows.pages import BACKUPS, Pages
from benchtrail.workflows.provenance import RunContext
from benchtrail.workflows.report import Judge
from site_gen.analysis.compare.verdicts import Comparison
from site_gen.errors import BenchtrailError
from site_gen.history.guard import is_history
from site_gen.history.load import (
    DATA_FILE,
    DEFAULT_FOLDER,
    History,
    OnDisk,
    load_history,
)
from site_gen.model import Entry
from site_gen.settings import Settings

_FORKED_FROM = "upstream"  # What GitHub's tools call that remote.
_NEARBY = (DATA_FILE, f"*/{DATA_FILE}", f"*/*/{DATA_FILE}")


@dataclass(frozen=True)
class Found:
    history: History
    meant: bool
    """It is where the flags, or their absence, point. Any other is only named to the user."""
    site_url: str | None = None


@dataclass(frozen=True)
class Search:
    run_context: RunContext
    settings: Settings
    data: str | None
    """`--data`, if it was given."""
    pages: Pages | None
    """The pages branch, if that is what was read."""
    online: bool
    """Whether remotes may be asked."""

    def elsewhere(self) -> Iterator[Found]:
        """The other histories of this project, likeliest first."""
        checkout = self.run_context.repository
        unreachable = None
        if self.online:
            try:
                yield from self._on_remotes(checkout)
            except BenchtrailError as error:
                unreachable = error
        if checkout:
            yield from self._in_clone(checkout)
        yield from self._on_disk(checkout.root if checkout else Path())
        if unreachable:
            unreachable.message = f"the history could not be looked for: {unreachable.message}"
            raise unreachable

    def _on_remotes(self, checkout: Repository | None) -> Iterator[Found]:
        asked = self.pages or Pages()
        remotes = [r for r in ("origin", _FORKED_FROM) if checkout and r in checkout.remotes]
        for remote in dict.fromkeys([asked.remote, *remotes] if self.pages else remotes):
            pages = asked.at(remote)
            refs = retry(partial(list_refs, pages.checkout, pages.connection))
            backups = retry(partial(list_refs, pages.checkout, pages.connection, f"{BACKUPS}*"))
            places = [pages.with_backup(ref) for ref in backups]
            for branch in dict.fromkeys((pages.branch, Pages.branch)):
                if f"refs/heads/{branch}" in refs:
                    places += replace(pages, branch=branch).with_histories()
            for place in sorted(set(places) - {self.pages}, key=lambda at: (at != pages, str(at))):
                history, site_url = place.read(self.settings)
                yield Found(history, self.data is None and place == pages, site_url)

    def _in_clone(self, checkout: Repository) -> Iterator[Found]:
        """As last fetched, and on any branch."""
        asked = self.pages or Pages()
        for folder in dict.fromkeys((asked.folder, Pages.folder)):
            for branch in refs_holding(checkout, replace(asked, folder=folder).path(DATA_FILE)):
                as_asked = folder == asked.folder and f"/{branch}".endswith(f"/{asked.branch}")
                history = load_history(InGit(checkout, branch, folder))
                yield Found(history, self.data is None and as_asked)

    def _on_disk(self, root: Path) -> Iterator[Found]:
        paths = [path for pattern in _NEARBY for path in root.glob(pattern)]
        if self.data:
            beside = Path(self.data).parent
            paths += [*beside.glob(f"*/{DATA_FILE}"), *beside.glob("*.js"), *beside.glob("*.json")]
        for path in filter(is_history, sorted(set(paths))):
            with suppress(BenchtrailError):  # It may be anybody's, such as a test's fixture.
                yield Found(load_history(OnDisk(path)), meant=False)


@dataclass(frozen=True)
class Judged:
    comparison: Comparison
    judge: Judge
    """Judges other entries by the same history."""
    site_url: str | None = None


def judge_by(
    history: History, run_context: RunContext, settings: Settings, base: str | None = None
) -> Judge:
    return partial(
        compare_with_history, history=history, run_context=run_context, settings=settings, base=base
    )


def judge_by_history(
    entries: Sequence[Entry], first: Found, search: Search, base: str | None = None
) -> Judged:
    """Judge by the `first` history or, if that has no earlier run, by the one that was meant.

    If runs are found only elsewhere, a note names the place, and this is no first run.
    """

    def by(found: Found) -> Judged:
        judge = judge_by(found.history, search.run_context, search.settings, base)
        return Judged(judge(entries), judge, found.site_url or search.settings.site_url)

    judged = by(first)
    if not judged.comparison.first_run:
        return judged
    missed = None
    try:
        for found in search.elsewhere():
            if not (found.meant or any(e.suite == entries[0].suite for e in found.history.entries)):
                continue
            if (other := by(found)).comparison.first_run:
                continue
            if found.meant:
                console.note(f"Using the history in {found.history.label}.")
                return other
            missed = missed or (
                f"But there are runs in {found.history.label}: to use them, point --data, or "
                "--remote, --pages-branch and --dir, there."
            )
    except BenchtrailError as error:
        missed = missed or f"And {error}"
    if not missed and search.run_context.job.in_fork:
        missed = "This repository is a fork: give --remote the URL of the one that has the history."
    if not missed:
        return judged
    notes = (*judged.comparison.notes, missed)
    return replace(judged, comparison=replace(judged.comparison, notes=notes, first_run=False))


def require_history(search: Search) -> Found:
    """The history that the flags name if it exists, else the one that was meant, else an error."""
    first = read_history(search)
    if first.history.exists:
        return first
    others = []
    for found in search.elsewhere():
        if found.meant and found.history.exists:
            return found
        others.append(found.history.label)
    raise BenchtrailError(
        f"{first.history.label}: there is no history here",
        hint=f"There is one in {others[0]}."
        if others
        else "Point --data at a data.js, or start one with `benchtrail run` or `record`.",
    )


def read_history(search: Search) -> Found:
    """The history that the flags name, which may not exist."""
    if search.pages:
        history, site_url = search.pages.read(search.settings)
        return Found(history, meant=True, site_url=site_url)
    location = locate(search.data or DEFAULT_FOLDER)
    return Found(load_history(location, missing_ok=True), meant=True)
