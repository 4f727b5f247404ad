"""Whether a row of a table passed, failed or was skipped."""

import re

from site_gen.readers.tables.cells import is_blank, is_figure
from site_gen.readers.tables.columns import Kind
from site_gen.readers.tables.groups import Group

_PASSED = re.compile(
    r"(?i)true|1(?:[.,]0+)?|y(?:es)?|ok|pass(?:ed)?|success|correct|valid|[✅✓✔].*"
)
_FAILED = re.compile(
    r"(?i)false|0(?:[.,]0+)?|no?|[❌✗✘].*|(?!pass|ok\b|success|no (?:err|fail))"
    r".*(?:fail|error|oom|out.of.memory|crash|timed?.?out|incorrect|mismatch|wrong|invalid).*"
)
_NO_ERROR = re.compile(r"(?i)false|0(?:[.,]0+)?|no|ok")
_SKIPPED = re.compile(r"(?i)skip.*|unsupported|not.(?:supported|run)")
_LONGEST_REASON = 1_000


def is_status(cell: str) -> bool:
    return any(words.fullmatch(cell[:_LONGEST_REASON]) for words in (_PASSED, _FAILED, _SKIPPED))


def is_skipped(row: list[str], group: Group) -> bool:
    statuses = (row[c.position] for c in group.others if c.column.kind is Kind.STATUS)
    return any(map(_SKIPPED.fullmatch, statuses))


def failure_in_results(row: list[str], group: Group) -> str | None:
    """For a row with no main figure: what stands in its place, or in a column such as `error`."""
    if not is_blank(text := row[group.main.position]):
        return text
    texts = (row[cell.position][:_LONGEST_REASON] for cell in group.further)
    return next((t for t in texts if not is_figure(t) and _FAILED.fullmatch(t)), None)


def stated_failure(row: list[str], group: Group) -> str | None:
    """The reason, if an error message or a status says that the row failed."""
    texts = [(cell, row[cell.position][:_LONGEST_REASON]) for cell in group.others]
    for cell, text in texts:
        if cell.column.kind is Kind.REASON and not (is_blank(text) or _NO_ERROR.fullmatch(text)):
            return text
    for cell, text in texts:
        if cell.column.kind is Kind.STATUS and _FAILED.fullmatch(text):
            return f"{cell.name} is {text}"
    return None
