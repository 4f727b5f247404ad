"""From a timeline to its findings."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import compress, pairwise

import numpy as np

from site_gen.analysis.detect.changepoints import Move, worth_telling
from site_gen.analysis.detect.filters import by_speed, moved_like_for_like
from site_gen.analysis.detect.findings import Break, Change, Findings, Fit, Shape
from site_gen.analysis.detect.groups import group_changes
from site_gen.analysis.detect.piecewise import Course, Courses, fit_of, trace_courses
from site_gen.analysis.detect.preprocess import Stretch, middle
from site_gen.analysis.environment import differences, environment_changes
from site_gen.series.model import Series, Timeline
from site_gen.settings import Settings

_UNDONE_SHARE = 0.75  # Of the way back.
_LONG_LEVEL = 8  # Runs.


def find_changes(timeline: Timeline, settings: Settings) -> Findings:
    courses = trace_courses(timeline)
    judged = [series for series in courses if series.judged]
    found = [
        _annotated(change, timeline, settings)
        for series in judged
        for course in courses[series]
        for change in _changes_of(course, courses, timeline)
    ]
    found.sort(key=lambda change: change.run)
    return Findings(
        timeline,
        changes=tuple(change for change in found if change.shape == "step"),
        drifts=tuple(change for change in found if change.shape == "drift"),
        unconfirmed=tuple(change for change in found if change.shape == "unconfirmed"),
        groups=group_changes(found, timeline),
        breaks=tuple(gap for series in judged for gap in breaks_of(series, timeline)),
        environment=tuple(environment_changes(timeline.runs)),
        fits={series: fit_of(series, parts) for series, parts in courses.items()},
    )


def fit_series(timeline: Timeline) -> dict[Series, Fit]:
    """The levels and noise of every series that has a main-line point."""
    return {series: fit_of(series, parts) for series, parts in trace_courses(timeline).items()}


def _changes_of(course: Course, courses: Courses, timeline: Timeline) -> Iterator[Change]:
    stretch, levels = course.stretch, course.levels
    told = worth_telling(stretch, course.moves) if course.moves else []
    for position, move in compress(enumerate(course.moves), told):
        if stretch.moody and not _borne_out(course, position, courses):
            continue
        before, after = levels[position : position + 2]
        # On runners of two speeds, a level also tells which of them happened to come more often.
        if speeds := by_speed(stretch, *course.spans[position : position + 2]):
            if not moved_like_for_like(stretch, speeds):
                continue
            before, after = (middle(stretch.values[points]) for points in speeds[0])
        shape: Shape = "drift" if move.gradual else "step"
        change = _change(stretch, timeline, move, shape, before, after)
        yield replace(change, undone_by=_undoing_run(course, position))
    if course.jump and not stretch.moody:
        after = middle(stretch.values[course.jump.start :])
        yield _change(stretch, timeline, course.jump, "unconfirmed", levels[-1], after)


def _borne_out(course: Course, position: int, courses: Courses) -> bool:
    """Both levels lasted, or the main metric moved or broke at the same run."""
    if all(span.stop - span.start >= _LONG_LEVEL for span in course.spans[position : position + 2]):
        return True
    main = courses.get(course.stretch.benchmark.series[0], [])
    starts = {other.stretch.runs[span.start] for other in main for span in other.spans}
    return course.stretch.runs[course.moves[position].stop] in starts


def _change(
    stretch: Stretch, timeline: Timeline, move: Move, shape: Shape, before: float, after: float
) -> Change:
    series, lower_is_better = stretch.series, stretch.segment.better == "lower"
    previous_run, run = int(stretch.runs[move.start - 1]), int(stretch.runs[move.stop])
    return Change(
        benchmark=series.benchmark,
        metric=series.metric,
        main=series.main,
        shape=shape,
        run=run,
        commit=timeline.runs[run].commit.id,
        previous_run=previous_run,
        previous_commit=timeline.runs[previous_run].commit.id,
        earliest_run=run,
        latest_run=run,
        before=before,
        after=after,
        unit=stretch.segment.unit,
        ratio=_ratio(after, before) if lower_is_better else _ratio(before, after),
        kind="regression" if (after > before) == lower_is_better else "improvement",
        confidence=move.chance,
        advisory=bool(series.policy.advisory),
        doubts=stretch.benchmark.doubts.get(run, ()),
    )


def _ratio(above: float, below: float) -> float | None:
    return above / below if min(above, below) > 0 and 0 < above / below < math.inf else None


def _undoing_run(course: Course, position: int) -> int | None:
    before, after, *later = course.levels[position:]
    way_back = (np.array(later) - after) * np.sign(before - after)
    undoing = np.flatnonzero(way_back >= _UNDONE_SHARE * abs(before - after))
    if not len(undoing):
        return None
    return int(course.stretch.runs[course.moves[position + 1 + undoing[0]].stop])


def _annotated(change: Change, timeline: Timeline, settings: Settings) -> Change:
    # Any suspect may be named: a drift's ends move as runs are added.
    suspects = (run.commit.id for run in timeline.runs[change.previous_run + 1 : change.run + 1])
    named = (settings.acknowledgement(timeline.suite, change.benchmark, sha) for sha in suspects)
    known = next(filter(None, named), None)
    old, new = (timeline.runs[run].environment for run in (change.previous_run, change.run))
    environment = tuple(differences(old, new, change.run))
    return replace(change, note=known.note if known else None, environment=environment)


def breaks_of(series: Series, timeline: Timeline) -> Iterator[Break]:
    for old, new in pairwise(series.segments):
        run = int(series.points.runs[new.start])
        place = series.benchmark, series.metric, run, timeline.runs[run].commit.id
        if old.unit != new.unit:
            yield Break(*place, "unit", old.unit, new.unit)
        else:
            yield Break(*place, "method", old.method, new.method)
