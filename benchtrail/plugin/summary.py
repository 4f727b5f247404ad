"""What pytest-benchmark's own table cannot show: methods, rates, further metrics and doubts."""

from collections.abc import Iterator, Sequence

from benchtrail.plugin.session import PytestSession
from benchtrail.timing.benchmark import Benchmark
from benchtrail.timing.result import speedup_names
from site_gen.metrics import KERNEL, LAUNCH, MEMORY, WALL

_RATE_TITLES = {"flops": "Compute", "bandwidth": "Bandwidth", "peak": "Of peak"}


def table(benchmarks: Sequence[Benchmark]) -> list[str]:
    """A line of titles, and one for each measured benchmark. Empty columns are left out."""
    rows = [_cells(benchmark) for benchmark in benchmarks]
    columns = [
        [title, *(row[title] for row in rows)]
        for title in rows[0]
        if any(row[title] for row in rows)
    ]
    names, *figures = [_padded(column, left=column is columns[0]) for column in columns]
    return ["  ".join(cells).rstrip() for cells in zip(names, *figures, strict=True)]


def warnings(session: PytestSession) -> Iterator[str]:
    yield from session.warnings()
    if session.compared_machine not in (None, session.machine):
        yield f"warning: the saved run is from another machine, {session.compared_machine}"
    for benchmark in session.measured:
        for doubt in benchmark.info().doubts:
            yield f"warning: {benchmark.name}: {doubt}"


def _cells(benchmark: Benchmark) -> dict[str, str]:
    assert benchmark.result
    result = benchmark.result
    seconds, metrics = result.timing.median, result.metrics
    rates = {rate.name: rate.shown(seconds) for rate in result.work.rates() if seconds}
    speedups = speedup_names(benchmark.rivals).items()
    return {
        "Name": benchmark.name,
        "Method": result.timing.method,
        "Median": _duration(seconds),
        "Kernel": _duration(metrics.get(KERNEL)),
        "Wall": _duration(metrics.get(WALL)),
        "Launch": _duration(metrics.get(LAUNCH)),
        "Memory": _size(metrics.get(MEMORY)),
        **{title: rates.get(name, "") for name, title in _RATE_TITLES.items()},
        "Speedup": ", ".join(
            f"{metrics[name]:.2f} x {label}" for label, name in speedups if name in metrics
        ),
        "Metrics": ", ".join(
            f"{name} {value:.4g} {unit}".rstrip()
            for name, (value, unit) in benchmark.own_metrics.items()
        ),
    }


def _padded(column: list[str], *, left: bool) -> list[str]:
    width = max(map(len, column))
    return [cell.ljust(width) if left else cell.rjust(width) for cell in column]


def _duration(seconds: float | None) -> str:
    return "" if seconds is None else f"{seconds * 1e6:,.2f} us"


def _size(size: float | None) -> str:
    if not size:
        return ""
    return f"{size / 2**20:,.1f} MiB" if size >= 2**20 else f"{size / 2**10:.1f} KiB"
