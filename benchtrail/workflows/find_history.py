"""Looking for a project's history when it is not where a command first looked.

A gate that finds no earlier run passes. That is right only if the project really has none.
"""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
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
from site_gen.defaults import DATA_FILE, DEFAULT_FOLDER
from site_gen.errors import BenchtrailError
from site_gen.history.guard import is_history
from site_gen.history.load import History, OnDisk, load_history
from site_gen.model import Entry
from site_gen.settings import Settings

_FORKED_FROM = "upstream"  # What GitHub's tools call that remote.
_NEARBY = (".", "*", "*/*", f"*/*/{DEFAULT_FOLDER}", f"*/{Pages.folder}")
"""Folders that may hold a history, from the checkout's root."""
_ABOVE = (f"../{DEFAULT_FOLDER}", f"../../{DEFAULT_FOLDER}")
_DATA_BRANCH = re.compile(
    r"(?i)(gh-)?(bench(marks?)?|perf(ormance)?|pages|results|data)([-_/](data|results|pages|history))?"
)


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
        yield from self._on_disk(checkout)
        if unreachable:
            unreachable.message = f"the history could not be looked for: {unreachable.message}"
            raise unreachable

    def _on_remotes(self, checkout: Repository | None) -> Iterator[Found]:
        asked = self.pages or Pages()
        remotes = checkout.remotes if checkout else []
        if "origin" in remotes:
            remotes = [remote for remote in ("origin", _FORKED_FROM) if remote in remotes]
        for remote in dict.fromkeys([asked.remote, *remotes] if self.pages else remotes):
            pages = asked.at(remote)
            refs = retry(partial(list_refs, pages.checkout, pages.connection))
            backups = retry(partial(list_refs, pages.checkout, pages.connection, f"{BACKUPS}*"))
            places = [pages.with_backup(ref) for ref in backups]
            for branch in _likely_branches(refs, pages.branch):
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

    def _on_disk(self, checkout: Repository | None) -> Iterator[Found]:
        root = Path(os.path.relpath(checkout.root) if checkout else ".")
        folders = _NEARBY if checkout else (*_NEARBY, *_ABOVE)
        paths = [path for folder in folders for path in root.glob(f"{folder}/{DATA_FILE}")]
        if self.data:
            beside = Path(self.data).parent
            paths += [*beside.glob(f"*/{DATA_FILE}"), *beside.glob("*.js"), *beside.glob("*.json")]
        for path in filter(is_history, sorted(set(paths))):
            with suppress(BenchtrailError):  # It may be anybody's, such as a test's fixture.
                yield Found(load_history(OnDisk(path)), meant=False)


def _likely_branches(refs: Iterable[str], asked: str) -> list[str]:
    """Those that are named like the one asked for, or as branches of results usually are."""
    names = [ref.removeprefix("refs/heads/") for ref in refs if ref.startswith("refs/heads/")]
    return sorted({*get_close_matches(asked, names), *filter(_DATA_BRANCH.fullmatch, names)})


@dataclass(frozen=True)
class Judged:
    comparison: Comparison
    judge: Judge
    """Judges other entries by the same history."""
    site_url: str | None = None
    missed: str | None = None
    """Why the lack of a baseline does not show that this is the project's first run."""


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
    return _as_missed(judged, missed) if missed else judged


def _as_missed(judged: Judged, why: str) -> Judged:
    """The same, as no first run, in the report and in any comment."""

    def amended(comparison: Comparison) -> Comparison:
        return replace(comparison, notes=(*comparison.notes, why), first_run=False)

    return Judged(
        amended(judged.comparison), lambda some: amended(judged.judge(some)), judged.site_url, why
    )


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
