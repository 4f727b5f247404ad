"""Judging new entries against the runs before them, machine by machine."""

import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from site_gen.analysis.likeness import Likeness, software_changes
from site_gen.analysis.margins import ENOUGH_RUNS, expect
from site_gen.analysis.trials import MEMORY_TOLERANCE, TIME_TOLERANCE, Trial
from site_gen.analysis.verdicts import Baseline, Comparison, Row, Verdict, worst_first
from site_gen.errors import BenchtrailError
from site_gen.history.runs import Run
from site_gen.history.series import Series, Timeline
from site_gen.history.timelines import build_timeline
from site_gen.model import Entry
from site_gen.names import likely_renames
from site_gen.plain_text import counted, some_of
from site_gen.settings import Settings

WINDOW = 60
"""How many runs, up to the baseline, give the level and the noise."""

RunsByMachine = Mapping[str | None, Sequence[Run]]


def compare_entries(new: Sequence[Entry], old: Sequence[Entry], settings: Settings) -> Comparison:
    """Judge one run against another, with no history."""
    return compare_runs(new, {machine: [run] for machine, run in _runs(old).items()}, settings)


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
        trials = _trials(timeline, None if other == machine else _mismatch(machine, other))
        rows += [*_judge(trials, timeline), *_unmatched(timeline)]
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


def _trials(timeline: Timeline, obstacle: str | None) -> list[Trial]:
    likeness, trials = Likeness(timeline.runs), []
    for benchmark in timeline.benchmarks:
        main_is_stuck = False
        for series in benchmark.series:
            if len(series.points) > 1 and _is_in_last_run(series, timeline):
                past = likeness.past(benchmark, series)
                past = replace(past, obstacle=obstacle) if obstacle else past
                trials.append(Trial(series, past, stands_in=main_is_stuck))
                main_is_stuck |= series.main and past.obstacle is not None
    return trials


def _judge(trials: list[Trial], timeline: Timeline) -> Iterator[Row]:
    """Series of one metric are judged together, since they share their bad days."""
    by_metric = defaultdict(list)
    for trial in trials:
        by_metric[trial.series.metric].append(trial)
    for group in by_metric.values():
        past = np.full((len(timeline.runs) - 1, len(group)), np.nan)
        for column, trial in enumerate(group):
            past[trial.runs, column] = trial.past_costs
        expected = expect(past, np.array([trial.new_costs[1] for trial in group]))
        for trial, *bounds in zip(
            group, expected.level, expected.above, expected.below, strict=True
        ):
            yield trial.row(timeline.machine, *map(float, bounds))


def _unmatched(timeline: Timeline) -> Iterator[Row]:
    """The series that only the new run has, and those of the baseline that it lacks."""
    baseline = len(timeline.runs) - 2
    for benchmark in timeline.benchmarks:
        for series in benchmark.series:
            points = series.points
            if not len(points):
                continue
            row = Row(timeline.machine, series.benchmark, series.metric, "new", series.main)
            value = float(points.values[-1])
            if len(points) == 1 and _is_in_last_run(series, timeline):
                yield replace(row, after=value, unit=series.unit)
            elif points.runs[-1] == baseline:
                yield replace(row, verdict="missing", before=value, before_unit=series.unit)
            else:
                continue
            if series.main:
                break  # Its further metrics come and go with it.


def _is_in_last_run(series: Series, timeline: Timeline) -> bool:
    return bool(series.points.runs[-1] == len(timeline.runs) - 1)


def _names(rows: list[Row], verdict: Verdict) -> set[str]:
    return {row.benchmark for row in rows if row.main and row.verdict == verdict}


def _notes(trials: list[Trial], baseline: Run, new: Run) -> Iterator[str]:
    if changes := software_changes(baseline, new):
        yield f"Changed since the baseline: {', '.join(changes)}."
    judged = [trial for trial in trials if trial.series.main and not trial.past.obstacle]
    if young := sum(not trial.knows_noise for trial in judged):
        whose = "" if young == len(judged) else f" of {counted(young, 'benchmark')}"
        yield (
            f"Too little history to know the noise{whose} (under {ENOUGH_RUNS} runs), so the "
            f"tolerances are {TIME_TOLERANCE:.0%} for time and {MEMORY_TOLERANCE:.0%} for memory, "
            "widened by the spread of the samples and the suite."
        )
