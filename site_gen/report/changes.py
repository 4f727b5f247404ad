"""Findings as text, as Markdown, and as JSON with a row for every series."""

from collections.abc import Iterator, Sequence

import msgspec

from site_gen.analysis.detect.findings import Break, Change, Findings, Group
from site_gen.analysis.environment import EnvironmentChange
from site_gen.plain_text import plain_line
from site_gen.report.markdown import code, link, table_row, text
from site_gen.report.wording import findings as words
from site_gen.report.wording.causes import why
from site_gen.report.wording.effects import group_effect, subject, summary
from site_gen.series.runs import Run

Row = dict[str, object]

_KIND_WIDTH = len("improvement")
_COLUMNS = ("Commit", "Benchmarks", "Change", "Before → after", "Confidence", "Notes")
_MARKS = {"regression": "❌", "improvement": "✅"}
_LIST_OF_SECTION = {
    "step": "changes",
    "drift": "drifts",
    "unconfirmed": "unconfirmed",
    "environment": "environment_effects",
}


def as_text(all_findings: Sequence[Findings]) -> str:
    """For a terminal."""
    blocks = ["\n".join(map(plain_line, _lines(findings))) for findings in all_findings]
    return ("\n\n".join(blocks) or words.NO_RUNS) + "\n"


def as_markdown(all_findings: Sequence[Findings]) -> str:
    """A section with tables for each timeline."""
    blocks = [block for findings in all_findings for block in _blocks(findings)]
    return ("\n\n".join(blocks) or words.NO_RUNS) + "\n"


def as_json(all_findings: Sequence[Findings]) -> str:
    """The lists that docs/detection.md describes, each with the rows of all timelines."""
    names = (*_LIST_OF_SECTION.values(), "breaks", "labels", "environment")
    document: dict[str, list[Row]] = {name: [] for name in names}
    for findings in all_findings:
        place = {"suite": findings.timeline.suite, "machine": findings.timeline.machine}
        for name, row in _json_rows(findings):
            document[name].append({**place, **row})
    return msgspec.json.format(msgspec.json.encode(document)).decode() + "\n"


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
    for line in ("; ".join(filter(None, details)), *why(lead.explanation)):
        yield f"    {'':{_KIND_WIDTH}}  {line}"


def _blocks(findings: Findings) -> Iterator[str]:
    yield f"## {text(words.title(findings))}"
    yield words.tally(findings)
    for heading, places in words.sections(findings):
        rows = [_COLUMNS, ("---",) * len(_COLUMNS)]
        rows += [row for place in places for row in _table_rows(place, findings.timeline.runs)]
        yield f"### {heading}"
        yield "\n".join(map(table_row, rows))
    if notes := list(words.notes(findings)):
        yield "\n".join(f"- {text(note)}" for note in notes)


def _table_rows(place: words.Place, runs: Sequence[Run]) -> Iterator[tuple[str, ...]]:
    commit = f"{link(code(place.label), place.url)} {text(place.description)}"
    for group in place.groups:
        lead = group.lead
        whose = f" in {code(words.most_changed(group))}" if len(group.changes) > 1 else ""
        notes = [" ".join(why(lead.explanation)), "; ".join(words.remarks(group, runs))]
        yield (
            commit if group is place.groups[0] else "",
            text(subject(group)) if whose else code(subject(group)),
            f"{text(group_effect(group))} {_MARKS[lead.kind]}",
            text(words.levels(lead)) + whose,
            words.confidence(lead),
            "<br>".join(text(note) for note in notes if note),
        )


def _json_rows(findings: Findings) -> Iterator[tuple[str, Row]]:
    runs = findings.timeline.runs
    summaries: dict[Change, str] = {}
    for group in findings.groups:
        summaries |= dict.fromkeys((*group.changes, *group.duplicates), summary(group))
    for change in sorted(findings.all_changes, key=lambda change: change.run):
        row = _change_row(change, runs) | {"finding": summaries[change]}
        yield _LIST_OF_SECTION[words.section_of(change)], row
    for found in findings.breaks:
        yield "breaks", _break_row(found)
    for series, fit in findings.fits.items():
        for label in fit.labels:
            yield "labels", {"benchmark": series.benchmark, "metric": series.metric, "label": label}
    for noted in findings.environment:
        yield "environment", {"commit": runs[noted.run].commit.id, **_environment_row(noted)}


def _change_row(change: Change, runs: Sequence[Run]) -> Row:
    return {
        "benchmark": change.benchmark,
        "metric": change.metric,
        "commit": change.commit,
        "previous_commit": change.previous_commit,
        "earliest_commit": runs[change.earliest_run].commit.id,
        "latest_commit": runs[change.latest_run].commit.id,
        "ratio": change.ratio,
        "kind": change.kind,
        "before": change.before,
        "after": change.after,
        "unit": change.unit,
        "confidence": round(change.confidence, 3),
        "undone_by": None if change.undone_by is None else runs[change.undone_by].commit.id,
        "acknowledged": change.note is not None,
        "note": change.note,
        "advisory": change.advisory,
        "environment": [_environment_row(noted) for noted in change.environment],
        "doubts": change.doubts,
        "why": why(change.explanation),
        "same_code": change.explanation.same_code,
    }


def _break_row(found: Break) -> Row:
    return {key: value for key, value in vars(found).items() if key != "run"}


def _environment_row(noted: EnvironmentChange) -> Row:
    return {"key": noted.key, "before": noted.before, "after": noted.after}
