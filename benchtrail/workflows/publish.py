"""Adding entries to the pages branch: fetch, append, build, commit, push."""

from collections.abc import Sequence
from dataclasses import dataclass

from benchtrail import console
from benchtrail.git.branch_copy import BranchCopy
from benchtrail.git.local_branch import LocalBranch
from benchtrail.retry import retry
from benchtrail.workflows.pages import OnBranch, Pages
from benchtrail.workflows.record import announce
from site_gen.errors import BenchtrailError
from site_gen.history.append import Appended, append_entries
from site_gen.history.load import DATA_FILE, History, load_history
from site_gen.model import UNVERSIONED, Entry
from site_gen.plain_text import counted, plain_line
from site_gen.settings import Settings
from site_gen.site.folder import INDEX

PAGES_LIMIT = 10**9
_NEARLY = 0.8


@dataclass(frozen=True)
class Site:
    history: History
    page: str
    notes: tuple[str, ...]
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class Published:
    appended: Appended
    site: Site | None
    commit: str | None
    """None if the branch had it all already."""


@dataclass(frozen=True)
class Publisher:
    pages: Pages
    settings: Settings
    repo_url: str
    with_site: bool = True
    max_runs: int | None = None

    def push(self, entries: Sequence[Entry]) -> Published:
        return self._publish(entries, None)

    def commit(self, entries: Sequence[Entry], local: LocalBranch, *, fetch: bool) -> Published:
        """Store the entries on the local branch, for the user to push."""
        if fetch:
            retry(lambda: local.follow(self.pages.connection))
        return self._publish(entries, local)

    def _publish(self, entries: Sequence[Entry], local: LocalBranch | None) -> Published:
        with self.pages.copy(local.as_remote if local else None) as copy:
            try:
                published = retry(lambda: self._attempt(entries, copy, local), lambda: copy.tip)
            except BenchtrailError as error:
                error.hint += " The results are untouched, and can be published again."
                raise
            where = f"{copy.label}:{self.pages.path(DATA_FILE)}"
            announce(entries, published.appended, where, self.settings)
            self._remark_on_site(published, copy)
        return published

    def _attempt(
        self, entries: Sequence[Entry], copy: BranchCopy, local: LocalBranch | None
    ) -> Published:
        data = self.pages.fetch(copy, ".")
        appended = append_entries(data.path, entries, self.repo_url)
        data.path.with_name(f".{data.name}.lock").unlink(missing_ok=True)
        site = self._build(data) if self.with_site else None
        commit = copy.commit(_commit_message(appended.stored))
        if commit and local:
            local.take(commit, copy.git_folder)
        elif commit:
            copy.push()
        return Published(appended, site, commit)

    def _build(self, data: OnBranch) -> Site:
        from site_gen.site.build import build_site

        history, folder = load_history(data), data.path.parent
        built = build_site(
            history, self.settings, folder, max_runs=self.max_runs, progress=console.progress
        )
        return Site(history, built.page.name, built.notes, built.warnings)

    def _remark_on_site(self, published: Published, copy: BranchCopy) -> None:
        site, archived, index = published.site, published.appended.archived, self.pages.path(INDEX)
        for note in site.notes if site else ():
            console.note(note)
        for warning in site.warnings if site else ():
            console.warn(warning)
        if archived and (copy.files / index).exists() and not (site and site.page == INDEX):
            console.warn(
                f"{index} will no longer show the {counted(archived, 'entry', 'entries')} now "
                "archived, unless it reads the archive. benchtrail's own page does."
            )
        if published.commit and (size := copy.known_size(published.commit)) > _NEARLY * PAGES_LIMIT:
            console.warn(
                f"{copy.label} holds at least {size / 1e6:,.0f} MB, and GitHub Pages serves a site "
                "of up to 1 GB. Give the benchmarks a repository of their own, with --remote."
            )


def entries_worth_publishing(history: History) -> list[Entry]:
    """Those of committed code. Imported ones would lose their own spelling and unknown keys."""
    entries = [
        entry
        for entry in history.entries
        if not (entry.imported or entry.provenance.dirty or entry.commit.id == UNVERSIONED)
    ]
    if not entries:
        raise BenchtrailError(
            f"{history.label}: holds no run that benchtrail recorded of committed code",
            hint="Commit, then measure. Copy another tool's data.js to the pages branch with git.",
        )
    if left_out := len(history.entries) - len(entries):
        console.note(
            f"Leaving out {counted(left_out, 'entry', 'entries')} of uncommitted code, "
            "or imported from another tool."
        )
    return entries


def _commit_message(stored: Sequence[Entry]) -> str:
    """In github-action-benchmark's words, which users' scripts and filters know."""
    if not stored:
        return "rebuild the benchmark dashboard"
    last = stored[-1]
    return plain_line(f"add {last.suite} ({last.tool}) benchmark result for {last.commit.id}")
