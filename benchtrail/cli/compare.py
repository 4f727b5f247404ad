from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Context, Exit, Option

from benchtrail.cli import options

if TYPE_CHECKING:
    from site_gen.analysis.compare.verdicts import Comparison


class FailOn(StrEnum):
    regression = "regression"


FailOnOption = Annotated[
    FailOn | None, Option("--fail-on", help="Exit with status 1 if there is a regression.")
]


def compare(
    context: Context,
    results: options.ResultFiles,
    data: options.DataToRead = options.DEFAULT_DATA,
    against: Annotated[
        list[Path] | None,
        Option(metavar="OLD", help="Judge by these results, not the history. May be repeated."),
    ] = None,
    base: Annotated[
        str | None,
        Option(metavar="REV", help="Default: the merge base with the default branch."),
    ] = None,
    report_format: options.Format = options.ReportFormat.text,
    fail_on: FailOnOption = None,
    comment: Annotated[
        bool,
        Option(
            "--comment",
            help="Post the report on GitHub and in the job summary. Unless --data is given, this "
            "and the next three read the history from the pages branch.",
        ),
    ] = False,
    remote: options.Remote = None,
    pages_branch: options.PagesBranch = None,
    folder: options.Folder = None,
    tool: options.Tool = "auto",
    suite: options.Suite = options.DEFAULT_SUITE,
    machine: options.Machine = None,
    commit: options.Commit = None,
    branch: options.Branch = None,
    pull_request: options.PullRequest = None,
) -> None:
    """Judge one run against the history or against other results. Nothing is stored."""
    from benchtrail.git.location import locate
    from benchtrail.workflows.compare import (
        compare_with_history,
        entries_to_compare_against,
        refuse_commits_as_files,
    )
    from benchtrail.workflows.provenance import Overrides, RunContext
    from benchtrail.workflows.record import make_entries, suggest_aliases
    from site_gen.analysis.compare.judge import compare_entries
    from site_gen.analysis.compare.verdicts import fails_on_regression
    from site_gen.history.load import OnDisk, load_history
    from site_gen.readers import read_results
    from site_gen.settings import load_settings

    settings, location = load_settings(), locate(data)
    run_context = RunContext.here(location.path if isinstance(location, OnDisk) else None)
    if comment:
        from benchtrail.ci.github.fork_workflow import with_pull_request

        run_context = with_pull_request(run_context)
    refuse_commits_as_files([*results, *(against or ())], run_context)
    files, overrides = read_results(results, tool), Overrides(commit, branch, pull_request)
    new = make_entries(files, run_context, overrides, suite, machine, unversioned_ok=True)

    site_url = settings.site_url
    if against:
        old_files = read_results(against, tool)
        old = entries_to_compare_against(old_files, run_context, base, suite, machine)
        judge = partial(compare_entries, old=old, settings=settings)
    else:
        if not _is_given(context, "data") and (comment or remote or pages_branch or folder):
            history, site_url = options.chosen(remote, pages_branch, folder).read(settings)
        else:
            history = load_history(location, missing_ok=True)
        judge = partial(
            compare_with_history,
            history=history,
            run_context=run_context,
            settings=settings,
            base=base,
        )

    comparison = judge(new)
    print_comparison(comparison, report_format)
    suggest_aliases(comparison.renames, settings)
    if comment:
        from benchtrail.ci.github.delivery import deliver

        deliver(new, judge, run_context.job, site_url)
    if fail_on and fails_on_regression(comparison):
        raise Exit(1)


def _is_given(context: Context, parameter: str) -> bool:
    source = context.get_parameter_source(parameter)
    return source is not None and source.name != "DEFAULT"


def print_comparison(comparison: "Comparison", report_format: options.ReportFormat) -> None:
    print(_render(comparison, report_format), end="", flush=True)


def _render(comparison: "Comparison", report_format: options.ReportFormat) -> str:
    from site_gen.report.comparison import as_json, as_markdown, as_text

    if report_format == "markdown":
        return as_markdown(comparison)
    return as_json(comparison) if report_format == "json" else as_text(comparison)
