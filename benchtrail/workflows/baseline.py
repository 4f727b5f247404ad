"""Choosing what new results are judged against: the main line, up to where they left it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from msgspec import structs

from benchtrail.workflows.lineage import trace
from benchtrail.workflows.provenance import RunContext
from site_gen.analysis.compare.judge import compare_runs
from site_gen.analysis.compare.verdicts import Comparison
from site_gen.history.load import History
from site_gen.model import CPU_BACKEND, UNVERSIONED, Entry
from site_gen.plain_text import plain_line, some_of
from site_gen.series.runs import Run, group_runs, imported_machine
from site_gen.settings import Settings

_MOST_SUITES_NAMED = 20


def compare_with_history(
    entries: Sequence[Entry],
    history: History,
    run_context: RunContext,
    settings: Settings,
    base: str | None = None,
) -> Comparison:
    """Judge one run, which the history may hold already. `base` is a revision that a user gave."""
    new = entries[0]
    suite = [entry for entry in history.entries if entry.suite == new.suite]
    runs = _main_line(suite, entries, settings, own_commit_counts=base is not None)
    akin = _akin({entry.machine for entry in entries}, runs.keys())
    if not akin:
        return _without_baseline(compare_runs(entries, {}, settings), history, list(runs))
    stored = {entry.commit.id: entry.commit for entry in (*suite, new)}
    lineage = trace(base, new.provenance, stored, run_context, settings)
    windows = {machine: lineage.up_to_base(runs[machine]) for machine in akin}
    comparison = compare_runs(entries, windows, settings)
    used = [baseline.commit.id for baseline in comparison.baselines]
    return replace(comparison, notes=(*lineage.caveats(used), *comparison.notes))


def _main_line(
    suite: list[Entry], new: Sequence[Entry], settings: Settings, *, own_commit_counts: bool
) -> dict[str | None, list[Run]]:
    """Each machine's runs that may serve: never the new one, nor its pull request's last push."""
    source, digests = new[0].provenance, {entry.digest for entry in new}
    same_code = not (own_commit_counts or source.dirty or source.commit.id == UNVERSIONED)

    def is_own(entry: Entry) -> bool:
        return (
            (entry.digest in digests and entry.provenance.dirty == source.dirty)
            or (same_code and entry.commit.id == source.commit.id)
            or (source.pull_request or 0) == entry.provenance.pull_request
        )

    # Imported entries continue into the machine that they would if the new ones were recorded.
    heir = {new[0].suite: imported_machine([*suite, *new], settings) or ""}
    others = (entry for entry in suite if not is_own(entry))
    grouped = group_runs(others, structs.replace(settings, imported_machine=heir))
    return {machine: [r for r in runs if r.main_line] for (_, machine), runs in grouped.items()}


def _akin(new: set[str | None], stored: Collection[str | None]) -> list[str | None]:
    """Another GPU's numbers are worth showing to a new one, but a CPU's say nothing of a GPU's."""
    if new.issubset(stored):
        return [machine for machine in stored if machine in new]
    on_cpu = {machine == CPU_BACKEND for machine in new}
    return [machine for machine in stored if (machine == CPU_BACKEND) in on_cpu]


def _without_baseline(
    comparison: Comparison, history: History, other_machines: list[str | None]
) -> Comparison:
    if other_machines:
        here, others = (
            some_of([machine or "an unnamed machine" for machine in machines])
            for machines in (comparison.machines, other_machines)
        )
        note = f"This is the first run on {here}; the suite's other runs are on {others}."
        return replace(comparison, notes=(note,))
    suites = dict.fromkeys(repr(entry.suite) for entry in history.entries)
    if suites and repr(comparison.suite) not in suites:
        known = some_of(suites, _MOST_SUITES_NAMED)
        note = f"The history has no suite {comparison.suite!r}. Its suites: {known}."
        return replace(comparison, notes=(note,))
    whose = "pull request" if comparison.provenance.pull_request else "commit"
    own = f", apart from this {whose}'s own" if suites else ""
    note = f"There is no earlier run in {plain_line(history.label)}{own}."
    return replace(comparison, notes=(note,), first_run=True)
