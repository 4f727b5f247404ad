from pathlib import Path
from typing import Annotated

from typer import Context, Exit, Option

from benchtrail.cli import options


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
    fail_on: options.FailOnOption = None,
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
    from benchtrail.workflows.compare import Request, run_compare
    from benchtrail.workflows.provenance import Overrides

    on_pages = not _is_given(context, "data") and (comment or remote or pages_branch or folder)
    request = Request(
        results=results,
        against=against or [],
        base=base,
        data=data,
        pages=options.chosen(remote, pages_branch, folder) if on_pages else None,
        tool=tool,
        suite=suite,
        machine=machine,
        overrides=Overrides(commit, branch, pull_request),
        report_format=report_format,
        fail_on=fail_on,
        comment=comment,
    )
    if run_compare(request):
        raise Exit(1)


def _is_given(context: Context, parameter: str) -> bool:
    source = context.get_parameter_source(parameter)
    return source is not None and source.name != "DEFAULT"
