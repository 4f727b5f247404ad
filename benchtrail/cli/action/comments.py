"""Which comments and summaries the inputs ask for, and when an alert is withdrawn."""

from dataclasses import replace

from benchtrail import console
from benchtrail.ci.github.delivery import Commenter, Report, add_to_summary
from benchtrail.cli.action import runner
from benchtrail.cli.action.alerts import Alerts, preface
from benchtrail.cli.action.inputs import Inputs
from site_gen.errors import BenchtrailError


def comment_scope(inputs: Inputs) -> str:
    """The jobs of a matrix often share a name, and differ in where they keep their history."""
    branch = inputs.data_repository, inputs.pages_branch, inputs.folder
    # An external file's folder may change from job to job, and its cache is kept per platform.
    return ascii((inputs.external_file.name if inputs.external_file else branch, runner.platform()))


def tell_people(report: Report, alerts: Alerts, inputs: Inputs, commenter: Commenter) -> None:
    alert = replace(
        report,
        kind="Alert",
        preface=(_stamp(report) if alerts.rows else "") + preface(alerts, inputs),
        listed=alerts.rows or None,
        with_unchanged=False,
    )
    if inputs.summary_always:
        add_to_summary(report)
    due = [report] if inputs.comment_always else []
    if inputs.comment_on_alert and (alerts.rows or _has_cleared(alert, commenter)):
        due.append(alert)
    unposted = [each for each in due if not commenter.post(each)]
    if unposted and not inputs.summary_always:
        add_to_summary(unposted[-1])


def _stamp(report: Report) -> str:
    attempt, commit = runner.attempt(), report.comparison.provenance.commit.id
    return f"<!-- raised for {commit} in run {attempt} -->\n\n" if attempt else ""


def _has_cleared(alert: Report, commenter: Commenter) -> bool:
    """Whether an alert stands, other than one that another job of this run has just raised."""
    try:
        body = commenter.comment(alert).body()
    except BenchtrailError as error:  # With nothing to report, that is no reason to fail.
        console.warn(f"an earlier alert could not be looked for: {error.message}")
        return False
    stamp = _stamp(alert)
    return body is not None and not (stamp and stamp in body)
