"""From results files to stored entries, saying what happened. Every command records this way."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from benchtrail import console
from benchtrail.ci.provenance import Overrides, Workplace
from site_gen.history.encode import make_entry
from site_gen.history.naming import benchmark_names
from site_gen.javascript import stringify
from site_gen.model import UNVERSIONED, Entry, Results
from site_gen.plain_text import counted, some_of
from site_gen.settings import Settings

if TYPE_CHECKING:  # `compare` stores nothing, and need not load the lock.
    from site_gen.history.store import Appended

_MOST_SUGGESTIONS = 10


def make_entries(
    files: Sequence[Results],
    workplace: Workplace,
    overrides: Overrides,
    suite: str,
    machine: str | None,
    *,
    unversioned_ok: bool = False,
) -> list[Entry]:
    entries = []
    for results in files:
        if results.gaps:
            console.warn(
                f"{results.source}: {counted(len(results.gaps), 'benchmark')} failed or skipped, "
                f"left as gaps: {some_of(results.gaps)}"
            )
        provenance = workplace.provenance(results, overrides, unversioned_ok=unversioned_ok)
        entries.append(make_entry(results, provenance, suite, machine))
    return entries


def announce(
    entries: Sequence[Entry], appended: "Appended", where: Path | str, settings: Settings
) -> None:
    """Say what was stored, and what was there already."""
    for entry in appended.stored:
        size = counted(len(benchmark_names(entry)), "benchmark")
        console.note(f"Recorded {size} for {_describe(entry)} in {where}.")
    if repeated := len(entries) - len(appended.stored):
        console.note(
            f"Already in {where}, so not stored again: {counted(repeated, 'results file')}."
        )
    if appended.archived:
        moved = counted(appended.archived, "old entry", "old entries")
        console.note(f"Moved {moved} to {some_of(appended.archive_files)}; keep them together.")
    suggest_aliases(appended.renames, settings)


def suggest_aliases(renames: Mapping[str, str], settings: Settings) -> None:
    unjoined = [
        (old, new)
        for old, new in renames.items()
        if settings.current_name(old) != settings.current_name(new)
    ]
    if unjoined:
        console.note("Renamed? To join old and new series, add this to benchtrail.toml:")
        console.note("  [aliases]")
    for old, new in unjoined[:_MOST_SUGGESTIONS]:
        console.note(f"  {stringify(old)} = {stringify(new)}")
    if len(unjoined) > _MOST_SUGGESTIONS:
        console.note(f"  # and {len(unjoined) - _MOST_SUGGESTIONS:,} more")


def _describe(entry: Entry) -> str:
    source = entry.provenance
    remarks = [f"suite {entry.suite}"]
    if entry.machine:
        remarks.append(f"machine {entry.machine}")
    if source.pull_request:
        remarks.append(f"pull request {source.pull_request}")
    elif source.branch and source.branch != source.default_branch:
        remarks.append(f"branch {source.branch}")
    if source.dirty:
        remarks.append("uncommitted changes, so off the trend")
    unversioned = entry.commit.id == UNVERSIONED
    what = "unversioned code" if unversioned else f"commit {entry.commit.id[:7]}"
    return f"{what} ({', '.join(remarks)})"
