"""A benchmark's points and findings, as the browser reads them: templates/scripts/types.d.ts."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from site_gen.analysis.detect.changes import breaks_of
from site_gen.analysis.detect.findings import Change, Findings
from site_gen.report.wording.effects import effect
from site_gen.series.model import Floats, Points, Series, Timeline
from site_gen.units import format_value, readable_unit

Json = dict[str, Any]

_DIGITS = 6


def rounded(values: Floats, digits: int = _DIGITS) -> Any:
    """As lists, to so many significant digits. No whole digit is lost: counts stay exact."""
    with np.errstate(all="ignore"):
        scale = 10.0 ** (digits - 1 - np.floor(np.log10(abs(values)))).clip(0, 300)
        return ((values * scale).round() / scale).tolist()


def unit_data(typical: float, base: str) -> Json:
    scale, name = readable_unit(typical, base)
    return {"base": base, "scale": scale, "name": name}


def change_data(change: Change) -> Json:
    return {
        "kind": change.kind,
        "shape": change.shape,
        "effect": effect(change),
        "before": format_value(change.before, change.unit),
        "after": format_value(change.after, change.unit),
        "undone": change.undone_by is not None,
        "note": change.note,
        "previousCommit": change.previous_commit,
        "advisory": change.advisory,
        "doubtful": bool(change.doubts),
        "environment": [str(different) for different in change.environment],
    }


def benchmarks_data(findings: Findings) -> list[Json]:
    """For each of the timeline's benchmarks, what its page shows."""
    changes = defaultdict(list)
    for change in (*findings.changes, *findings.drifts, *findings.unconfirmed):
        changes[change.benchmark, change.metric].append(change)
    return [
        {
            "doubts": benchmark.doubts,
            "metrics": [
                metric
                for series in benchmark.series
                for metric in _metrics(series, findings, changes[benchmark.name, series.metric])
            ],
        }
        for benchmark in findings.timeline.benchmarks
    ]


def _metrics(series: Series, findings: Findings, changes: Sequence[Change]) -> list[Json]:
    """One for each unit that the series has had, the present first: they can't share an axis."""
    units = dict.fromkeys([series.unit, *(segment.unit for segment in series.segments)])
    return [_metric(series, findings, changes, unit) for unit in units]


def _metric(series: Series, findings: Findings, changes: Sequence[Change], unit: str) -> Json:
    fit, present = findings.fits.get(series), unit == series.unit
    points, segments = series.points, [part for part in series.segments if part.unit == unit]
    chosen = np.zeros(len(points), dtype=bool)
    for segment in segments:
        chosen[segment.start : segment.stop] = True
    typical = (points.values[chosen] if segments else series.side_points.values)[-1:].sum()
    spans = [(points.runs[part.start], points.runs[part.stop - 1]) for part in segments]
    return {
        "name": series.metric if present else f"{series.metric} in {unit or 'no unit'}",
        "unit": unit_data(float(typical), unit),
        "better": series.better if present else segments[-1].better,
        "statistic": series.statistic,
        "method": series.method if present else segments[-1].method,
        "points": _points(points, chosen),
        "side": _points(series.side_points, slice(None) if present else slice(0)),
        "levels": [
            [level.first_run, level.last_run, _short(level.first_value), _short(level.last_value)]
            for level in (fit.levels if fit else ())
            if any(first <= level.first_run <= last for first, last in spans)
        ],
        "noise": _short(fit.noise, 2) if fit and fit.noise is not None and present else None,
        "labels": fit.labels if fit and present else (),
        "changes": [
            change_data(change) | {"run": change.run}
            for change in sorted(changes, key=lambda change: change.run)
            if change.unit == unit
        ],
        "breaks": breaks_data(series, findings.timeline),
    }


def breaks_data(series: Series, timeline: Timeline) -> list[Json]:
    return [{"run": found.run, "text": str(found)} for found in breaks_of(series, timeline)]


def _short(value: float, digits: int = _DIGITS) -> float:
    return round(value, 0) if abs(value) >= 10**digits else float(f"{value:.{digits}g}")


def _points(points: Points, chosen: Any) -> Json:
    runs = points.runs[chosen]
    if not len(runs):
        return {"gaps": [], "values": []}
    data = {"gaps": np.diff(runs, prepend=0).tolist(), "values": rounded(points.values[chosen])}
    if not np.isnan(spread := points.spread[chosen]).all():
        data["spread"] = rounded(spread, 2)
    if points.low is not points.values:
        data |= {"low": rounded(points.low[chosen]), "high": rounded(points.high[chosen])}
    return data
