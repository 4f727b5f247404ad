"""Finding the commit at which a benchmark left one level for another."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from statistics import median

from benchtrail import console
from benchtrail.git.ancestry import first_parent_line, require_commit
from benchtrail.git.repository import Repository
from benchtrail.measure.interleave import Duel
from benchtrail.measure.revision import Recipe, blaming
from site_gen.errors import BenchtrailError
from site_gen.history.codec import make_entry
from site_gen.model import UNVERSIONED, Commit, Direction, Provenance, Results
from site_gen.names import matches
from site_gen.plain_text import counted, some_of
from site_gen.series.build import build_timelines
from site_gen.series.model import Benchmark, Series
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


_NEAR = 0.25  # Of the step between the levels.
_REPEATS_IN_DOUBT = 3
_MOST_DRAWS = 5


class Search:
    def __init__(self, probe: Probe, good: str, bad: str) -> None:
        self._probe = probe
        self._good, self._bad = good, bad
        self._skipped: set[str] = set()
        self._confirmed: set[tuple[str, str]] = set()

    def ends_differ(self) -> bool:
        return self._duel(self._good, self._bad, lambda: True)

    def step_in(self, line: Sequence[str]) -> tuple[str, str]:
        """The last good commit and the first bad one. Between them are only skipped ones.

        Stray values send a binary search astray, but then it ends at two commits that are alike.
        So the pair must differ when measured in turns; if not, their values correct the search.
        """
        draws = 0
        while True:
            pair = self._narrow(line)
            if pair in self._confirmed:
                return pair
            if draws == _MOST_DRAWS:
                raise BenchtrailError(
                    f"no one commit stands out from the noise, though {pair[1][:7]} is near",
                    hint="The change may be gradual: see `benchtrail backfill`. If the machine is "
                    "busy, try again when it is quiet.",
                )
            draws += not self._confirm(*pair)

    def is_bad(self, commit: str, remark: str) -> bool | None:
        """None if it can't be measured."""
        if commit not in self._skipped and self._too_close_to_call(commit):
            console.note(f"Measuring {self._probe.describe(commit)}, {remark}.")
            try:
                with self._probe.at(commit) as measure:
                    while self._too_close_to_call(commit):
                        measure()
            except BenchtrailError as error:
                console.warn(f"skipped {error}")
                self._skipped.add(commit)
            else:
                side = "bad" if self.position(commit) > 0.5 else "good"
                console.note(f"  {side}: {self._probe.shown(commit)}")
        return None if commit in self._skipped else self.position(commit) > 0.5

    def _narrow(self, line: Sequence[str]) -> tuple[str, str]:
        low, high = 0, len(line) - 1
        while between := [at for at in range(low + 1, high) if line[at] not in self._skipped]:
            middle = between[len(between) // 2]
            is_bad = self.is_bad(line[middle], f"with {counted(len(between), 'commit')} in doubt")
            if is_bad is not None:
                low, high = (low, middle) if is_bad else (middle, high)
        return line[low], line[high]

    def _confirm(self, before: str, after: str) -> bool:
        """False for a draw: the two were alike, yet still lie on different sides."""

        def on_their_sides() -> bool:
            return self.position(before) <= 0.5 < self.position(after)

        if self._duel(before, after, on_their_sides) or not on_their_sides():
            return True
        self._probe.pool(before, after)
        return False

    def _duel(self, before: str, after: str, worth_going_on: Callable[[], bool]) -> bool:
        probe = self._probe
        console.note(f"Measuring {probe.describe(before)} and {probe.describe(after)} in turns.")
        with probe.at(after) as measure_after:
            afters = [measure_after()]  # Finds a mistyped name before the other is built.
            with probe.at(before) as measure_before:
                befores = [measure_before()]
                while (differ := Duel(befores, afters).differ()) is None and worth_going_on():
                    turns = [(befores, measure_before), (afters, measure_after)]
                    for values, measure in turns if len(befores) % 2 else reversed(turns):
                        values.append(measure())
        console.note(f"  {probe.shown(before)} and {probe.shown(after)}")
        rise = median(afters) - median(befores)
        # A step the other way is not the one that is looked for.
        if differ and rise * (probe.level(self._bad) - probe.level(self._good)) > 0:
            self._confirmed.add((before, after))
        return (before, after) in self._confirmed

    def position(self, commit: str) -> float:
        """0 at the good level, and 1 at the bad one."""
        good, bad, level = map(self._probe.level, (self._good, self._bad, commit))
        return (level - good) / (bad - good) if bad != good else 0.0

    def _too_close_to_call(self, commit: str) -> bool:
        count = len(self._probe.values[commit])
        if count == 0 or count >= _REPEATS_IN_DOUBT:
            return count == 0
        position = self.position(commit)
        return min(abs(position), abs(position - 1)) > _NEAR


_MOST_SUSPECTS = 10
_MOST_OF_IT = 0.6


def find_culprit(repository: Repository, probe: Probe, good: str, bad: str) -> tuple[str, str]:
    """The last commit at the good level, and the first at the bad one."""
    if good == bad or repository.ask("merge-base", good, bad) != good:
        raise BenchtrailError(
            f"--good {good[:7]} does not come before --bad {bad[:7]}",
            hint="Give an ancestor as --good, even to find an improvement.",
        )
    search = Search(probe, good, bad)
    if not search.ends_differ():
        raise BenchtrailError(
            f"{probe.name} shows no change beyond its noise from {good[:7]} to {bad[:7]}",
            hint="Check the two commits. A change may also have come from the machine or a "
            "library, or be in code that needs --build.",
        )
    before, culprit = _along_first_parents(repository, search, good, bad)
    while branch := _merged_branch(repository, search, culprit):
        console.note(f"The change came with the merge {probe.describe(culprit)}: looking inside.")
        try:
            before, culprit = _along_first_parents(repository, search, *branch)
        except BenchtrailError as error:
            console.warn(f"inside the merge, {error.message}")
            break
    share = search.position(culprit) - search.position(before)
    if share < _MOST_OF_IT:
        console.warn(f"{culprit[:7]} makes only {share:.0%} of the change; others make the rest.")
    return before, culprit


def _along_first_parents(
    repository: Repository, search: Search, good: str, bad: str
) -> tuple[str, str]:
    line = [good, *first_parent_line(repository, f"{good}..{bad}")]
    before, culprit = search.step_in(line)
    if skipped := line[line.index(before) + 1 : line.index(culprit)]:
        raise BenchtrailError(
            f"the change is in {culprit[:7]}, or in the commits before it that could not be "
            f"measured: {some_of([commit[:7] for commit in skipped], _MOST_SUSPECTS)}",
            hint="Look at those, or mend --build for them.",
        )
    return before, culprit


def _merged_branch(repository: Repository, search: Search, merge: str) -> tuple[str, str] | None:
    """The fork and the tip of a merged branch that holds the change itself."""
    parents = require_commit(repository, merge, "commit").parents
    for tip in parents[1:]:
        fork = repository.ask("merge-base", parents[0], tip)
        tip_is_bad = fork and search.is_bad(tip, "which was merged")
        if fork and tip_is_bad and search.is_bad(fork, "where its branch began") is False:
            return fork, tip
    return None
