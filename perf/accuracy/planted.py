"""Suites with known answers: real noise, with steps and outliers planted in it."""

from dataclasses import dataclass, field

import numpy as np

from perf.accuracy.histories import FEWEST_RUNS
from site_gen.model import Commit, Entry, Measurement, Provenance
from site_gen.series.model import Floats, Indices

_MOST_RUNS, _MOST_BENCHMARKS = 120, 30
_FAMILY_SIZE = 5
_SHUFFLED_TOGETHER = 3  # Runs, so that short bad spells survive the shuffle.
_STEP_SIZES = 0.03, 1.0  # Drawn evenly on a logarithmic scale, as the next are.
_SLOWDOWN_SIZES = 0.05, 1.5
_OUTLIER_SIZES = 0.2, 2.0
_FIRST_STEP_RUN, _LAST_LEVEL_RUNS = 6, 3
_RUNS_BETWEEN_STEPS = 6
_EVENTS_PER_BENCHMARK, _OUTLIERS_PER_BENCHMARK = 0.15, 0.2
_SCOPE_SHARES = {"benchmark": 0.8, "family": 0.17, "suite": 0.03}


@dataclass(frozen=True)
class Step:
    benchmark: str
    run: int
    size: float
    """The rise of the time's logarithm."""


@dataclass
class Suite:
    costs: Floats
    """Logarithms of times, as runs × benchmarks."""
    steps: list[Step] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        return [f"op{n // _FAMILY_SIZE}[{n}]" for n in range(self.costs.shape[1])]

    def entries(self) -> list[Entry]:
        """One for each run, at a commit whose id is the run's number."""
        names = self.names
        return [
            Entry(
                "Planted",
                Provenance(Commit(f"{run + 1:040}")),
                date=run,
                tool="customSmallerIsBetter",
                measurements=[Measurement(*pair, "ms") for pair in zip(names, times, strict=True)],
            )
            for run, times in enumerate(np.exp(self.costs).tolist())
        ]


def plant_history(rng: np.random.Generator, noise: Floats, *, shuffle: bool) -> Suite:
    """Some of the noise, with steps either way and outliers, none in the newest two runs."""
    suite = Suite(_draw(rng, noise, shuffle=shuffle))
    _add_events(rng, suite, len(suite.costs))
    return suite


def plant_pull_request(
    rng: np.random.Generator, noise: Floats, *, shuffle: bool, slower: bool
) -> Suite:
    """A history, then one run to judge. Its `steps` are only that run's slow-downs, if any."""
    suite = Suite(_draw(rng, noise, shuffle=shuffle))
    last = len(suite.costs) - 1
    _add_events(rng, suite, last)
    suite.steps = []
    if slower:
        _add_step(suite, _scope(rng, suite), last, _size(rng, _SLOWDOWN_SIZES))
    return suite


def _draw(rng: np.random.Generator, noise: Floats, *, shuffle: bool) -> Floats:
    runs = int(rng.integers(FEWEST_RUNS, min(_MOST_RUNS, len(noise)) + 1))
    width = min(_MOST_BENCHMARKS, noise.shape[1])
    top, left = rng.integers(np.array(noise.shape) - (runs, width) + 1)
    # Drawn either way, so that a seed plants the same steps in both orders.
    places = rng.random(runs)[np.arange(runs) // _SHUFFLED_TOGETHER]
    order = np.argsort(places, kind="stable") if shuffle else np.arange(runs)
    drawn: Floats = noise[top + order, left : left + width]
    return drawn


def _add_events(rng: np.random.Generator, suite: Suite, runs: int) -> None:
    """Steps and outliers within the first `runs` runs."""
    width = suite.costs.shape[1]
    for _ in range(rng.poisson(_EVENTS_PER_BENCHMARK * width)):
        run = int(rng.integers(_FIRST_STEP_RUN, runs - _LAST_LEVEL_RUNS + 1))
        _add_step(suite, _scope(rng, suite), run, rng.choice((-1, 1)) * _size(rng, _STEP_SIZES))
    for _ in range(rng.poisson(_OUTLIERS_PER_BENCHMARK * width)):
        suite.costs[rng.integers(runs - 2), rng.integers(width)] += _size(rng, _OUTLIER_SIZES)


def _add_step(suite: Suite, columns: Indices, run: int, size: float) -> None:
    names = suite.names
    crowded = {step.benchmark for step in suite.steps if abs(step.run - run) < _RUNS_BETWEEN_STEPS}
    for column in columns:
        if names[column] not in crowded:
            suite.costs[run:, column] += size
            suite.steps.append(Step(names[column], run, size))


def _scope(rng: np.random.Generator, suite: Suite) -> Indices:
    """The columns that one commit moves."""
    columns = np.arange(suite.costs.shape[1])
    one = rng.choice(columns)
    scopes = {
        "benchmark": columns == one,
        "family": columns // _FAMILY_SIZE == one // _FAMILY_SIZE,
        "suite": columns >= 0,
    }
    return np.flatnonzero(scopes[rng.choice(list(_SCOPE_SHARES), p=list(_SCOPE_SHARES.values()))])


def _size(rng: np.random.Generator, shares: tuple[float, float]) -> float:
    return float(np.log1p(np.exp(rng.uniform(*np.log(shares)))))
