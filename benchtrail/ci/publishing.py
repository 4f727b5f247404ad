"""Adding entries to the pages branch: fetch, append, build, commit, push."""

from collections.abc import Sequence
from dataclasses import dataclass

from benchtrail import console
from benchtrail.ci.pages import OnBranch, Pages
from benchtrail.ci.patience import persist
from benchtrail.ci.recording import announce
from benchtrail.git.branch_copy import BranchCopy
from benchtrail.git.local_branch import LocalBranch
from site_gen.errors import BenchtrailError
from site_gen.history.load import History, load_history
from site_gen.history.store import Appended, append_entries
from site_gen.model import Entry
from site_gen.plain_text import counted, plain_line
from site_gen.settings import Settings
from site_gen.site.folder import INDEX

PAGES_LIMIT = 10**9
_NEARLY = 0.8


@dataclass(frozen=True)
class Published:
    appended: Appended
    commit: str | None
    """None if the branch had it all already."""
    history: History | None = None
    """With the new entries. It is read only to build the site."""
    page: str = ""
    """The dashboard's file, where that is not the folder's index."""
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Publisher:
    pages: Pages
    settings: Settings
    repo_url: str
    site: bool = True
    max_runs: int | None = None

    def push(self, entries: Sequence[Entry]) -> Published:
        return self._publish(entries, None)

    def commit(self, entries: Sequence[Entry], local: LocalBranch, *, fetch: bool) -> Published:
        """Store the entries on the local branch, for the user to push."""
        if fetch:
            persist(lambda: local.follow(self.pages.connection))
        return self._publish(entries, local)

    def _publish(self, entries: Sequence[Entry], local: LocalBranch | None) -> Published:
        with self.pages.copy(local.as_remote if local else None) as copy:
            try:
                published = persist(lambda: self._attempt(entries, copy, local), lambda: copy.tip)
            except BenchtrailError as error:
                error.hint += " The results are untouched, and can be published again."
                raise
            self._announce(entries, published, copy)
        return published

    def _attempt(
        self, entries: Sequence[Entry], copy: BranchCopy, local: LocalBranch | None
    ) -> Published:
        data = self.pages.fetch(copy, ".")
        published = self._append_and_build(entries, data)
        if published.commit and local:
            local.take(published.commit, copy.git_folder)
        elif published.commit:
            copy.push()
        return published

    def _append_and_build(self, entries: Sequence[Entry], data: OnBranch) -> Published:
        folder = data.path.parent
        appended = append_entries(data.path, entries, self.repo_url)
        data.path.with_name(f".{data.name}.lock").unlink(missing_ok=True)
        history, page, warnings = None, data.page, list[str]()
        if self.site:
            from site_gen.site.build import build_site

            history = load_history(data)
            built = build_site(history, self.settings, folder, max_runs=self.max_runs)
            page = "" if built.page.name == INDEX else built.page.name
            warnings += built.warnings
        if appended.archived and (page or not self.site) and (folder / INDEX).exists():
            warnings.append(
                f"{data.label(INDEX)} will no longer show the "
                f"{counted(appended.archived, 'entry', 'entries')} now archived, unless it reads "
                "the archive. benchtrail's own page does."
            )
        commit = data.copy.commit(self.pages.folder, _commit_message(appended.stored))
        return Published(appended, commit, history, page, tuple(warnings))

    def _announce(self, entries: Sequence[Entry], published: Published, copy: BranchCopy) -> None:
        announce(entries, published.appended, f"{copy.label}:{self.pages.folder}", self.settings)
        for warning in published.warnings:
            console.warn(warning)
        if published.commit and (size := copy.known_size(published.commit)) > _NEARLY * PAGES_LIMIT:
            console.warn(
                f"{copy.label} holds at least {size / 1e6:,.0f} MB, and GitHub Pages serves a site "
                "of up to 1 GB. Give the benchmarks a repository of their own, with --remote."
            )


def _commit_message(stored: Sequence[Entry]) -> str:
    """In github-action-benchmark's words, which users' scripts and filters know."""
    if not stored:
        return "rebuild the benchmark dashboard"
    last = stored[-1]
    return plain_line(f"add {last.suite} ({last.tool}) benchmark result for {last.commit.id}")
