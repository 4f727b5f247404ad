"""Findings as JSON: a row for every series, where the other forms group them."""

from collections.abc import Iterator, Sequence

import msgspec

from site_gen.analysis.detect.findings import Break, Change, EnvironmentChange, Findings, Group
from site_gen.plain_text import plain_line
from site_gen.report.markdown import code, link, table_row, text
from site_gen.report.wording import findings as words
from site_gen.report.wording.effects import group_effect, subject, summary
from site_gen.series.model import Timeline
from site_gen.series.runs import Run

_KIND_WIDTH = len("improvement")


def as_text(all_findings: Sequence[Findings]) -> str:
    blocks = ["\n".join(map(plain_line, _lines(findings))) for findings in all_findings]
    return ("\n\n".join(blocks) or words.NO_RUNS) + "\n"


def _lines(findings: Findings) -> Iterator[str]:
    yield f"{words.title(findings)}: {words.tally(findings)}"
    for heading, places in words.sections(findings):
        yield from ("", heading)
        for place in places:
            yield f"  {place.label}  {place.description}".rstrip()
            for group in place.groups:
                yield from _group_lines(group, findings.timeline.runs)
    if notes := list(words.notes(findings)):
        yield from ("", *notes)


def _group_lines(group: Group, runs: Sequence[Run]) -> Iterator[str]:
    lead = group.lead
    figures = words.levels(lead)
    if len(group.changes) > 1:
        figures = f"most in {words.most_changed(group)}: {figures}"
    confidence = words.confidence(lead)
    details = [figures, confidence and f"confidence {confidence}", *words.remarks(group, runs)]
    yield f"    {lead.kind:{_KIND_WIDTH}}  {summary(group)}"
    yield f"    {'':{_KIND_WIDTH}}  {'; '.join(filter(None, details))}"


_COLUMNS = ("Commit", "Benchmarks", "Change", "Before → after", "Confidence", "Notes")
_MARKS = {"regression": "❌", "improvement": "✅"}


def as_markdown(all_findings: Sequence[Findings]) -> str:
    blocks = [block for findings in all_findings for block in _blocks(findings)]
    return ("\n\n".join(blocks) or words.NO_RUNS) + "\n"


def _blocks(findings: Findings) -> Iterator[str]:
    yield f"## {text(words.title(findings))}"
    yield words.tally(findings)
    for heading, places in words.sections(findings):
        rows = [_COLUMNS, ("---",) * len(_COLUMNS)]
        rows += [row for place in places for row in _rows(place, findings.timeline.runs)]
        yield f"### {heading}"
        yield "\n".join(map(table_row, rows))
    if notes := list(words.notes(findings)):
        yield "\n".join(f"- {text(note)}" for note in notes)


def _rows(place: words.Place, runs: Sequence[Run]) -> Iterator[tuple[str, ...]]:
    commit = f"{link(code(place.label), place.commit.url)} {text(place.description)}"
    for group in place.groups:
        yield commit if group is place.groups[0] else "", *_cells(group, runs)


def _cells(group: Group, runs: Sequence[Run]) -> tuple[str, ...]:
    lead = group.lead
    whose = f" in {code(words.most_changed(group))}" if len(group.changes) > 1 else ""
    return (
        text(subject(group)) if whose else code(subject(group)),
        f"{text(group_effect(group))} {_MARKS[lead.kind]}",
        text(words.levels(lead)) + whose,
        words.confidence(lead),
        text("; ".join(words.remarks(group, runs))),
    )


Row = dict[str, object]

_LISTS = ("changes", "drifts", "unconfirmed", "breaks", "labels", "environment")


def as_json(all_findings: Sequence[Findings]) -> str:
    document: dict[str, list[Row]] = {name: [] for name in _LISTS}
    for findings in all_findings:
        place = {"suite": findings.timeline.suite, "machine": findings.timeline.machine}
        for name, row in _json_rows(findings):
            document[name].append({**place, **row})
    return msgspec.json.format(msgspec.json.encode(document)).decode() + "\n"


def _json_rows(findings: Findings) -> Iterator[tuple[str, Row]]:
    timeline = findings.timeline
    summaries = {c: summary(g) for g in findings.groups for c in (*g.changes, *g.duplicates)}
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
