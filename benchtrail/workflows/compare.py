"""What `compare` does: read results, find what to judge them by, report, and decide."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from benchtrail.ci.environment import COMMIT_ID
from benchtrail.git.location import locate
from benchtrail.workflows.baseline import compare_with_history
from benchtrail.workflows.lineage import resolve
from benchtrail.workflows.pages import Pages
from benchtrail.workflows.provenance import Overrides, RunContext
from benchtrail.workflows.record import make_entries, suggest_aliases
from benchtrail.workflows.report import Judge, gate_fails, post_comment, print_comparison
from site_gen.analysis.compare.judge import compare_entries
from site_gen.errors import BenchtrailError
from site_gen.history.codec import make_entry
from site_gen.history.load import OnDisk, load_history
from site_gen.model import UNVERSIONED, Commit, Entry, Provenance, Results
from site_gen.readers import read_results
from site_gen.settings import load_settings


@dataclass(frozen=True)
class Request:
    """The flags of `compare`."""

    results: Sequence[Path]
    against: Sequence[Path]
    base: str | None
    data: str
    pages: Pages | None
    """Where to read the history, if not from `data`."""
    tool: str
    suite: str
    machine: str | None
    overrides: Overrides
    report_format: str
    fail_on: Sequence[str] | None
    comment: bool


def run_compare(request: Request) -> bool:
    """Print the report, and post it if asked. True if the gate fails."""
    settings, location = load_settings(), locate(request.data)
    run_context = RunContext.here(location.path if isinstance(location, OnDisk) else None)
    if request.comment:
        from benchtrail.ci.github.fork_workflow import with_pull_request

        run_context = replace(run_context, job=with_pull_request(run_context.job))
    _refuse_commits_as_files([*request.results, *request.against], run_context)
    files = read_results(request.results, request.tool)
    new = make_entries(
        files, run_context, request.overrides, request.suite, request.machine, unversioned_ok=True
    )

    judge: Judge
    site_url = settings.site_url
    if request.against:
        old = _old_entries(read_results(request.against, request.tool), request, run_context)
        judge = partial(compare_entries, old=old, settings=settings)
    else:
        if request.pages:
            history, site_url = request.pages.read(settings)
        else:
            history = load_history(location, missing_ok=True)
        judge = partial(
            compare_with_history,
            history=history,
            run_context=run_context,
            settings=settings,
            base=request.base,
        )

    comparison = judge(new)
    print_comparison(comparison, request.report_format)
    suggest_aliases(comparison.renames, settings)
    if request.comment:
        post_comment(new, judge, run_context, site_url)
    return gate_fails(comparison, request.fail_on)


def _old_entries(
    files: Sequence[Results], request: Request, run_context: RunContext
) -> list[Entry]:
    """Old results belong to `--base`, else to the commit that they name, and never to HEAD."""
    base = request.base
    if base and not COMMIT_ID.fullmatch(base):
        base = resolve(base, {}, run_context.repository)
    commits = (Commit(base or results.origin.commit or UNVERSIONED) for results in files)
    return [
        make_entry(results, Provenance(commit), request.suite, request.machine)
        for results, commit in zip(files, commits, strict=True)
    ]


def _refuse_commits_as_files(paths: Sequence[Path], run_context: RunContext) -> None:
    """`run --against` and asv's `compare` take commits, so people try them here."""
    absent = next((str(path) for path in paths if not path.exists()), None)
    if absent and run_context.repository and run_context.repository.resolve(absent):
        raise BenchtrailError(
            f"{absent} is a commit, but compare reads results files",
            hint="Use --base REV for its stored run, or `benchtrail run --against REV` to measure.",
        )
