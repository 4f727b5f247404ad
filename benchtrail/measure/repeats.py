"""Measuring flagged benchmarks again, so that one unlucky moment is not reported as a change."""

from collections.abc import Sequence

from msgspec.structs import replace

from benchtrail import console
from benchtrail.measure.discovery import Benchmarks
from benchtrail.measure.processes import Place
from benchtrail.measure.worker import run_pytest
from site_gen.analysis.compare.verdicts import Comparison
from site_gen.errors import BenchtrailError
from site_gen.model import Measurement, Results
from site_gen.plain_text import counted, some_of
from site_gen.settings import Settings

_FURTHER_TIMES = 2  # With the first, enough for a middle one.


def flagged_in(results: Results, comparison: Comparison, settings: Settings) -> list[str]:
    rows = comparison.having("regression", "improvement")
    flagged = {row.benchmark for row in rows if row.main or not row.advisory}
    return [m.name for m in results.measurements if settings.current_name(m.name) in flagged]


def measure_again(benchmarks: Benchmarks, place: Place, names: Sequence[str]) -> list[Results]:
    """Repeats of the named benchmarks, each from a new process."""
    if not names:
        return []
    tests = some_of([name.rpartition("::")[2] for name in names])
    console.note(f"Measuring {counted(len(names), 'flagged benchmark')} twice more: {tests}")
    repeats = []
    for _ in range(_FURTHER_TIMES):
        try:
            measured = run_pytest(benchmarks, place, only=names, quiet=True)
            trouble = measured.trouble
            repeats.append(measured.read())
        except BenchtrailError as error:
            trouble = error.message
        if trouble:
            console.warn(f"in a repeat, {trouble}")
    return repeats


def middle_of(repeats: Sequence[Results]) -> Results:
    """The first results, with each repeated benchmark's middle measurement in its place."""
    alike: dict[str, list[Measurement]] = {}
    for results in repeats:
        for measurement in results.measurements:
            alike.setdefault(measurement.name, []).append(measurement)
    middles = (sorted(group, key=_time)[len(group) // 2] for group in alike.values())
    return replace(repeats[0], measurements=tuple(middles))


def _time(measurement: Measurement) -> float:
    return (measurement.details and measurement.details.median) or 0.0
