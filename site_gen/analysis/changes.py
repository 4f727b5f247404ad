"""From a timeline to its findings."""

from itertools import pairwise

import numpy as np

from site_gen.analysis.findings import Change, Findings, Fit, Group, Level
from site_gen.history.series import Floats, Series, Timeline
from site_gen.settings import Settings


def fit_series(timeline: Timeline) -> dict[Series, Fit]:
    """The levels and noise of every series that has a main-line point."""
    return {s: _fit(s) for b in timeline.benchmarks for s in b.series if len(s.points)}


def find_changes(timeline: Timeline, settings: Settings) -> Findings:
    fits = fit_series(timeline)
    changes = [
        _change(timeline, series, old, new)
        for series, fit in fits.items()
        if len(series.segments) == 1
        for old, new in pairwise(fit.levels)
        if min(old.last_value, new.first_value) > 0
    ]
    changes.sort(key=lambda change: change.run)
    groups = [Group(c.benchmark, (c,), (), c.ratio, c.benchmark, c.kind) for c in changes[::-1]]
    return Findings(timeline, tuple(changes), (), (), tuple(groups), (), (), fits)


def _fit(series: Series) -> Fit:
    runs, values = series.points.runs, series.points.values
    edges = [p.start + cut for p in series.segments for cut in _cuts(values[p.start : p.stop])]
    fitted, levels = np.empty(len(values)), []
    for start, stop in pairwise([*edges, len(values)]):
        fitted[start:stop] = level = float(np.median(values[start:stop]))
        levels.append(Level(int(runs[start]), int(runs[stop - 1]), level, level))
    known = len(values) - series.segments[-1].start >= 5 and level
    noise = float(1.48 * np.median(abs(values - fitted)[-50:]) / abs(level)) if known else None
    return Fit(tuple(levels), fitted, noise)


def _cuts(values: Floats) -> list[int]:
    count = len(values)
    if count < 6:
        return [0]
    left = np.arange(1, count)
    gain = abs(np.cumsum(values - values.mean())[:-1]) * np.sqrt(count / (left * (count - left)))
    cut = 3 + int(gain[2:-2].argmax())
    if abs(np.median(values[:cut]) - np.median(values[cut:])) <= 3 * np.median(
        abs(np.diff(values))
    ):
        return [0]
    return _cuts(values[:cut]) + [cut + later for later in _cuts(values[cut:])]


def _change(timeline: Timeline, series: Series, old: Level, new: Level) -> Change:
    ratio = (new.first_value / old.last_value) ** (1 if series.better == "lower" else -1)
    return Change(
        benchmark=series.benchmark,
        metric=series.metric,
        main=series.main,
        shape="step",
        run=new.first_run,
        commit=timeline.runs[new.first_run].commit.id,
        previous_run=old.last_run,
        previous_commit=timeline.runs[old.last_run].commit.id,
        before=old.last_value,
        after=new.first_value,
        unit=series.unit,
        ratio=ratio,
        kind="regression" if ratio > 1 else "improvement",
        confidence=0.5,
    )
