"""What `run` does: the main job, or only its measuring, or only a comparison."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from benchtrail import console
from benchtrail.cli.build import build
from benchtrail.cli.compare import print_comparison
from benchtrail.cli.options import ReportFormat
from benchtrail.git.ancestry import require_commit
from benchtrail.git.location import writable_data_file
from benchtrail.git.repository import find_repository, require_repository
from benchtrail.measure.discovery import Benchmarks, choose_benchmarks
from benchtrail.measure.interleave import measure_in_turns
from benchtrail.measure.processes import Place
from benchtrail.measure.repeats import flagged_in, measure_again, middle_of
from benchtrail.measure.revision import choose_recipe
from benchtrail.measure.worker import Measured, run_pytest
from benchtrail.workflows.compare import compare_with_history
from benchtrail.workflows.provenance import Overrides, RunContext
from benchtrail.workflows.record import announce
from site_gen.analysis.compare.judge import compare_entries
from site_gen.analysis.compare.verdicts import Comparison
from site_gen.errors import BenchtrailError
from site_gen.files import replace_file
from site_gen.history.append import append_entries
from site_gen.history.codec import make_entry
from site_gen.history.load import History, OnDisk, load_history
from site_gen.model import Entry, Provenance, Results
from site_gen.settings import Settings

_NOTHING_YET = Results("pytest", "pytest", ())


@dataclass(frozen=True)
class Job:
    """What the command line and the settings ask for."""

    words: Sequence[str]
    """For pytest."""
    bundled: bool
    shard: str | None
    settings: Settings
    suite: str
    machine: str | None
    report_format: ReportFormat

    @cached_property
    def checkout(self) -> Path | None:
        return repository.root if (repository := find_repository()) else None

    @cached_property
    def benchmarks(self) -> Benchmarks:
        paths = self.settings.paths
        return choose_benchmarks(self.words, paths, self.checkout, bundled=self.bundled)

    @property
    def place(self) -> Place:
        """From any folder, the user's tests can import what they could from the checkout's root."""
        if self.checkout is None or self.benchmarks.ours:
            return Place()
        return Place(import_first=[self.checkout])

    def entries(self, repeats: Sequence[Results], provenance: Provenance) -> list[Entry]:
        return [make_entry(results, provenance, self.suite, self.machine) for results in repeats]


def main_job(job: Job, data: str, out: Path | None, overrides: Overrides) -> Comparison | None:
    """None for a shard that has no benchmarks."""
    # All that can be refused is looked at before any time goes into measuring.
    path = writable_data_file(data)
    history, run_context = load_history(OnDisk(path), missing_ok=True), RunContext.here(path)
    run_context.provenance(_NOTHING_YET, overrides, unversioned_ok=True)

    measured = _measure(job)
    if not measured.json:
        return None
    with measured.kept_on_failure():
        first = measured.read()
        provenance = run_context.provenance(first, overrides, unversioned_ok=True)
        judge = partial(_judge, job, history, run_context, provenance)
        repeats, comparison = [first], judge([first])
        if flagged := flagged_in(first, comparison, job.settings):
            repeats += measure_again(job.benchmarks, job.place, flagged)
            comparison = judge(repeats)
        entries = job.entries([middle_of(repeats)], provenance)
        announce(entries, append_entries(path, entries, run_context.repo_url), path, job.settings)
    comparison = _without(comparison, measured.deselected)
    print_comparison(comparison, job.report_format)
    build(str(path), out)
    measured.refuse_trouble("The other results are recorded.")
    return comparison


def only_measure(job: Job, path: Path) -> None:
    if path.is_dir():
        raise BenchtrailError(f"--results {path}: that is a folder", hint="Name a file.")
    measured = _measure(job)
    if measured.json:
        with measured.kept_on_failure():
            replace_file(path, [measured.json])
        console.note(f"Wrote the results to {path}.")
        measured.refuse_trouble("The file holds the other results.")


def compare_in_turns(job: Job, revision: str, build_command: str | None) -> Comparison:
    repository = require_repository("--against measures one of its commits")
    against = require_commit(repository, revision, "--against")
    recipe = choose_recipe(repository, job.words, job.settings.paths, build_command)
    head = require_commit(repository, "HEAD", "--against")
    edited = Provenance(head, repository.branch, dirty=bool(repository.modified_files))
    old, new = measure_in_turns(recipe, against.id)
    comparison = compare_entries(
        job.entries(new, edited), job.entries(old, Provenance(against)), job.settings
    )
    print_comparison(comparison, job.report_format)
    return comparison


def _measure(job: Job) -> Measured:
    fell_back = job.checkout and not job.bundled and job.benchmarks.ours not in (None, job.checkout)
    advice = " For your own, name their folder, here or as `paths` in the settings."
    console.note(f"Running {job.benchmarks.description}.{advice if fell_back else ''}")
    measured = run_pytest(job.benchmarks, job.place, shard=job.shard)
    if not measured.json:
        console.note(f"Shard {job.shard} has no benchmarks, so nothing is written.")
    return measured


def _judge(
    job: Job, history: History, run_context: RunContext, source: Provenance, repeats: list[Results]
) -> Comparison:
    return compare_with_history(job.entries(repeats, source), history, run_context, job.settings)


def _without(comparison: Comparison, deselected: Collection[str]) -> Comparison:
    """What the user left out is not missing."""
    rows = tuple(row for row in comparison.rows if row.benchmark not in deselected)
    return replace(comparison, rows=rows)
