"""A comparison as JSON."""

from bisect import bisect_right
from collections.abc import Callable, Collection
from dataclasses import dataclass

import msgspec

from site_gen.analysis.compare.verdicts import Comparison, Row
from site_gen.plain_text import counted, plain_line
from site_gen.report import markdown
from site_gen.report.wording import verdicts as words
from site_gen.units import BYTES

_MOST_UNJUDGED = 10
_COLUMNS = ("Verdict", "Ratio (margin)", "Before", "After", "Benchmark")


def as_text(comparison: Comparison) -> str:
    lines = [f"{words.heading(comparison)}:", *words.context(comparison)]
    unjudged = words.unjudged(comparison) if comparison.baselines else []
    if rows := [*words.changed(comparison), *unjudged[:_MOST_UNJUDGED]]:
        several_machines, in_tally = len(comparison.machines) > 1, words.shared_reason(comparison)
        cells = (_cells(row, several_machines, in_tally) for row in rows)
        lines += ["", *_aligned([_COLUMNS, *cells])]
        if left_out := len(unjudged[_MOST_UNJUDGED:]):
            lines.append(f"... and {counted(left_out, 'more row')}: --format json lists them all.")
        lines.append("")
    lines.append(words.tally(comparison))
    return "".join(f"{plain_line(line)}\n" for line in lines)


def _cells(row: Row, several_machines: bool, shared_reason: str | None) -> tuple[str, ...]:
    remarks = [
        None if row.main else row.metric,
        row.machine if several_machines else None,
        "advisory" if row.advisory and row.judged else None,
        None if row.reason == shared_reason else row.reason,
    ]
    remark = ", ".join(filter(None, remarks))
    name = f"{row.benchmark} ({remark})" if remark else row.benchmark
    return row.verdict, words.ratio(row), words.before(row), words.after(row), name


def _aligned(rows: list[tuple[str, ...]]) -> list[str]:
    """Names come last, so that a long one pushes nothing aside."""
    verdict_width, *widths, _ = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [
        "  ".join([verdict.ljust(verdict_width), *map(str.rjust, figures, widths), name])
        for verdict, *figures, name in rows
    ]


ChartUrl = Callable[[Row], str | None]

_MARKS = {"regression": "❌", "improvement": "✅", "unchanged": ""}
_ADVISORY_MARK = "⚠️"
_LONGEST_TEXT = 1000  # Characters. One endless name must not take the room of all other rows.


def as_markdown(
    comparison: Comparison,
    *,
    limit: int | None = None,
    full_report: str | None = None,
    chart_url: ChartUrl | None = None,
    listed: Collection[Row] | None = None,
    with_unchanged: bool = False,
) -> str:
    """The report, whose first table holds the `listed` rows: by default, those that changed.

    To fit in `limit` bytes, the mildest rows give way to `full_report`: a URL, or a few words.
    """
    listed = set(words.changed(comparison) if listed is None else listed)
    tables = _Layout(comparison, chart_url).tables(listed, with_unchanged=with_unchanged)
    total, ending = sum(len(table.lines) for table in tables), _ending(comparison)
    heading, tally = f"{markdown.text(words.heading(comparison))}:", _prose(words.tally(comparison))

    def showing(count: int) -> bytes:
        blocks, room = [], count
        for table in tables:
            blocks.append(table.showing(room))
            room = max(room - len(table.lines), 0)
        blocks[1:1] = [tally, _left_out(total - count, full_report)]
        return ("\n\n".join(filter(None, [heading, *blocks, *ending])) + "\n").encode()

    report = showing(total)
    if limit is not None and len(report) > limit:
        too_many = bisect_right(range(total), limit, key=lambda count: len(showing(count)))
        report = showing(max(too_many - 1, 0))[:limit]
    return report.decode(errors="ignore")


@dataclass(frozen=True)
class _Table:
    columns: list[str]
    lines: list[str]
    folded_as: str | None = None

    def showing(self, count: int) -> str:
        if not self.lines[:count]:
            return ""
        head = [markdown.table_row(self.columns), markdown.table_row("---" for _ in self.columns)]
        table = "\n".join([*head, *self.lines[:count]])
        return (
            _folded(f"{self.folded_as} ({len(self.lines):,})", table) if self.folded_as else table
        )


