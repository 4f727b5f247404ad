"""What analysis and the site read: each suite's series on each machine, in base units."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from site_gen.model import Direction, Parameter, Work
from site_gen.series.runs import Run
from site_gen.settings import Policy, Statistic

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Points:
    """One finite value for each run that has one; a gap is simply absent. May be empty."""

    runs: Indices
    """Ascending positions in the timeline's runs."""
    values: Floats
    """The median of the run's repeats."""
    low: Floats
    high: Floats
    """The least and the greatest repeat; the value itself where there is one."""
    spread: Floats
    """A standard deviation, of the repeats if any, else of the samples; NaN where unknown."""

    def __len__(self) -> int:
        return len(self.runs)


@dataclass(frozen=True)
class Segment:
    """A stretch of points, `start:stop`, that are alike. Between two segments is a break."""

    start: int
    stop: int
    unit: str
    method: str
    better: Direction


@dataclass(frozen=True, eq=False)
class Series:
    """One metric of one benchmark on one machine, over runs."""

    benchmark: str
    metric: str
    main: bool
    unit: str
    method: str
    better: Direction
    """These three are those of the newest segment."""
    statistic: Statistic
    points: Points
    """The main line. Empty, as `segments` is, if only side runs measured this."""
    segments: tuple[Segment, ...]
    side_points: Points
    """Pull requests, side branches and dirty trees, where they are in `unit`."""
    policy: Policy
    judged: bool = True
    """False for what is only charted: aggregate rows, and counters of unknown direction."""


@dataclass(frozen=True, eq=False)
class Benchmark:
    name: str
    family: str
    params: dict[str, Parameter]
    group: str | None
    work: Work | None
    reference: str | None
    """The four above are from the newest measurement; parameters are else read off the name."""
    series: tuple[Series, ...]
    """The main metric first."""
    doubts: dict[int, tuple[str, ...]]
    """By position in the timeline's runs."""
    retired: bool


@dataclass(frozen=True, eq=False)
class Timeline:
    """One suite on one machine."""

    suite: str
    machine: str | None
    runs: tuple[Run, ...]
    """In commit order, side runs among them."""
    benchmarks: tuple[Benchmark, ...]
    """In order of first appearance."""
    uncharted: int
    """How many stored measurements have no name or no number."""
