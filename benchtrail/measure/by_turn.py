"""Verdicts for benchmarks whose turns are so noisy that a change could hide in the margin.

The two sides' turns come in pairs, close in time, so a slow spell of the machine hits both.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from msgspec import structs

from benchtrail.measure.repeats import median_of
from site_gen.analysis.compare.verdicts import CHANGED, Comparison, Row, worst_first
from site_gen.model import Results

Judge = Callable[[Sequence[Results], Sequence[Results]], Comparison]
"""Takes the repeats of the working tree, then those of the revision."""

PAIRS_TO_AGREE = 6  # By chance, fewer than 1 in 64 would.
TOO_NOISY = "too noisy to tell"
TOO_FEW_TURNS = "changed in every turn, but there were too few"


def judge_by_turn(judge: Judge, new: Sequence[Results], old: Sequence[Results]) -> Comparison:
    """As `judge`, but noise alone makes no benchmark `unchanged`.

    Where the medians differ by more than the least margin, the change counts if every pair of
    turns shows it. Otherwise the row is inconclusive.
    """

    def without_noise(ours: Results, theirs: Results) -> dict[tuple[str, str], Row]:
        rows = judge([_without_spread(ours)], [_without_spread(theirs)]).rows
        return {(row.benchmark, row.metric): row for row in rows if row.margin is not None}

    @cache
    def pairs() -> list[dict[tuple[str, str], Row]]:
        return list(map(without_noise, new, old))

    def decided(row: Row) -> Row:
        key = row.benchmark, row.metric
        change = medians.get(key)
        if row.verdict in CHANGED or row.advisory or not change or change.verdict not in CHANGED:
            return row
        verdicts = [pair[key].verdict for pair in pairs() if key in pair]
        agree = set(verdicts) == {change.verdict}
        if agree and len(verdicts) >= PAIRS_TO_AGREE:
            return replace(row, verdict=change.verdict, margin=change.margin, reason=None)
        reason = TOO_FEW_TURNS if agree else row.reason or TOO_NOISY
        return replace(row, verdict="inconclusive", reason=reason)

    comparison = judge(new, old)
    medians = without_noise(median_of(new), median_of(old))
    return replace(comparison, rows=worst_first(map(decided, comparison.rows)))


def _without_spread(results: Results) -> Results:
    measurements = (
        structs.replace(
            each, range=None, details=each.details and structs.replace(each.details, spread=None)
        )
        for each in results.measurements
    )
    return structs.replace(results, measurements=tuple(measurements))
