"""Findings for an issue, a release note or a job summary."""

from collections.abc import Iterator, Sequence

from site_gen.analysis.findings import Findings, Group
from site_gen.history.runs import Run
from site_gen.report import changes_words as words
from site_gen.report.markdown import code, link, table_row, text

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
        text(group.subject) if whose else code(group.subject),
        f"{text(group.effect)} {_MARKS[lead.kind]}",
        text(words.levels(lead)) + whose,
        words.confidence(lead),
        text("; ".join(words.remarks(group, runs))),
    )
