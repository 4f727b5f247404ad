"""What pytest-benchmark's own table cannot show: methods, rates, further metrics and doubts."""

from collections.abc import Iterator, Sequence

from benchtrail.plugin.session import Rig
from benchtrail.timing.result import Result
from benchtrail.timing.work import Rate

_SMALLER_PREFIX = {"T": "G", "G": "M", "M": "k"}


def table(results: Sequence[Result]) -> list[str]:
    rows = [_cells(result) for result in results]
    columns = [
        [title, *(row[title] for row in rows)]
        for title in rows[0]
        if any(row[title] for row in rows)
    ]
    names, *figures = [_padded(column, left=column is columns[0]) for column in columns]
    return ["  ".join(cells).rstrip() for cells in zip(names, *figures, strict=True)]


def notes(rig: Rig) -> Iterator[str]:
    if rig.card is None:
        cause = f" ({rig.why_no_gpu})" if rig.why_no_gpu else ""
        yield f"No GPU was used{cause}: these are host times, for machine 'cpu'."
    if rig.compared_machine not in (None, rig.machine):
        yield f"warning: the saved run is from another machine, {rig.compared_machine}"
    for result in rig.results:
        for doubt in result.doubts():
            yield f"warning: {result.name}: {doubt}"


def _cells(result: Result) -> dict[str, str]:
    seconds, metrics = result.timing.median, result.metrics
    return {
        "Name": result.name,
        "Method": result.timing.method,
        "Median": _duration(seconds),
        "Wall": _duration(metrics.get("wall")),
        "Launch": _duration(metrics.get("launch")),
        "Memory": _size(metrics.get("memory")),
        "Compute (of peak)": _rate(result.work.compute_rate(seconds)),
        "Bandwidth (of peak)": _rate(result.work.bandwidth(seconds)),
        "Speedup": f"{metrics['speedup']:.2f} x {result.reference}" if result.reference else "",
    }


def _padded(column: list[str], *, left: bool) -> list[str]:
    width = max(map(len, column))
    return [cell.ljust(width) if left else cell.rjust(width) for cell in column]


def _duration(seconds: float | None) -> str:
    return "" if seconds is None else f"{seconds * 1e6:,.2f} us"


def _size(size: float | None) -> str:
    if size is None:
        return ""
    return f"{size / 2**20:,.1f} MiB" if size >= 2**20 else f"{size / 2**10:.1f} KiB"


def _rate(rate: Rate | None) -> str:
    if rate is None:
        return ""
    value, unit = rate.value, rate.unit
    while value < 1 and unit[0] in _SMALLER_PREFIX:
        value, unit = value * 1000, _SMALLER_PREFIX[unit[0]] + unit[1:]
    figure = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    share = "" if rate.share_of_peak is None else f" ({rate.share_of_peak:.0%})"
    return f"{figure} {unit}{share}"
