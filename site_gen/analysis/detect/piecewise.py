"""Fits each series with constant levels between its change points."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from site_gen.analysis.detect.causes import remeasured_runs, steps_at_remeasured_commits
from site_gen.analysis.detect.changepoints import (
    ChangePoint,
    find_change_points,
    level_spans,
    with_suite_wide_ranges,
)
from site_gen.analysis.detect.drifts import merge_drifts
from site_gen.analysis.detect.filters import without_false_positives
from site_gen.analysis.detect.findings import Fit, Level
from site_gen.analysis.detect.hmm.fit import infer_steps
from site_gen.analysis.detect.placement import obvious_steps
from site_gen.analysis.detect.preprocess import LogSeries, log_series
from site_gen.analysis.detect.profiles import steps_with_other_code
from site_gen.analysis.detect.residuals import NOISE_HISTORY, describe_noise, newest_jump
from site_gen.analysis.stats import interquartile_mean
from site_gen.series.model import Floats, Series, Timeline

_LARGEST_RESIDUAL = 1e6  # Times the level. It keeps sums of residuals finite.


@dataclass(frozen=True, eq=False)
class PiecewiseFit:
    """One segment of a series, as levels and the changes between them."""

    series: LogSeries
    changes: list[ChangePoint]
    jump: ChangePoint | None
    """In the newest one or two points, which then belong to no level."""
    spans: list[slice]
    levels: list[float]
    """The points and the value of each level: one more than there are changes."""

    @classmethod
    def of(cls, series: LogSeries, changes: list[ChangePoint], *, current: bool) -> "PiecewiseFit":
        """Only a series that is `current`, and so still measured, can have a jump."""
        jump = newest_jump(series, changes) if current else None
        spans = level_spans(changes, jump.start if jump else len(series))
        levels = [interquartile_mean(series.values[span]) for span in spans]
        return cls(series, changes, jump, spans, levels)

    def lines(self) -> Iterator[Level]:
        runs = self.series.runs
        for position, (span, level) in enumerate(zip(self.spans, self.levels, strict=True)):
            if position and (change := self.changes[position - 1]).gradual:
                old = self.levels[position - 1]
                yield Level(int(runs[change.start - 1]), int(runs[change.stop]), old, level)
            yield Level(int(runs[span.start]), int(runs[span.stop - 1]), level, level)

    def fitted(self) -> Floats:
        """The level at each of the segment's points, the doubtful ones too."""
        segment = self.series.segment
        if not self.changes:
            return np.full(segment.stop - segment.start, self.levels[0])
        ends = [end for span in self.spans for end in (span.start, span.stop - 1)]
        runs = self.series.series.points.runs[segment.start : segment.stop]
        fitted: Floats = np.interp(runs, self.series.runs[ends], np.repeat(self.levels, 2))
        return fitted


PiecewiseFits = Mapping[Series, list[PiecewiseFit]]
"""A fit for each segment of every series that has a main-line point."""


def fit_piecewise(timeline: Timeline) -> PiecewiseFits:
    """Find the change points of all series together, since they inform each other."""
    segments = {
        series: list(log_series(benchmark, series))
        for benchmark in timeline.benchmarks
        for series in benchmark.series
        if len(series.points)
    }
    every = [part for parts in segments.values() for part in parts]
    obvious = obvious_steps(every)
    remeasured = remeasured_runs(timeline)
    for part in every:
        steps = set(steps_with_other_code(part))
        if remeasured:
            steps.update(steps_at_remeasured_commits(part, remeasured))
        if steps:
            obvious[part] = sorted(steps.union(obvious.get(part, ())))
    posteriors = infer_steps(every, obvious)
    candidates = {
        part: merge_drifts(
            part, find_change_points(part, posteriors.get(part), obvious.get(part, []))
        )
        for part in every
    }
    changes = with_suite_wide_ranges(without_false_positives(candidates))
    return {
        series: [
            PiecewiseFit.of(
                part, changes[part], current=part is parts[-1] and not part.benchmark.retired
            )
            for part in parts
        ]
        for series, parts in segments.items()
    }


def summarize(fits: PiecewiseFits) -> dict[Series, Fit]:
    """Each series' levels over all its segments, and its present noise."""
    fitted = [
        parts[0].fitted() if len(parts) == 1 else np.concatenate([p.fitted() for p in parts])
        for parts in fits.values()
    ]
    with np.errstate(over="ignore"):
        residuals = list(map(_newest_residuals, fits.values(), fitted))
    return {
        series: Fit(tuple(line for part in parts for line in part.lines()), levels, *noise)
        for (series, parts), levels, noise in zip(
            fits.items(), fitted, describe_noise(residuals), strict=True
        )
    }


def _newest_residuals(parts: list[PiecewiseFit], fitted: Floats) -> Floats:
    """Those since the last break, as shares of their level. None if a level is zero."""
    newest = parts[-1]
    points = newest.series.points[: newest.spans[-1].stop][-NOISE_HISTORY:]
    levels = fitted[points]
    if not levels.all():
        return np.empty(0)
    shares = newest.series.series.points.values[points] / levels - 1
    return np.maximum(np.minimum(shares, _LARGEST_RESIDUAL), -_LARGEST_RESIDUAL)
