"""Findings as JSON: a row for every series, where the other forms group them."""

from collections.abc import Iterator, Sequence

import msgspec

from site_gen.analysis.findings import Break, Change, EnvironmentChange, Findings
from site_gen.history.series import Timeline

Row = dict[str, object]

_LISTS = ("changes", "drifts", "unconfirmed", "breaks", "labels", "environment")


def as_json(all_findings: Sequence[Findings]) -> str:
    document: dict[str, list[Row]] = {name: [] for name in _LISTS}
    for findings in all_findings:
        place = {"suite": findings.timeline.suite, "machine": findings.timeline.machine}
        for name, row in _rows(findings):
            document[name].append({**place, **row})
    return msgspec.json.format(msgspec.json.encode(document)).decode() + "\n"


def _rows(findings: Findings) -> Iterator[tuple[str, Row]]:
    timeline = findings.timeline
    summaries = {c: g.summary for g in findings.groups for c in (*g.changes, *g.echoes)}
    for name in ("changes", "drifts", "unconfirmed"):
        for change in getattr(findings, name):
            yield name, _change(change, timeline) | {"finding": summaries[change]}
    for found in findings.breaks:
        yield "breaks", _break(found)
    for series, fit in findings.fits.items():
        for label in fit.labels:
            yield "labels", {"benchmark": series.benchmark, "metric": series.metric, "label": label}
    for noted in findings.environment:
        yield "environment", {"commit": timeline.runs[noted.run].commit.id, **_environment(noted)}


def _change(change: Change, timeline: Timeline) -> Row:
    undoing = None if change.undone_by is None else timeline.runs[change.undone_by]
    return {
        "benchmark": change.benchmark,
        "metric": change.metric,
        "commit": change.commit,
        "previous_commit": change.previous_commit,
        "ratio": change.ratio,
        "kind": change.kind,
        "before": change.before,
        "after": change.after,
        "unit": change.unit,
        "confidence": round(change.confidence, 3),
        "undone_by": undoing and undoing.commit.id,
        "acknowledged": change.note is not None,
        "note": change.note,
        "advisory": change.advisory,
        "environment": [_environment(noted) for noted in change.environment],
        "doubts": change.doubts,
    }


def _break(found: Break) -> Row:
    return {key: value for key, value in vars(found).items() if key != "run"}


def _environment(noted: EnvironmentChange) -> Row:
    return {"key": noted.key, "before": noted.before, "after": noted.after}
