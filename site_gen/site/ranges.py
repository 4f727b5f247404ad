"""Ranges that end at the newest run, so that a page doesn't age by the clock."""

from bisect import bisect_right
from collections.abc import Sequence

from site_gen.series.model import Timeline
from site_gen.site.labels import run_time
from site_gen.site.payload import TimeRange

LATELY = "lately"
"""The key of the range that "Changed lately" and the badge cover."""

DAY = 86_400
_PERIODS = {
    "1y": (365, "Last year", "a year ago"),
    "90d": (90, "Last 90 days", "90 days ago"),
    "30d": (30, "Last 30 days", "30 days ago"),
    "7d": (7, "Last 7 days", "7 days ago"),
}
_LATELY_DAYS = 30
_LATELY_COMMITS = 30  # In a quiet project, these reach further back than the days.
_MOST_TAGS = 16  # Each adds a sample of every series to the first view.


class Ranges:
    """The periods that leave something out, and the newest tags."""

    def __init__(self, timelines: Sequence[Timeline]) -> None:
        runs = [run for timeline in timelines for run in timeline.runs if run.main_line]
        times = sorted({run.commit.id: run_time(run) for run in runs}.values()) or [0]
        self._since = {key: times[-1] - days * DAY for key, (days, *_) in _PERIODS.items()}
        self._since[LATELY] = min(times[-_LATELY_COMMITS:][0], times[-1] - _LATELY_DAYS * DAY) - 1
        tags = {tag.name: (tag.committed, i) for i, run in enumerate(runs) for tag in run.tags}
        names = sorted(tags.keys() - self._since.keys(), key=lambda name: (tags[name], name))
        self._tags = names[::-1][:_MOST_TAGS]
        self.offered = [
            TimeRange(key, label, then)
            for key, (_, label, then) in _PERIODS.items()
            if self._since[key] >= times[0]
        ]
        self.offered += [TimeRange(name, f"Since {name}", name, tag=True) for name in self._tags]

    def starts(self, timeline: Timeline) -> dict[str, int]:
        """By each range's key, the last main-line run before it, where there is one."""
        main_line = [(at, run) for at, run in enumerate(timeline.runs) if run.main_line]
        # Counting the earlier runs, rather than finding the last, withstands a wrong clock.
        times = sorted(run_time(run) for _, run in main_line)
        earlier = {key: bisect_right(times, since) for key, since in self._since.items()}
        tagged = {tag.name: at for at, run in main_line for tag in run.tags}
        starts = {key: main_line[count - 1][0] for key, count in earlier.items() if count}
        return starts | {name: tagged[name] for name in self._tags if name in tagged}
