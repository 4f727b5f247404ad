"""Holds findings and verdicts to the known answers. Each score is a count of outcomes."""

import math
from collections import Counter

from perf.accuracy.planted import Step, Suite
from site_gen.analysis.compare.judge import compare_runs
from site_gen.analysis.detect.changes import find_changes
from site_gen.analysis.detect.findings import Change
from site_gen.analysis.detect.groups import size_of
from site_gen.series.build import build_timeline, build_timelines
from site_gen.series.model import Timeline
from site_gen.series.runs import Run
from site_gen.settings import Settings

SIZE_CLASSES = {"under 10%": 0.1, "10 to 20%": 0.2, "20 to 50%": 0.5, "over 50%": math.inf}
"""Each with its upper end."""

_NEAR_RUNS = 2  # A finding this close to a planted step has found it.
_ESTABLISHED_RUNS, _ESTABLISHED_SIZE = 8, math.log(1.05)
_REPLAYED_SHARES = (0.5, 0.75)


def score_changes(suite: Suite) -> Counter[str]:
    """Matches each planted step to at most one finding of its benchmark and direction."""
    (timeline,) = build_timelines(suite.entries(), Settings())
    unmatched = list(find_changes(timeline, Settings()).changes)
    counts = Counter(reported=len(unmatched), planted=len(suite.steps), points=suite.costs.size)
    for step in suite.steps:
        found = next((change for change in unmatched if _finds(change, step)), None)
        if found:
            unmatched.remove(found)
            counts["found"] += 1
            counts["exact"] += found.run == step.run
            counts["in range"] += found.earliest_run <= step.run <= found.latest_run
    return counts


def _finds(change: Change, step: Step) -> bool:
    same_way = (change.kind == "regression") == (step.size > 0)
    near = abs(change.run - step.run) <= _NEAR_RUNS
    return change.benchmark == step.benchmark and same_way and near


def score_gate(suite: Suite) -> Counter[str]:
    """Judges the suite's last run against the others, as `compare` judges a pull request."""
    *earlier, new = suite.entries()
    rows = compare_runs([new], {None: [Run((entry,)) for entry in earlier]}, Settings()).rows
    flagged = {row.benchmark for row in rows if row.verdict == "regression"}
    if not suite.steps:
        return Counter({"clean": 1, "clean flagged": int(bool(flagged))})
    counts: Counter[str] = Counter()
    for step in suite.steps:
        size = next(name for name, most in SIZE_CLASSES.items() if math.expm1(step.size) < most)
        counts.update(["slowed", f"slowed {size}"])
        if step.benchmark in flagged:
            counts.update(["caught", f"caught {size}"])
    return counts


def score_stability(timeline: Timeline) -> Counter[str]:
    """How many established findings of a real history's earlier states the whole of it keeps."""
    whole = {(c.benchmark, c.metric, c.commit) for c in find_changes(timeline, Settings()).changes}
    counts: Counter[str] = Counter()
    for share in _REPLAYED_SHARES:
        runs = timeline.runs[: int(share * len(timeline.runs))]
        past = build_timeline((timeline.suite, timeline.machine), runs, Settings())
        for change in find_changes(past, Settings()).changes:
            old_enough = sum(run.main_line for run in runs[change.run :]) >= _ESTABLISHED_RUNS
            if old_enough and size_of(change.ratio) >= _ESTABLISHED_SIZE:
                counts["established"] += 1
                counts["withdrawn"] += (change.benchmark, change.metric, change.commit) not in whole
    return counts
