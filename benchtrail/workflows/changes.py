"""What `changes` does: list the commits that changed a benchmark."""

from benchtrail import console
from benchtrail.git.location import locate
from site_gen.analysis.acknowledgements import unmatched_acknowledgements
from site_gen.analysis.detect.selection import Selection, selected_findings
from site_gen.history.load import load_history
from site_gen.report.changes import as_json, as_markdown, as_text
from site_gen.series.main_line import main_branch_warning
from site_gen.settings import load_settings


def list_changes(data: str, selection: Selection, report_format: str) -> None:
    history, settings = load_history(locate(data)), load_settings()
    found = selected_findings(history, settings, selection, console.progress)
    write = {"text": as_text, "markdown": as_markdown, "json": as_json}[report_format]
    console.output(write(found))
    if warning := main_branch_warning(history.entries, settings):
        console.warn(warning)
    if selection == Selection():  # Only the whole history shows what a rule does not fit.
        for unmatched in unmatched_acknowledgements(found, settings):
            console.warn(unmatched)
    if warning := history.left_out(sum(findings.timeline.uncharted for findings in found)):
        console.warn(warning)
