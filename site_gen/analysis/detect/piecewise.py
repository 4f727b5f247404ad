"""The course of each series: its levels, the moves between them, and the noise around them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from site_gen.analysis.detect.changepoints import Move, find_moves, level_spans
from site_gen.analysis.detect.filters import without_bystanders
from site_gen.analysis.detect.findings import Fit, Level
from site_gen.analysis.detect.hmm.fit import step_chances
from site_gen.analysis.detect.preprocess import Stretch, middle, sigma, stretches_of
from site_gen.analysis.detect.residuals import labels, newest_jump
from site_gen.series.model import Floats, Series, Timeline

_RECENT = 60
_WILDEST = 1e6
_FEWEST_FOR_NOISE = 5


@dataclass(frozen=True, eq=False)
class Course:
    stretch: Stretch
    moves: list[Move]
    jump: Move | None
    """In the newest one or two points, which then belong to no level."""

    @cached_property
    def spans(self) -> list[slice]:
        return level_spans(self.moves, self.jump.start if self.jump else len(self.stretch))

    @cached_property
    def levels(self) -> list[float]:
        return [middle(self.stretch.values[span]) for span in self.spans]

    def lines(self) -> Iterator[Level]:
        runs = self.stretch.runs
        for position, (span, level) in enumerate(zip(self.spans, self.levels, strict=True)):
            if position and (move := self.moves[position - 1]).gradual:
                old = self.levels[position - 1]
                yield Level(int(runs[move.start - 1]), int(runs[move.stop]), old, level)
            yield Level(int(runs[span.start]), int(runs[span.stop - 1]), level, level)


Courses = dict[Series, list[Course]]
"""A course for each segment of every series that has a main-line point."""


def trace_courses(timeline: Timeline) -> Courses:
    stretches = {
        series: list(stretches_of(benchmark, series))
        for benchmark in timeline.benchmarks
        for series in benchmark.series
        if len(series.points)
    }
    chances = step_chances([stretch for parts in stretches.values() for stretch in parts])
    moves = without_bystanders({part: find_moves(part, found) for part, found in chances.items()})
    return {
        series: [_course(part, moves[part], newest=part is parts[-1]) for part in parts]
        for series, parts in stretches.items()
    }


def _course(stretch: Stretch, moves: list[Move], *, newest: bool) -> Course:
    current = newest and not stretch.benchmark.retired
    return Course(stretch, moves, newest_jump(stretch, moves) if current else None)


def fit_of(series: Series, courses: list[Course]) -> Fit:
    fitted = np.concatenate([_fitted(course) for course in courses])
    newest = courses[-1]
    settled = newest.stretch.runs[: newest.spans[-1].stop]
    recent = series.points.runs.searchsorted(settled[-2 * _RECENT :])
    lines = tuple(line for course in courses for line in course.lines())
    if len(recent) < _FEWEST_FOR_NOISE or not fitted[recent].all():
        return Fit(lines, fitted, noise=None)
    with np.errstate(over="ignore"):
        shares = (series.points.values[recent] / fitted[recent] - 1).clip(-_WILDEST, _WILDEST)
    return Fit(lines, fitted, sigma(shares[-_RECENT:]), labels(shares))


def _fitted(course: Course) -> Floats:
    """At each of the segment's points, the doubtful ones too."""
    stretch, segment = course.stretch, course.stretch.segment
    ends = [end for span in course.spans for end in (span.start, span.stop - 1)]
    runs = stretch.series.points.runs[segment.start : segment.stop]
    fitted: Floats = np.interp(runs, stretch.runs[ends], np.repeat(course.levels, 2))
    return fitted
