"""From traces of a call to its profile and its times."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from benchtrail.timing.device import Activity, Trace
from site_gen.metrics import Copy, Kernel, Profile

MOST_KERNELS = 32  # Rows of a profile, which keeps it under 10 kB. The longest are kept.
TIME_DIGITS = 4  # Finer than any two traces agree.


def busy_seconds(trace: Trace) -> float:
    """How long anything ran. Gaps don't count, and work on parallel streams counts once."""
    total, reached = 0.0, float("-inf")
    for start, end in sorted((activity.start, activity.end) for activity in trace.activities):
        total += max(0.0, end - max(start, reached))
        reached = max(reached, end)
    return total


def kernel_seconds(trace: Trace) -> float:
    """The sum of the kernels' own durations."""
    return _seconds([each for each in trace.activities if isinstance(each.what, Kernel)])


def typical(traces: Sequence[Trace]) -> Trace:
    """The trace with the median kernel time, among the complete ones if there are any."""
    complete = [trace for trace in traces if not trace.dropped] or traces
    return sorted(complete, key=kernel_seconds)[(len(complete) - 1) // 2]


def profile_of(trace: Trace) -> Profile:
    """A row for each kernel and launch shape, in order of first launch, and each kind of copy."""
    launches: dict[Kernel, list[Activity]] = defaultdict(list)
    copies: dict[str, list[Activity]] = defaultdict(list)
    moved: dict[str, float] = defaultdict(int)
    for activity in sorted(trace.activities, key=lambda activity: activity.start):
        if isinstance(what := activity.what, Kernel):
            launches[what].append(activity)
        else:
            copies[what.kind].append(activity)
            moved[what.kind] += what.bytes or 0
    longest = set(sorted(launches, key=lambda kernel: -_seconds(launches[kernel]))[:MOST_KERNELS])
    return Profile(
        kernels=tuple(
            replace(kernel, calls=len(own), time=_rounded(_seconds(own)))
            for kernel, own in launches.items()
            if kernel in longest
        ),
        copies=tuple(
            Copy(kind, len(own), moved[kind], _rounded(_seconds(own)))
            for kind, own in copies.items()
        ),
        syncs=trace.syncs,
        cut=len(launches) - len(longest) + trace.dropped,
    )


def _seconds(activities: Sequence[Activity]) -> float:
    return sum(activity.end - activity.start for activity in activities)


def _rounded(seconds: float) -> float:
    return float(f"{seconds:.{TIME_DIGITS}g}")
