"""One series' value at any commit, measured as often as `bisect` asks."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from benchtrail.measure.past import Recipe, blaming
from site_gen.errors import BenchtrailError
from site_gen.history.encode import make_entry
from site_gen.history.series import Benchmark, Series
from site_gen.history.timelines import build_timelines
from site_gen.model import UNVERSIONED, Commit, Direction, Provenance, Results
from site_gen.names import matches
from site_gen.plain_text import some_of
from site_gen.settings import Settings
from site_gen.units import format_value

_MOST_NAMES = 10


class Probe:
    def __init__(
        self, recipe: Recipe, pattern: str, metric: str | None, suite: str, settings: Settings
    ) -> None:
        self.values: dict[str, list[float]] = defaultdict(list)
        """By commit, in the base unit."""
        self.name = settings.current_name(pattern)
        """The benchmark's full name, after the first measurement."""
        self._unit = ""
        self._better: Direction = "lower"
        self._recipe = recipe
        self._metric = metric
        self._suite = suite
        self._settings = settings
        self._only: list[str] | None = None

    @contextmanager
    def at(self, commit: str) -> Iterator[Callable[[], float]]:
        """Build the commit once, and give a function that measures it."""
        with self._recipe.prepare(commit) as prepared:

            def measure() -> float:
                results = prepared.measure(self._only)
                with blaming(prepared.name):
                    self.values[commit].append(self._value(results))
                return self.values[commit][-1]

            yield measure

    def level(self, commit: str) -> float:
        """A busy machine only makes values worse, so take the best; from three on the second
        best, in case one was a fluke."""
        best_first = sorted(self.values[commit], reverse=self._better == "higher")
        return best_first[1 if len(best_first) >= 3 else 0]

    def pool(self, one: str, other: str) -> None:
        """Share the values of two commits that have proved alike."""
        both = self.values[one] + self.values[other]
        self.values[one], self.values[other] = both, list(both)

    def shown(self, commit: str) -> str:
        return format_value(self.level(commit), self._unit)

    def describe(self, commit: str) -> str:
        return self._recipe.describe(commit)

    def _value(self, results: Results) -> float:
        entry = make_entry(results, Provenance(Commit(UNVERSIONED)), self._suite)
        timelines = build_timelines([entry], self._settings)
        series = self._series(self._benchmark([b for t in timelines for b in t.benchmarks]))
        if self._only is None:
            self.name, self._unit, self._better = series.benchmark, series.unit, series.better
            names = (measurement.name for measurement in results.measurements)
            self._only = [name for name in names if self._settings.current_name(name) == self.name]
        if series.unit != self._unit:
            raise BenchtrailError(
                f"{self.name} is in {series.unit} here, but in {self._unit} at the bad commit",
                hint="Choose commits that measure it alike.",
            )
        return float(series.points.values[0])

    def _benchmark(self, measured: list[Benchmark]) -> Benchmark:
        fitting = [benchmark for benchmark in measured if benchmark.name == self.name]
        if not fitting and self._only is None:
            fitting = [b for b in measured if matches(self.name, b.name)] or [
                b for b in measured if matches(self.name, b.family)
            ]
        if len(fitting) == 1:
            return fitting[0]
        names = some_of([benchmark.name for benchmark in fitting or measured], _MOST_NAMES)
        problem = "fits several benchmarks" if fitting else "is not among the results"
        raise BenchtrailError(f"{self.name} {problem}", hint=f"Name one of: {names}.")

    def _series(self, benchmark: Benchmark) -> Series:
        for series in benchmark.series:
            if self._metric in (None, series.metric) and len(series.points):
                return series
        raise BenchtrailError(
            f"{benchmark.name} has no value for {self._metric or 'any metric'}",
            hint=f"Its metrics are: {', '.join(series.metric for series in benchmark.series)}.",
        )