class _Layout:
    def __init__(self, comparison: Comparison, chart_url: ChartUrl | None) -> None:
        self._comparison, self._chart_url = comparison, chart_url
        self._several_machines = len(comparison.machines) > 1

    def tables(self, listed: set[Row], *, with_unchanged: bool) -> list[_Table]:
        benchmarks = words.by_benchmark(self._comparison)
        unjudged = [row for row in words.unjudged(self._comparison) if row not in listed]
        tables = [
            self._ratios([rows for rows in benchmarks if not listed.isdisjoint(rows)], listed),
            _Table(
                ["ID", "verdict", "ratio", "before", "after", "why"],
                [self._unjudged_line(row) for row in unjudged],
                "New, missing or inconclusive",
            ),
        ]
        if with_unchanged:
            rest = [rows for rows in benchmarks if listed.isdisjoint(rows)]
            rest = [rows for rows in rest if any(row.main and row.judged for row in rows)]
            tables.append(self._ratios(rest, listed, "The other benchmarks"))
        return tables

    def _ratios(
        self, benchmarks: list[list[Row]], listed: set[Row], folded_as: str | None = None
    ) -> _Table:
        cells = [self._ratio_cells(rows, listed) for rows in benchmarks]
        columns = ["ID", "time ratio", "memory ratio", "before", "after"]
        columns += ["other ratios"] if any(line[-1] for line in cells) else []
        lines = [markdown.table_row(line[: len(columns)]) for line in cells]
        return _Table(columns, lines, folded_as)

    def _ratio_cells(self, rows: list[Row], listed: set[Row]) -> list[str]:
        """One benchmark's line. Before and after are those of the row that it is listed for."""
        lead = max(rows, key=lambda row: (row in listed, row.main and row not in listed))
        time = next((row for row in rows if row.main and row.unit != BYTES), None)
        memory = next((row for row in rows if row.unit == BYTES), None)
        others = [row for row in rows if row in listed and row not in (time, memory)]
        return [
            self._name(lead),
            *(_marked(row, row in listed) if row else "" for row in (time, memory)),
            _prose(words.before(lead)),
            _prose(words.after(lead) + ("" if lead.main else f" ({lead.metric})")),
            ", ".join(f"{_prose(row.metric)} {_marked(row, listed=True)}" for row in others),
        ]

    def _unjudged_line(self, row: Row) -> str:
        name = self._name(row) + ("" if row.main else f" {_prose(row.metric)}")
        cells = (words.ratio(row), words.before(row), words.after(row), row.reason or "")
        return markdown.table_row([name, row.verdict, *map(_prose, cells)])

    def _name(self, row: Row) -> str:
        name = markdown.code(_clipped(row.benchmark))
        if self._chart_url and row.verdict != "new" and len(row.benchmark) <= _LONGEST_TEXT:
            name = markdown.link(name, self._chart_url(row))
        named_machine = row.machine if self._several_machines else None
        return f"{name} on {_prose(named_machine)}" if named_machine else name


def _marked(row: Row, listed: bool) -> str:
    """`1.61 (5%) ❌`, or the verdict in a word where no mark says it."""
    mark = _MARKS.get(row.verdict, row.verdict)
    if row.verdict == "regression" and row.advisory:
        mark = _ADVISORY_MARK
    return f"{words.ratio(row)} {mark or (row.verdict if listed else '')}".strip()


def _left_out(count: int, full_report: str | None) -> str:
    if not count:
        return ""
    where = full_report or "the output of benchtrail compare"
    place = markdown.link("the full report", where) if "://" in where else _prose(where)
    return f"Left out for lack of room: {counted(count, 'more row')}. See {place}."


def _ending(comparison: Comparison) -> list[str]:
    blocks = [" ".join(map(_prose, words.context(comparison)))]
    command = words.reproduction(comparison)
    if command and len(command) <= _LONGEST_TEXT:
        blocks.insert(0, _folded("Reproduce the worst row", markdown.code_block(command)))
    return blocks


def _folded(summary: str, body: str) -> str:
    return f"<details><summary>{summary}</summary>\n\n{body}\n\n</details>"


def _prose(text: str) -> str:
    return markdown.text(_clipped(text))


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"


def as_json(comparison: Comparison) -> str:
    document = {
        "suite": comparison.suite,
        "commit": comparison.provenance.commit.id,
        "base": comparison.base,
        "baselines": [
            {
                "machine": used.machine,
                "commit": used.commit.id,
                "date": used.date,
                "runs": used.runs,
            }
            for used in comparison.baselines
        ],
        "notes": comparison.notes,
        "rows": comparison.rows,
    }
    return msgspec.json.format(msgspec.json.encode(document)).decode() + "\n"
