from typing import Annotated

from typer import Option

from benchtrail.cli import options
from site_gen.defaults import DEFAULT_FOLDER


def _pattern(what: str) -> object:
    return Option(metavar="PATTERN", help=f"Only these {what}; * stands for any text.")


def changes(
    data: options.DataToRead = DEFAULT_FOLDER,
    report_format: options.Format = options.ReportFormat.text,
    suite: Annotated[str | None, _pattern("suites")] = None,
    machine: Annotated[str | None, _pattern("machines")] = None,
    benchmark: Annotated[str | None, _pattern("benchmarks or families")] = None,
    last: Annotated[
        int | None, Option(metavar="N", min=1, help="Only what changed in the newest N runs.")
    ] = None,
) -> None:
    """List the commits that made benchmarks slower or faster."""
    from benchtrail.workflows.changes import list_changes
    from site_gen.analysis.detect.selection import Selection

    list_changes(data, Selection(suite, machine, benchmark, last), report_format)
