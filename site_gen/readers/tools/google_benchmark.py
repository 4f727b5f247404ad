"""Google Benchmark's JSON. Repetitions and aggregates are all kept, as the action keeps them."""

from typing import Any

from msgspec import Struct

from site_gen.javascript import stringify
from site_gen.model import Details
from site_gen.readers.collector import Collector, counters, metrics
from site_gen.readers.source import ResultsFile

_BOOKKEEPING = {
    *("iterations", "threads", "repetitions", "repetition_index", "real_time", "cpu_time"),
    *("family_index", "per_family_instance_index"),
}
_UNITS = {"allocs_per_iter": "allocs", "max_bytes_used": "B", "net_heap_growth": "B"}
_AGGREGATES = ("mean", "median", "stddev", "cv")
_COMPLEXITY_FITS = ("_BigO", "_RMS")


class _Report(Struct):
    benchmarks: list[dict[str, Any]]
    """Users' counters lie among the fixed keys."""
    context: dict[str, object] = {}


class _Row(Struct):
    name: str
    real_time: float | None = None
    time_unit: str = "ns"
    run_type: str | None = None
    error_occurred: bool = False
    skipped: bool = False


def read(file: ResultsFile, found: Collector) -> None:
    report = file.decode(_Report, key_per_value="real_time")
    context = report.context
    found.runs_on(context.get("gpu_name"))
    found.note(benchmark=context.get("library_version"))
    for position, fields in enumerate(report.benchmarks):
        row = file.convert(fields, _Row, f"$.benchmarks[{position}]")
        if row.error_occurred or row.skipped:
            found.add_gap(row.name)
        elif row.real_time is not None or not row.name.endswith(_COMPLEXITY_FITS):
            _add(row, fields, found)


def _add(row: _Row, fields: dict[str, Any], found: Collector) -> None:
    stem, _, suffix = row.name.rpartition("_")
    aggregate = row.run_type == "aggregate" if row.run_type else suffix in _AGGREGATES
    own = counters({key: value for key, value in fields.items() if key not in _BOOKKEEPING})
    own |= {key: (fields.get(key), unit) for key, unit in _UNITS.items()}
    readings = {"cpu time": (fields.get("cpu_time"), row.time_unit), **own}
    iterations, cpu, threads = (
        stringify(fields[key]) if key in fields else "undefined"
        for key in ("iterations", "cpu_time", "threads")
    )
    found.add(
        row.name,
        row.real_time,
        f"{row.time_unit}/iter",
        extra=f"iterations: {iterations}\ncpu: {cpu} {row.time_unit}\nthreads: {threads}",
        details=None if aggregate and suffix != "mean" else Details(metrics=metrics(readings)),
        part_of=stem if aggregate else None,
    )
