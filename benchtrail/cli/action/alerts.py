"""Which rows alert and which fail the step: by a threshold if one is given, else by verdict."""

import math
from dataclasses import dataclass

from benchtrail.cli.action.inputs import Inputs
from site_gen.analysis.compare.verdicts import Comparison, Row
from site_gen.plain_text import counted
from site_gen.readers.registry import traits
from site_gen.report import markdown
from site_gen.report.wording import verdicts as words

_WITHOUT_RATIO = {"regression": math.inf, "unchanged": 1.0}  # A side is zero.


@dataclass(frozen=True)
class Alerts:
    rows: list[Row]
    """Worst first."""
    failing: list[Row]


def find_alerts(comparison: Comparison, inputs: Inputs) -> Alerts:
    alert, fail = inputs.alert_threshold, inputs.fail_threshold
    if alert is None:
        rows = [row for row in comparison.rows if row.fails]
    else:
        rows = _above(alert, comparison)
    failing = rows if fail is None else _above(fail, comparison)
    return Alerts(sorted({*rows, *failing}, key=_worst_first), failing)


def _above(threshold: float, comparison: Comparison) -> list[Row]:
    """A threshold covers what github-action-benchmark stores, which for Go is every metric."""
    with_baseline = {baseline.machine for baseline in comparison.baselines}
    return [
        row
        for row in comparison.rows
        if (row.main or traits(comparison.tool).alerts_on_every_metric)
        and row.machine in with_baseline
        and not row.advisory
        and _ratio(row) > threshold
    ]


def _ratio(row: Row) -> float:
    if row.ratio is None:
        return _WITHOUT_RATIO.get(row.verdict, -math.inf)
    return round(row.ratio, 9)  # Exactly twice as bad is not above 200%.


def _worst_first(row: Row) -> tuple[float, str, str]:
    return -_ratio(row), row.benchmark, row.metric


def verdict(comparison: Comparison, alerts: Alerts) -> str:
    if alerts.rows:
        return "regression"
    if not comparison.baselines:
        return "new"
    if not any(row.judged for row in comparison.rows):
        return "inconclusive"
    return "improvement" if comparison.having("improvement") else "unchanged"


def describe(row: Row) -> str:
    return (
        f"Performance alert: {row.benchmark} ({row.metric}) went from {words.before(row)} to "
        f"{words.after(row)}: {words.ratio(row)} {row.verdict}."
    )


def preface(alerts: Alerts, inputs: Inputs) -> str:
    """What opens the alert's comment, in Markdown."""
    suite, threshold = markdown.text(inputs.suite[:200]), inputs.alert_threshold
    if not alerts.rows:
        return f"### ✅ The alert for {suite} has cleared\n\n"
    title = "Performance Report" if threshold == 0 else "⚠️ Performance Alert"
    what = counted(len({row.benchmark for row in alerts.rows}), "benchmark")
    why = (
        "got worse"
        if threshold is None
        else f"passed the ratio {threshold:g}. The mark beside each ratio allows for the noise"
    )
    mentions = f"CC: {' '.join(inputs.mentions)}\n\n" if inputs.mentions else ""
    return f"### {title}\n\nIn {suite}, {what} {why}.\n\n{mentions}"
