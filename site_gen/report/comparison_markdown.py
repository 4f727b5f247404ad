"""A comparison for a pull request or a job summary."""

from bisect import bisect_right
from collections.abc import Callable

from site_gen.analysis.verdicts import CHANGED, Comparison, Row
from site_gen.plain_text import counted
from site_gen.report import comparison_words as words
from site_gen.report import markdown

ChartUrl = Callable[[Row], str | None]

_MARKS = {"regression": "❌", "improvement": "✅"}
_ADVISORY_MARK = "⚠️"
_LONGEST_TEXT = 1000  # Characters. One endless name must not take the room of all other rows.


def as_markdown(
    comparison: Comparison,
    *,
    limit: int | None = None,
    full_report: str | None = None,
    chart_url: ChartUrl | None = None,
) -> str:
    """The report, in at most `limit` bytes: the mildest rows give way to `full_report`, which is
    a URL or a few words that say where they are."""
    report = _Report(comparison, full_report, chart_url)
    whole = report.showing(report.rows)
    if limit is None or _size(whole) <= limit:
        return whole
    fitting = bisect_right(range(report.rows), limit, key=lambda n: _size(report.showing(n)))
    return report.showing(max(fitting - 1, 0)).encode()[:limit].decode(errors="ignore")


class _Report:
    def __init__(
        self, comparison: Comparison, full_report: str | None, chart_url: ChartUrl | None
    ) -> None:
        self._comparison, self._full_report, self._chart_url = comparison, full_report, chart_url
        self._several_machines = len(comparison.machines) > 1
        changed = [rows for rows in words.by_benchmark(comparison) if rows[0].verdict in CHANGED]
        further = any(_is_other(row) and row.verdict in CHANGED for rows in changed for row in rows)
        self._columns = ["ID", "time ratio", "memory ratio", "before", "after"]
        self._columns += ["other ratios"] if further else []
        self._changed = [self._changed_line(rows) for rows in changed]
        self._unjudged = [self._unjudged_line(row) for row in words.unjudged(comparison)]
        self._tally = words.tally(comparison)
        self._command = words.reproduction(comparison)
        self.rows = len(self._changed) + len(self._unjudged)

    def showing(self, count: int) -> str:
        changed = self._changed[:count]
        unjudged = self._unjudged[: count - len(changed)]
        blocks = [
            f"{markdown.text(words.heading(self._comparison))}:",
            _table(self._columns, changed),
            self._tally,
            self._left_out(self.rows - count),
            _folded(
                f"Not judged: {len(self._unjudged):,}",
                _table(["ID", "verdict", "ratio", "before", "after", "why"], unjudged),
            ),
            _folded("Reproduce the worst row", self._command_block()),
            f"<sub>{' '.join(map(_prose, words.context(self._comparison)))}</sub>",
        ]
        return "\n\n".join(filter(None, blocks)) + "\n"

    def _changed_line(self, rows: list[Row]) -> str:
        worst = rows[0]
        time = next((row for row in rows if row.main and not _is_memory(row)), None)
        memory = next(filter(_is_memory, rows), None)
        others = [row for row in rows if row not in (time, memory) and row.verdict in CHANGED]
        label = "" if worst.main else f" ({_prose(worst.metric)})"
        cells = [
            self._name(worst),
            _marked(time) if time else "",
            _marked(memory) if memory else "",
            _prose(words.before(worst)),
            _prose(words.after(worst)) + label,
            ", ".join(f"{_prose(row.metric)} {_marked(row)}" for row in others),
        ]
        return markdown.table_row(cells[: len(self._columns)])

    def _unjudged_line(self, row: Row) -> str:
        name = self._name(row) + ("" if row.main else f" {_prose(row.metric)}")
        cells = (words.ratio(row), words.before(row), words.after(row), row.reason or "")
        return markdown.table_row([name, row.verdict, *map(_prose, cells)])

    def _name(self, row: Row) -> str:
        url = self._chart_url(row) if self._chart_url and row.verdict != "new" else None
        short_enough = len(row.benchmark) <= _LONGEST_TEXT
        name = markdown.link(markdown.code(_clipped(row.benchmark)), url if short_enough else None)
        return (
            f"{name} on {_prose(row.machine)}" if self._several_machines and row.machine else name
        )

    def _command_block(self) -> str:
        fits = self._command and len(self._command) <= _LONGEST_TEXT
        return markdown.code_block(self._command) if self._command and fits else ""

    def _left_out(self, count: int) -> str:
        if not count:
            return ""
        where = self._full_report or "the output of benchtrail compare"
        linked = markdown.link("the full report", where)
        place = linked if linked.startswith("[") else _prose(where)
        return f"Left out for lack of room: {counted(count, 'more row')}. See {place}."


def _is_memory(row: Row) -> bool:
    return row.unit == "B"


def _is_other(row: Row) -> bool:
    return not row.main and not _is_memory(row)


def _marked(row: Row) -> str:
    advisory = row.advisory and row.verdict == "regression"
    return (
        f"{words.ratio(row)} {_ADVISORY_MARK if advisory else _MARKS.get(row.verdict, '')}".strip()
    )


def _table(columns: list[str], lines: list[str]) -> str:
    head = [markdown.table_row(columns), markdown.table_row("---" for _ in columns)]
    return "\n".join([*head, *lines]) if lines else ""


def _folded(summary: str, body: str) -> str:
    return body and f"<details><summary>{summary}</summary>\n\n{body}\n\n</details>"


def _prose(text: str) -> str:
    return markdown.text(_clipped(text))


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"


def _size(text: str) -> int:
    return len(text.encode())
