"""What follows a comparison: printing it, and commenting with it."""

from collections.abc import Callable, Sequence

from benchtrail import console
from benchtrail.workflows.provenance import RunContext
from site_gen.analysis.compare.verdicts import Comparison
from site_gen.model import Entry
from site_gen.report.comparison import as_json, as_markdown, as_text

Judge = Callable[[Sequence[Entry]], Comparison]
"""Compares a run's entries, or those of one of its machines, with their baseline."""


def print_comparison(comparison: Comparison, report_format: str) -> None:
    if report_format == "markdown":
        console.output(as_markdown(comparison))
    else:
        console.output(as_json(comparison) if report_format == "json" else as_text(comparison))


def post_comment(
    entries: Sequence[Entry], judge: Judge, run_context: RunContext, site_url: str | None
) -> None:
    """Write the job summary and one comment on GitHub for each machine of the entries."""
    from benchtrail.ci.github.delivery import deliver

    deliver(entries, judge, run_context.job, site_url)
