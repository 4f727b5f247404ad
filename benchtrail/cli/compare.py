from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from benchtrail.cli import options

if TYPE_CHECKING:
    from site_gen.analysis.verdicts import Comparison


class FailOn(StrEnum):
    regression = "regression"


FailOnOption = Annotated[
    FailOn | None, Option("--fail-on", help="Exit with status 1 if there is a regression.")
]


def compare(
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
    tool: options.Tool = "auto",
    suite: options.Suite = options.DEFAULT_SUITE,
    machine: options.Machine = None,
    commit: options.Commit = None,
    branch: options.Branch = None,
    pull_request: options.PullRequest = None,
) -> None:
    """Judge one run against the history or against other results. Nothing is stored."""
    from benchtrail.ci.baseline import compare_with_history, entries_to_compare_against
    from benchtrail.ci.provenance import Overrides, Workplace
    from benchtrail.ci.recording import make_entries, suggest_aliases
    from benchtrail.git.location import locate
    from site_gen.analysis.judge import compare_entries
    from site_gen.analysis.verdicts import fails_on_regression
    from site_gen.history.load import OnDisk, load_history
    from site_gen.readers import read_results
    from site_gen.settings import load_settings

    settings, location = load_settings(), locate(data)
    workplace = Workplace.here(location.path if isinstance(location, OnDisk) else None)
    files, overrides = read_results(results, tool), Overrides(commit, branch, pull_request)
    new = make_entries(files, workplace, overrides, suite, machine, unversioned_ok=True)
    if against:
        old = entries_to_compare_against(
            read_results(against, tool), workplace, base, suite, machine
        )
        comparison = compare_entries(new, old, settings)
    else:
        history = load_history(location, missing_ok=True)
        comparison = compare_with_history(new, history, workplace, settings, base)
    print_comparison(comparison, report_format)
    suggest_aliases(comparison.renames, settings)
    if fail_on and fails_on_regression(comparison):
        raise Exit(1)


def print_comparison(comparison: "Comparison", report_format: options.ReportFormat) -> None:
    print(_render(comparison, report_format), end="", flush=True)


def _render(comparison: "Comparison", report_format: options.ReportFormat) -> str:
    from site_gen.report.comparison_json import as_json
    from site_gen.report.comparison_markdown import as_markdown
    from site_gen.report.comparison_text import as_text

    if report_format == "markdown":
        return as_markdown(comparison)
    return as_json(comparison) if report_format == "json" else as_text(comparison)
