"""Judging new entries against the runs before them, machine by machine."""

import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from site_gen.analysis.compare.margin import (
    ENOUGH_RUNS,
    MEMORY_TOLERANCE,
    TIME_TOLERANCE,
    Noise,
    scatter,
)
from site_gen.analysis.compare.series import Trial, put_on_trial
from site_gen.analysis.compare.verdicts import Baseline, Comparison, Row, Verdict, worst_first
from site_gen.analysis.environment import differences
from site_gen.errors import BenchtrailError
from site_gen.model import Entry
from site_gen.names import likely_renames
from site_gen.plain_text import counted, some_of
from site_gen.series.build import build_timeline
from site_gen.series.model import Floats, Timeline
from site_gen.series.runs import Run
from site_gen.settings import Settings

WINDOW = 60
"""How many runs, up to the baseline, give the level and the noise."""

_MOST_CHANGES_NAMED = 10

RunsByMachine = Mapping[str | None, Sequence[Run]]


def compare_entries(new: Sequence[Entry], old: Sequence[Entry], settings: Settings) -> Comparison:
    """Judge one run against another, with no history."""
    judged = compare_runs(new, {machine: [run] for machine, run in _runs(old).items()}, settings)
    return replace(judged, baselines=tuple(replace(used, date=None) for used in judged.baselines))


def compare_runs(new: Sequence[Entry], earlier: RunsByMachine, settings: Settings) -> Comparison:
    """Judge the entries of one run. Each machine's `earlier` runs end with its baseline."""
    first = new[0]
    rows: list[Row] = []
    baselines: list[Baseline] = []
    notes: list[str] = []
    for machine, run in _runs(new).items():
        other = machine if machine in earlier else _last_measured(earlier)
        window = earlier.get(other, ())[-WINDOW:]
        timeline = build_timeline((first.suite, machine), [*window, run], settings)
        trials = put_on_trial(timeline, None if other == machine else _mismatch(machine, other))
        rows += _judge(trials, timeline)
        # What only another machine ran is not missing here.
        rows += [row for row in _unmatched(timeline) if other == machine or row.verdict == "new"]
        if window:
            baselines.append(Baseline(other, window[-1].commit, window[-1].date, len(window)))
            notes += _notes(trials, window[-1], run)
    return Comparison(
        first.suite,
        first.provenance,
        first.tool,
        date=time.time_ns() // 1_000_000,
        rows=worst_first(rows),
        baselines=tuple(baselines),
        notes=tuple(dict.fromkeys(notes)),
        renames=likely_renames(_names(rows, "missing"), _names(rows, "new")),
    )


def _runs(entries: Sequence[Entry]) -> dict[str | None, Run]:
    commits = dict.fromkeys(entry.commit.id for entry in entries)
    if len(commits) > 1:
        raise BenchtrailError(
            f"the results name different commits, {some_of([commit[:7] for commit in commits])}, "
            "so they are not one run",
            hint="Compare one commit at a time, or judge one by another with --against.",
        )
    machines = defaultdict(list)
    for entry in entries:
        machines[entry.machine].append(entry)
    return {machine: Run(tuple(members)) for machine, members in machines.items()}


def _last_measured(earlier: RunsByMachine) -> str | None:
    return max(earlier, key=lambda machine: earlier[machine][-1].date, default=None)


def _mismatch(machine: str | None, other: str | None) -> str:
    return f"another machine: {machine or 'unnamed'}, not {other or 'unnamed'}"


def _judge(trials: list[Trial], timeline: Timeline) -> Iterator[Row]:
    """Series of one metric are judged together, since they share their bad days."""
    by_metric = defaultdict(list)
    for trial in trials:
        if trial.past.obstacle:
            yield trial.row(timeline.machine, 0, 0)
        else:
            by_metric[trial.series.metric].append(trial)
    for group in by_metric.values():
        residuals = np.full((len(timeline.runs) - 1, len(group)), np.nan)
        for column, trial in enumerate(group):
            residuals[trial.runs, column] = trial.residuals
        above, below = (_margins(group, residuals, side) for side in (1, -1))
        for trial, worse_by, better_by in zip(group, above, below, strict=True):
            yield trial.row(timeline.machine, worse_by, better_by)


def _margins(group: list[Trial], residuals: Floats, side: int) -> list[float]:
    """For worse (1) or better (-1), going by each series' mildest repeat."""
    excess = np.array([min(side * repeat for repeat in trial.excess) for trial in group])
    guess = scatter(excess)
    least = np.array([trial.least_margin(side, guess) for trial in group])
    return list(map(float, Noise.of(side * residuals).margins(excess, least)))


def _unmatched(timeline: Timeline) -> Iterator[Row]:
    """The series that only the new run has, and those of the baseline that it lacks."""
    baseline = len(timeline.runs) - 2
    for benchmark in timeline.benchmarks:
        for series in benchmark.series:
            points = series.points
            if not (len(points) and series.judged):
                continue
            row = Row(timeline.machine, series.benchmark, series.metric, "new", series.main)
            value = float(points.values[-1])
            if points.runs[0] > baseline:
                yield replace(row, after=value, unit=series.unit)
            elif points.runs[-1] == baseline:
                yield replace(row, verdict="missing", before=value, before_unit=series.unit)
            else:
                continue
            if series.main:
                break  # Its further metrics come and go with it.


def _names(rows: list[Row], verdict: Verdict) -> set[str]:
    return {row.benchmark for row in rows if row.main and row.verdict == verdict}


def _notes(trials: list[Trial], baseline: Run, new: Run) -> Iterator[str]:
    if changes := [str(change) for change in differences(baseline.environment, new.environment, 0)]:
        yield f"Changed since the baseline: {some_of(changes, _MOST_CHANGES_NAMED)}."
    if standing_in := sum(trial.stands_in and not trial.past.obstacle for trial in trials):
        whose = counted(standing_in, "inconclusive benchmark")
        yield f"Wall time is judged in place of the main metric of {whose}."
    judged = [trial for trial in trials if trial.series.main and not trial.past.obstacle]
    if young := sum(not trial.knows_noise for trial in judged):
        whose = "" if young == len(judged) else f" of {counted(young, 'benchmark')}"
        yield (
            f"Too few runs to know the noise{whose} (that takes a history of {ENOUGH_RUNS}), so "
            f"the tolerances are {TIME_TOLERANCE:.0%} for time and {MEMORY_TOLERANCE:.0%} for "
            "memory, widened by the spread of the samples and the suite."
        )
