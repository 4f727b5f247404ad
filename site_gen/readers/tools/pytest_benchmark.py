"""pytest-benchmark's JSON, with what the `gpu_benchmark` fixture adds to it."""

import re
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from site_gen.javascript import stringify
from site_gen.model import CPU_BACKEND, Details, Parameter, Work
from site_gen.readers.collector import (
    Collector,
    as_parameter,
    counters,
    epoch_seconds,
    metrics,
    parameters,
    statistics,
)
from site_gen.readers.source import ResultsFile

_MEAN_UNITS = ((1e-6, 1e9, "nsec"), (1e-3, 1e6, "usec"), (1.0, 1e3, "msec"))
_REPR = re.compile(r"UNSERIALIZABLE\[(?:<class '(.*)'>|(.*))\]")
_NUMPY_NUMBER = re.compile(r"np\.(?:u?int|float|u?long)\w*\('?(-?\d{1,20}(\.\d+)?(e[-+]\d+)?)'?\)")
_NUMPY_TRUTH = {"np.True_": True, "np.False_": False}


class _Stats(Struct):
    ops: float | None
    mean: float | None = None
    stddev: float | None = None
    rounds: float | None = None
    median: float | None = None
    min: float | None = None
    q1: float | None = None
    q3: float | None = None


class _Benchmark(Struct):
    fullname: str
    stats: _Stats | None = None
    group: object = None
    params: dict[str, object] | None = None
    param: object = None
    extra_info: dict[str, object] | None = None


class _FromFixture(Struct, frozen=True):
    method: str | None = None
    work: Work | None = None
    metrics: dict[str, tuple[float | None, str]] = {}
    doubts: tuple[str, ...] = ()
    reference: str | None = None
    params: dict[str, object] = {}


class _Device(Struct, frozen=True):
    machine: str | None = None
    environment: dict[str, object] = {}


class _MachineInfo(Struct, frozen=True):
    cpu: dict[str, Any] | str | None = None
    python_version: object = None
    device: _Device = field(default=_Device(), name="benchtrail")


class _CommitInfo(Struct, frozen=True):
    id: object = None
    time: object = None
    branch: str | None = None
    dirty: bool | None = None


class _FromRun(Struct, frozen=True):
    """What `benchtrail run` adds."""

    failed: dict[str, str] = {}
    partial: bool = False
    untracked: bool = False


class _Report(Struct):
    benchmarks: list[_Benchmark]
    machine_info: _MachineInfo | None = None
    commit_info: _CommitInfo | None = None
    run: _FromRun = field(default=_FromRun(), name="benchtrail")


def read(file: ResultsFile, found: Collector) -> None:
    report = file.decode(_Report, key_per_value="fullname")
    _note_machine(report.machine_info or _MachineInfo(), found)
    _note_commit(report.commit_info or _CommitInfo(), found)
    found.partial = report.run.partial
    for name, reason in report.run.failed.items():
        found.add_failure(name, reason)
    for position, benchmark in enumerate(report.benchmarks):
        stats = benchmark.stats
        if stats is None or not stats.ops:  # No rate is written as 0.
            found.add_gap(benchmark.fullname)
            continue
        added = (benchmark.extra_info or {}).get("benchtrail", {})
        ours = file.convert(added, _FromFixture, f"$.benchmarks[{position}].extra_info.benchtrail")
        found.add(
            benchmark.fullname,
            stats.ops,
            "iter/sec",
            range=f"stddev: {stringify(stats.stddev)}",
            extra=f"mean: {_mean(stats.mean or 1 / stats.ops)}\nrounds: {stringify(stats.rounds)}",
            details=_details(benchmark, stats, ours),
        )


def _mean(seconds: float) -> str:
    for below, per_second, unit in _MEAN_UNITS:
        if seconds < below:
            return f"{stringify(seconds * per_second)} {unit}"
    return f"{stringify(seconds)} sec"


def _details(benchmark: _Benchmark, stats: _Stats, ours: _FromFixture) -> Details:
    return replace(
        statistics(
            median=stats.median,
            minimum=stats.min,
            deviation=stats.stddev,
            quartiles=(stats.q1, stats.q3),
            samples=stats.rounds,
        ),
        unit="s",
        method=ours.method,
        group=benchmark.group if isinstance(benchmark.group, str) else None,
        params=parameters(ours.params or _test_parameters(benchmark)),
        work=ours.work,
        reference=ours.reference,
        metrics=metrics({**counters(benchmark.extra_info or {}), **ours.metrics}),
        doubts=ours.doubts,
    )


def _test_parameters(benchmark: _Benchmark) -> dict[str, Parameter | None]:
    """pytest's parameters. One that can't be stored goes by its part of the test's id."""
    params = benchmark.params or {}
    whole = str(benchmark.param or "")
    parts = whole.split("-")
    ids = parts if len(parts) == len(params) else [whole] * len(params)
    return {
        name: part or None if (kept := as_parameter(_unwrapped(value))) is None else kept
        for (name, value), part in zip(params.items(), ids, strict=True)
    }


def _unwrapped(value: object) -> object:
    """What pytest-benchmark could only write as its `repr`."""
    if isinstance(value, list):
        return [_unwrapped(item) for item in value]
    if not isinstance(value, str):
        return value
    text = match[1] or match[2] if (match := _REPR.fullmatch(value)) else value
    if number := _NUMPY_NUMBER.fullmatch(text):
        return float(number[1]) if number[2] or number[3] else int(number[1])
    return _NUMPY_TRUTH.get(text, as_parameter(text) if match else text)


def _note_machine(info: _MachineInfo, found: Collector) -> None:
    cpu = info.cpu if isinstance(info.cpu, dict) else {"brand": info.cpu}
    found.note(cpu=cpu.get("brand_raw") or cpu.get("brand"), python=info.python_version)
    found.machine = info.device.machine
    found.note(gpu=None if found.machine == CPU_BACKEND else found.machine)
    found.note(**info.device.environment)


def _note_commit(info: _CommitInfo, found: Collector) -> None:
    named = info.branch not in ("", "HEAD", "unknown", "(unknown)", "(detached head)")
    found.measured_at(info.id, epoch_seconds(info.time), info.branch if named else None, info.dirty)
