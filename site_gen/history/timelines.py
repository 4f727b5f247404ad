"""Runs into series: like with like, gaps left out, repeats merged."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from site_gen.history.columns import Column, make_series
from site_gen.history.namesakes import MAIN
from site_gen.history.naming import Naming, has_number, main_metric_name
from site_gen.history.ranges import spread_of
from site_gen.history.runs import Run, TimelineKey, group_runs
from site_gen.history.series import Benchmark, Series, Timeline
from site_gen.model import HOST_METHOD, Details, Entry, Measurement
from site_gen.names import split_name
from site_gen.settings import Settings
from site_gen.units import SECONDS

RETIRED_AFTER = 5
"""A benchmark is retired once this many main-line runs in a row lack it."""

WALL = "wall"


def build_timelines(entries: Iterable[Entry], settings: Settings) -> list[Timeline]:
    runs = group_runs(entries, settings)
    return [build_timeline(key, members, settings) for key, members in runs.items()]


def build_timeline(key: TimelineKey, runs: Sequence[Run], settings: Settings) -> Timeline:
    """The series over `runs`, which may be any selection in order: only they are decoded."""
    naming = Naming((entry for run in runs for entry in run.entries), settings)
    gathered: dict[str, _Gathered] = defaultdict(_Gathered)
    uncharted = 0
    for position, run in enumerate(runs):
        for entry in run.entries:
            for benchmark, metric, measurement in naming.measurements(entry):
                if benchmark and has_number(measurement):
                    gathered[benchmark].add(position, entry.tool, metric, measurement)
                else:
                    uncharted += 1
    main_line = np.array([run.main_line for run in runs], dtype=bool)
    recent = np.flatnonzero(main_line)[-RETIRED_AFTER:]
    active_from = int(recent[0]) if len(recent) == RETIRED_AFTER else 0
    suite, machine = key
    benchmarks = tuple(
        found.benchmark(name, found.series(suite, name, settings, main_line), active_from)
        for name, found in gathered.items()
    )
    return Timeline(suite, machine, tuple(runs), benchmarks, uncharted)


class _Gathered:
    """All that the runs hold of one benchmark."""

    def __init__(self) -> None:
        self.columns: dict[str, Column] = defaultdict(Column)
        self.doubts: dict[int, tuple[str, ...]] = {}
        self.details = Details()
        self.last_run = 0

    def add(self, run: int, tool: str, metric: str, measurement: Measurement) -> None:
        self.last_run = run
        unit, value, details = measurement.unit, measurement.value or 0.0, measurement.details
        if details is None:
            spread = spread_of(measurement, tool)
            self.columns[metric].add(run, (unit, unit, HOST_METHOD, tool), value, spread=spread)
            return
        self.columns[metric].add(
            run,
            (unit, details.unit or unit, details.method or HOST_METHOD, tool),
            value,
            math.nan if details.median is None else details.median,
            math.nan if details.minimum is None else details.minimum,
            spread_of(measurement, tool) if details.spread is None else details.spread,
        )
        for name, further in details.metrics.items():
            kind = (further.unit, further.unit, HOST_METHOD, "")
            self.columns[name].add(run, kind, further.value, median=further.value)
        if details.doubts:
            self.doubts[run] = tuple(dict.fromkeys(self.doubts.get(run, ()) + details.doubts))
        if metric == MAIN:
            self.details = details

    def series(
        self, suite: str, benchmark: str, settings: Settings, main_line: NDArray[np.bool_]
    ) -> tuple[Series, ...]:
        main = self.columns.pop(MAIN if MAIN in self.columns else next(iter(self.columns)))
        newest = main.newest_kind(main_line)
        self.columns.pop(newest.unit, None)  # Go stores its first metric twice.
        if WALL in self.columns and newest.dimension == SECONDS:
            self.columns[WALL].borrow(main, HOST_METHOD)  # Wall time runs on across a break.
        named = {main_metric_name(newest.dimension, self.columns): main, **self.columns}
        return tuple(
            make_series(
                column,
                benchmark,
                metric,
                settings.policy(suite, benchmark, metric, main=column is main),
                main_line,
                main=column is main,
            )
            for metric, column in named.items()
        )

    def benchmark(self, name: str, series: tuple[Series, ...], active_from: int) -> Benchmark:
        family, params_in_name = split_name(name)
        return Benchmark(
            name,
            family,
            self.details.params or params_in_name,
            self.details.group,
            self.details.work,
            self.details.reference,
            series,
            self.doubts,
            retired=self.last_run < active_from,
        )
