from typing import Annotated

from typer import Option

from benchtrail.cli import options


def _pattern(what: str) -> object:
    return Option(metavar="PATTERN", help=f"Only these {what}; * stands for any text.")


def changes(
    data: options.DataToRead = options.DEFAULT_DATA,
    report_format: options.Format = options.ReportFormat.text,
    suite: Annotated[str | None, _pattern("suites")] = None,
    machine: Annotated[str | None, _pattern("machines")] = None,
    benchmark: Annotated[str | None, _pattern("benchmarks or families")] = None,
    last: Annotated[
        int | None, Option(metavar="N", min=1, help="Only what changed in the newest N runs.")
    ] = None,
) -> None:
    """List the commits that made benchmarks slower or faster."""
    from benchtrail import console
    from benchtrail.git.location import locate
    from site_gen.analysis.detect.selection import Selection, selected_findings
    from site_gen.history.load import load_history
    from site_gen.report.changes import as_json, as_markdown, as_text
    from site_gen.settings import load_settings

    history, selection = load_history(locate(data)), Selection(suite, machine, benchmark, last)
    found = selected_findings(history, load_settings(), selection, console.progress)
    write = {"text": as_text, "markdown": as_markdown, "json": as_json}[report_format]
    print(write(found), end="")
    if warning := history.left_out(sum(findings.timeline.uncharted for findings in found)):
        console.warn(warning)
