"""Which earlier points a new measurement can be judged against, or why there are none."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from site_gen.analysis.compare import reasons
from site_gen.analysis.environment import hardware_of
from site_gen.series.model import Benchmark, Indices, Segment, Series, Timeline
from site_gen.series.runs import changed_keys

_RECENT_RUNS = 5  # Runners and methods may alternate: what so few runs ago met can still be judged.
_FEWEST_ON_A_CARD = 3  # Runs. Fewer give a poorer level than those of all cards together.
_AGREEMENT = 0.02  # A doubtful value within this share of a sound one was not slowed.


class Conditions(NamedTuple):
    """What two values must share to be compared. None is unknown, and is like anything."""

    unit: str
    method: str
    version: str
    gpu: str | None = None
    cpu: str | None = None

    @classmethod
    def of(cls, segment: Segment, gpu: str | None = None, cpu: str | None = None) -> "Conditions":
        return cls(segment.unit, segment.method, segment.version or "the first", gpu, cpu)


def unlike(old: Conditions, new: Conditions) -> str | None:
    """Why values measured under the two can't be compared, or None if they can."""
    for difference, was, now in zip(reasons.DIFFERENCES, old, new, strict=True):
        if was != now and None not in (was, now):
            return reasons.unlike(difference, was, now)
    return None


def depends_on_card(benchmark: Benchmark, series: Series, cards: Sequence[str | None]) -> bool:
    """Cards of one model differ, and another card of a pool is in another host too."""
    on_a_gpu = "device" in (series.spec.source, benchmark.series[0].spec.source) or any(cards)
    return series.is_speed and on_a_gpu


class Environments:
    """What each run of a timeline noted under a key, such as `cpu` or `card`."""

    def __init__(self, timeline: Timeline) -> None:
        self._noted = [run.environment for run in timeline.runs]
        self._columns: dict[str, tuple[str | None, ...]] = {}
        self._varies: dict[str, bool] = {}

    def of(self, key: str, benchmark: Benchmark) -> tuple[str | None, ...]:
        """By run. Benchmarks share one tuple, unless the shards of a run disagree."""
        if own := benchmark.environments:
            return tuple(own.get(run, noted).get(key) for run, noted in enumerate(self._noted))
        if key not in self._columns:
            self._columns[key] = tuple(noted.get(key) for noted in self._noted)
        return self._columns[key]

    def is_new(self, benchmark: Benchmark, runs: Sequence[int]) -> bool:
        """Whether the last of `runs` has a setup that the first lacks and the new run shares."""
        old, then = (benchmark.environments.get(at, self._noted[at]) for at in (runs[0], runs[-1]))
        if old == then:
            return False
        now = benchmark.environments.get(len(self._noted) - 1, self._noted[-1])
        return any(key != "card" and now.get(key) == then[key] for key in changed_keys(old, then))

    def varies(self, key: str, benchmark: Benchmark) -> bool:
        """Whether there may be two known values."""
        if benchmark.environments:
            return True
        if key not in self._varies:
            self._varies[key] = len(set(self.of(key, benchmark)) - {None}) > 1
        return self._varies[key]


class Past(NamedTuple):
    """The earlier points of one series that its newest is set against."""

    points: Indices
    """Positions in the series' points; never empty."""
    unit: str
    reason: str | None = None
    """Why they can be shown beside the new value, but not decide on it."""
    cards: Sequence[str | None] | None = None
    """Each point's card, unless the card doesn't matter or is known to be the new value's."""
    newest_elsewhere: int | None = None
    """A later point that was left out for being from another card."""


def select_past(benchmark: Benchmark, series: Series, environments: Environments) -> Past:
    """For a series that has a point in the last run, and others before it."""
    points = np.arange(len(series.points) - 1)
    if len(series.segments) > 1:
        alike = _measured_alike(series)
        if not alike[-_RECENT_RUNS:].any():
            old, new = series.segments[-2:]
            reason = unlike(Conditions.of(old), Conditions.of(new))
            return Past(np.arange(old.start, old.stop), old.unit, reason)
        points = points[alike]
    for key in hardware_of(series):
        if not environments.varies(key, benchmark):
            continue
        *models, model = _by_point(environments.of(key, benchmark), series, points)
        alike = np.array([model is None or other in (None, model) for other in models])
        if not alike[-_RECENT_RUNS:].any():
            was, now = (Conditions.of(series.segments[-1], **{key: m}) for m in (models[-1], model))
            return Past(points, series.unit, unlike(was, now))
        points = points[alike]
    if benchmark.doubts and series.is_speed:
        points = _without_slowed(benchmark, series, points)
    cards = environments.of("card", benchmark)
    if not depends_on_card(benchmark, series, cards):
        return Past(points, series.unit)
    return _by_card(series, points, cards)


def _measured_alike(series: Series) -> NDArray[np.bool_]:
    """Whether each earlier point has the newest one's kind of unit, method and version."""
    new = Conditions.of(series.segments[-1])
    alike = [unlike(Conditions.of(part), new) is None for part in series.segments]
    return np.repeat(alike, [part.stop - part.start for part in series.segments])[:-1]


def _by_point(by_run: Sequence[str | None], series: Series, points: Indices) -> list[str | None]:
    """For the given points, and then for the new one."""
    return [by_run[run] for run in series.points.runs[points].tolist()] + [by_run[-1]]


def _without_slowed(benchmark: Benchmark, series: Series, points: Indices) -> Indices:
    """Leave out a doubtful point if it is worse than the last sound one by what its doubt explains.

    The others stay: a kernel that got faster may have reached the power cap for good.
    """
    runs, values = series.points.runs[points].tolist(), series.points.values[points].tolist()
    doubts = [benchmark.doubt_margins.get(run) for run in runs]
    sound = next((value for value, doubt in zip(values, doubts, strict=True) if doubt is None), 0)
    kept = []
    for value, doubt in zip(values, doubts, strict=True):
        if doubt is None:
            sound = value
        worse, better = (value, sound) if series.better == "lower" else (sound, value)
        slowed = doubt and 0 < better * (1 + _AGREEMENT) < worse <= better * (1 + doubt)
        kept.append(not slowed)
    return points[kept]


def _by_card(series: Series, points: Indices, by_run: Sequence[str | None]) -> Past:
    """Only the points of the new value's own card, if it has enough and a recent one."""
    *cards, card = _by_point(by_run, series, points)
    same = np.array([card is not None and other == card for other in cards])
    if same.all():
        return Past(points, series.unit)
    if same.sum() >= _FEWEST_ON_A_CARD and same[-_RECENT_RUNS:].any():
        return Past(points[same], series.unit, newest_elsewhere=None if same[-1] else points[-1])
    return Past(points, series.unit, cards=cards)
