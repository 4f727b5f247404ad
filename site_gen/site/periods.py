"""Stretches of time that end at the newest run, so that a page doesn't age by the clock."""

from collections.abc import Sequence
from dataclasses import dataclass

from site_gen.series.model import Timeline
from site_gen.site.labels import run_time

_DAY = 86_400
_PERIODS = {
    "7d": (7, "Last 7 days"),
    "30d": (30, "Last 30 days"),
    "90d": (90, "Last 90 days"),
    "1y": (365, "Last year"),
}
_LATELY_DAYS = 30
_LATELY_COMMITS = 30


@dataclass(frozen=True)
class Period:
    key: str
    label: str
    since: int

    def first_run(self, timeline: Timeline) -> int:
        within = (i for i, run in enumerate(timeline.runs) if run_time(run) >= self.since)
        return next(within, len(timeline.runs))


def offered_periods(timelines: Sequence[Timeline]) -> list[Period]:
    """Those that leave something out."""
    times = [run_time(run) for timeline in timelines for run in timeline.runs]
    oldest, newest = min(times, default=0), max(times, default=0)
    periods = (Period(key, label, newest - days * _DAY) for key, (days, label) in _PERIODS.items())
    return [period for period in periods if period.since > oldest]


def lately_since(timelines: Sequence[Timeline]) -> int:
    """When "lately" begins: it covers 30 days or 30 measured commits, whichever is longer."""
    runs = (run for timeline in timelines for run in timeline.runs if run.main_line)
    times = sorted({run.commit.id: run_time(run) for run in runs}.values())[-_LATELY_COMMITS:]
    return min(times[0], times[-1] - _LATELY_DAYS * _DAY) if times else 0
