"""A series as a small chart: SVG paths in a box of 200 by 48."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from site_gen.analysis.detect.findings import Change, Fit
from site_gen.series.model import Floats, Indices, Series

_LEFT, _WIDTH = 4, 192
_TOP, _BOTTOM = 12, 43
"""Where the scale ends. Outliers reach past it, to the edges of the box."""
_EDGES = 2, 47
_ARROWS = {_EDGES[0]: (_TOP, "v-10m-3 3l3-3 3 3"), _EDGES[1]: (_BOTTOM - 4, "v8m-3-3l3 3 3-3")}

_MOST_POINTS = 96
_MOST_SIDE_POINTS = 8
_OUTLIER = 6
"""So many median distances from its level make a point an outlier."""
_LEAST_SPAN = 0.1
"""The scale covers at least this share of the level, so that a flat series looks flat."""
_MARKS = {"regression": "m0-3.6l3.6 3.6-3.6 3.6-3.6-3.6z", "improvement": "m-3 0a3 3 0 1 0 0-.01z"}
_SMALL_MARKS = {"regression": "m0-3l3 3-3 3-3-3z", "improvement": "m-2.3 0a2.3 2.3 0 1 0 0-.01z"}


@dataclass(frozen=True)
class Trend:
    stretch: float
    """Pixels to a step of `line`. Whole steps stay the same text as runs are added."""
    line: str
    marks: dict[str, str]
    """Paths in pixels, by CSS class."""


@dataclass(frozen=True)
class _Frame:
    runs: range
    stride: int
    """Runs to a step. A power of two, so that a new run rarely moves earlier points."""
    low: float
    high: float

    @property
    def stretch(self) -> float:
        return round(_WIDTH / max(1, self.step(self.runs[-1])), 3)

    def step(self, run: int) -> int:
        return max(0, run // self.stride - self.runs.start // self.stride)

    def x(self, run: int) -> int:
        steps = self.step(run) if len(self.runs) > 1 else 0.5
        return round(_LEFT + steps * self.stretch)

    def ys(self, values: Floats) -> Indices:
        with np.errstate(all="ignore"):
            heights = np.nan_to_num((values - self.low) / (self.high - self.low), nan=0.5)
            pixels = (_BOTTOM - heights * (_BOTTOM - _TOP)).clip(*_EDGES)
        return pixels.round().astype(np.int64)


def draw_trend(series: Series, fit: Fit | None, changes: Iterable[Change], since: int) -> Trend:
    """The series from run `since` on, as far back as it has its present unit."""
    start = max((part.stop for part in series.segments if part.unit != series.unit), default=0)
    shown = slice(max(start, int(series.points.runs.searchsorted(since))), None)
    at, values = series.points.runs[shown], series.points.values[shown]
    side = series.side_points.runs >= since
    side_at = series.side_points.runs[side][-_MOST_SIDE_POINTS:]
    side_values = series.side_points.values[side][-_MOST_SIDE_POINTS:]
    if not (len(at) or len(side_at)):
        return Trend(1, "", {})
    scale = _scale(values, fit.fitted[shown]) if fit and len(at) else _scale(*[side_values] * 2)
    ends = [*at[:1].tolist(), *at[-1:].tolist(), *side_at.tolist()]
    measured = range(min(ends), max(ends) + 1)
    frame = _Frame(measured, 1 << ((len(measured) - 1) // _MOST_POINTS).bit_length(), *scale)
    ys = frame.ys(values)
    marks = _change_marks(frame, changes)
    if len(side_at):
        marks |= _side_marks(frame, side_at, side_values)
    if len(at):
        marks["latest"] = f"M{frame.x(int(at[-1]))} {ys[-1]}h0"
    return Trend(frame.stretch, _line(frame, at, ys), marks)


def _scale(values: Floats, fitted: Floats) -> tuple[float, float]:
    with np.errstate(all="ignore"):
        distances = abs(values - fitted)
    if len(values) >= 5:
        typical = np.sort(distances)[len(distances) // 2]
        values = np.where(distances <= _OUTLIER * typical, values, fitted)
    low, high = float(values.min()), float(values.max())
    middle = low / 2 + high / 2
    reach = max(high / 2 - low / 2, _LEAST_SPAN / 2 * abs(middle)) or 1.0
    return middle - reach, middle + reach


def _line(frame: _Frame, at: Indices, heights: Indices) -> str:
    """The last point of each step."""
    if len(at) < 2:
        return ""
    steps = at // frame.stride
    kept = np.append(steps[1:] != steps[:-1], True)
    xs, ys = steps[kept].tolist(), heights[kept].tolist()
    moves = " ".join([f"{xs[i] - xs[i - 1]} {ys[i] - ys[i - 1]}" for i in range(1, len(xs))])
    return f"M{frame.step(int(at[0]))} {ys[0]}l{moves or '0 0'}".replace(" -", "-")


def _side_marks(frame: _Frame, at: Indices, values: Floats) -> dict[str, str]:
    """Hollow dots. No line leads to them, so an arrow shows that one is off the scale."""
    dots = arrows = ""
    for run, y in zip(at.tolist(), frame.ys(values).tolist(), strict=True):
        tail, arrow = _ARROWS.get(y, (y, ""))
        dots += f"M{frame.x(run)} {tail}h0"
        arrows += arrow and f"M{frame.x(run)} {tail}{arrow}"
    return {"beyond": arrows, "side": dots, "hollow": dots}


def _change_marks(frame: _Frame, changes: Iterable[Change]) -> dict[str, str]:
    """The last of the changes stands out."""
    shown = [change for change in changes if change.run in frame.runs]
    marks: dict[str, str] = defaultdict(str)
    for change in shown[:-1]:
        marks[f"{change.kind} earlier"] += f"M{frame.x(change.run)} 5{_SMALL_MARKS[change.kind]}"
    for change in shown[-1:]:
        x = frame.x(change.run)
        marks[f"{change.kind} {change.shape}"] = f"M{x} 9V48M{x} 5{_MARKS[change.kind]}"
    return marks
