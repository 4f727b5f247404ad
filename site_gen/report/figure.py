"""Series as a Plotly figure, for notebooks."""

from collections.abc import Sequence
from html import escape

import numpy as np
from plotly.graph_objects import Figure, Scatter

from site_gen.errors import BenchtrailError
from site_gen.series.model import Series, Timeline
from site_gen.series.runs import Run
from site_gen.units import readable_unit

_MOST_TICKS = 12


def trend_figure(lines: Sequence[tuple[Timeline, Series]]) -> Figure:
    """The main line of each series since its last change of dimension, over commits."""
    first = lines[0][1]
    if any(series.unit != first.unit for _, series in lines):
        raise BenchtrailError(
            f"{first.benchmark!r} is measured in unlike units", hint="Choose a suite and machine."
        )
    drawn = [_drawn(timeline, series) for timeline, series in lines]
    values = [abs(value) for points in drawn for _, value in points]
    scale, unit = readable_unit(float(np.median(values or [0])), first.unit)
    position = _positions([[run for run, _ in points] for points in drawn])

    figure = Figure()
    for (timeline, _), points in zip(lines, drawn, strict=True):
        trace = Scatter(
            name=_inert(" on ".join(filter(None, (timeline.suite, timeline.machine)))),
            x=[position[run] for run, _ in points],
            y=[value / scale for _, value in points],
            text=[_inert(f"{run.commit.id[:7]} {run.commit.subject[:80]}") for run, _ in points],
            mode="lines+markers",
            hoverinfo="y+text+name",
        )
        figure.add_trace(trace)
    commits = {place: _inert(run.commit.id[:7]) for run, place in position.items()}
    ticks = sorted(commits)[:: len(commits) // _MOST_TICKS + 1]
    measure = f"{first.metric} ({unit})" if unit else first.metric
    return figure.update_layout(
        template="plotly_white",
        title=_inert(first.benchmark),
        xaxis={"title": "commit", "tickvals": ticks, "ticktext": [commits[tick] for tick in ticks]},
        yaxis={"title": _inert(f"{measure}, {first.better} is better")},
    )


def _drawn(timeline: Timeline, series: Series) -> list[tuple[Run, float]]:
    points = series.points if len(series.points) else series.side_points
    start = series.unit_start
    runs = [timeline.runs[position] for position in points.runs[start:]]
    return list(zip(runs, points.values[start:].tolist(), strict=True))


def _positions(lines: list[list[Run]]) -> dict[Run, int]:
    """One axis for all lines, on which runs of the same commit meet."""
    if len(lines) == 1:
        return {run: place for place, run in enumerate(lines[0])}
    runs = sorted(
        (run for line in lines for run in line),
        key=lambda run: run.commit.committed or run.date / 1000,
    )
    places: dict[str, int] = {}
    return {run: places.setdefault(run.commit.id, len(places)) for run in runs}


def _inert(text: str) -> str:
    """Plotly reads markup in its labels."""
    return escape(text, quote=False)
