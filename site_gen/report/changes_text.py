"""Findings for a terminal or a log."""

from collections.abc import Iterator, Sequence

from site_gen.analysis.findings import Findings, Group
from site_gen.history.runs import Run
from site_gen.plain_text import plain_line
from site_gen.report import changes_words as words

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
    yield f"    {lead.kind:{_KIND_WIDTH}}  {group.summary}"
    yield f"    {'':{_KIND_WIDTH}}  {'; '.join(filter(None, details))}"
