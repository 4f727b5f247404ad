"""A series as a small chart: SVG paths in a box of 200 by 48."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from site_gen.analysis.findings import Change, Fit
from site_gen.history.series import Floats, Indices, Series

_LEFT, _WIDTH = 4, 192
_TOP, _BOTTOM = 12, 43
"""Where the scale ends. Outliers reach past it, to the edges of the box."""
_EDGES = 2, 47

_MOST_POINTS = 96
_MOST_SIDE_POINTS = 8
_OUTLIER = 6
"""So many median distances from its level make a point an outlier."""
_LEAST_SPAN = 0.1
"""The scale covers at least this share of the level, so that a flat series looks flat."""
_MARKS = {"regression": "m0 -4l4 4-4 4-4-4z", "improvement": "m-3.2 0a3.2 3.2 0 1 0 0-.01z"}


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

    def ys(self, values: Floats) -> list[int]:
        with np.errstate(all="ignore"):
            heights = np.nan_to_num((values - self.low) / (self.high - self.low), nan=0.5)
            pixels = (_BOTTOM - heights * (_BOTTOM - _TOP)).clip(*_EDGES)
        rounded: list[int] = pixels.round().astype(int).tolist()
        return rounded


def draw_trend(series: Series, fit: Fit | None, changes: Iterable[Change], runs: range) -> Trend:
    """The series over `runs`, as far back as it has its present unit."""
    start = max((part.stop for part in series.segments if part.unit != series.unit), default=0)
    shown = slice(max(start, int(series.points.runs.searchsorted(runs.start))), None)
    at, values = series.points.runs[shown], series.points.values[shown]
    side = series.side_points.runs >= runs.start
    side_at = series.side_points.runs[side][-_MOST_SIDE_POINTS:]
    side_values = series.side_points.values[side][-_MOST_SIDE_POINTS:]
    if not (len(at) or len(side_at)):
        return Trend(1, "", {})
    scale = _scale(values, fit.fitted[shown]) if fit and len(at) else _scale(*[side_values] * 2)
    frame = _Frame(runs, 1 << ((len(runs) - 1) // _MOST_POINTS).bit_length(), *scale)
    marks = _change_marks(frame, changes) | {
        "latest": _dots(frame, at[-1:], values[-1:]),
        "side": (side_dots := _dots(frame, side_at, side_values)),
        "hollow": side_dots,
    }
    drawn = {name: path for name, path in marks.items() if path}
    return Trend(frame.stretch, _line(frame, at, values), drawn)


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


def _line(frame: _Frame, at: Indices, values: Floats) -> str:
    """The last point of each step."""
    if len(at) < 2:
        return ""
    steps = at // frame.stride
    kept = np.append(steps[1:] != steps[:-1], True)
    xs, ys = steps[kept].tolist(), frame.ys(values[kept])
    moves = " ".join([f"{xs[i] - xs[i - 1]} {ys[i] - ys[i - 1]}" for i in range(1, len(xs))])
    return f"M{frame.step(int(at[0]))} {ys[0]}l{moves or '0 0'}".replace(" -", "-")


def _dots(frame: _Frame, at: Indices, values: Floats) -> str:
    if not len(at):
        return ""
    places = zip(at.tolist(), frame.ys(values), strict=True)
    return "".join(f"M{frame.x(run)} {y}h0" for run, y in places)


def _change_marks(frame: _Frame, changes: Iterable[Change]) -> dict[str, str]:
    marks: dict[str, str] = {}
    for change in changes:
        if change.run >= frame.runs.start:
            style = change.kind + (" unconfirmed" if change.shape == "unconfirmed" else "")
            x = frame.x(change.run)
            marks[style] = marks.get(style, "") + f"M{x} 9V48M{x} 5{_MARKS[change.kind]}"
    return marks
