"""A comparison for a terminal or a log."""

from site_gen.analysis.verdicts import Comparison, Row
from site_gen.plain_text import counted, plain_line
from site_gen.report import comparison_words as words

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
