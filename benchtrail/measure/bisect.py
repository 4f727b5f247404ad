"""Finding the commit at which a benchmark left one level for another."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from benchtrail import console
from benchtrail.git.ancestry import first_parent_line, require_commit
from benchtrail.git.repository import Repository
from benchtrail.measure import paired
from benchtrail.measure.revision import Recipe, blaming, differing_sources
from site_gen.analysis.explain import Explanation, explanation_of
from site_gen.errors import BenchtrailError
from site_gen.history.codec import make_entry
from site_gen.metrics import Direction
from site_gen.model import Commit, Provenance, Results
from site_gen.names import matches
from site_gen.plain_text import counted, some_of
from site_gen.series.build import build_timelines
from site_gen.series.model import Benchmark, Series
from site_gen.settings import Settings
from site_gen.units import format_value

_MOST_NAMED = 10  # Benchmarks or commits, in a message.
_NEAR = 0.25  # A value within this share of the step from a level needs no repeat.
_REPEATS_IN_DOUBT = 3
_MOST_TIES = 5  # Pairs that straddle the step yet test alike, before the search gives up.
_LARGE_SHARE = 0.6  # A commit that makes less of the change is not its only cause.


class Sampler:
    """Measures one metric of one benchmark at any commit, each time in a new process."""

    def __init__(
        self, recipe: Recipe, pattern: str, metric: str | None, suite: str, settings: Settings
    ) -> None:
        self.values: dict[str, list[float]] = defaultdict(list)
        """By commit, in the base unit."""
        self.name = settings.current_name(pattern)
        """The benchmark's full name, after the first measurement."""
        self._unit = ""
        self._better: Direction | None = None
        self._recipe = recipe
        self._metric = metric
        self._suite = suite
        self._settings = settings
        self._only: list[str] | None = None
        self._latest: dict[str, Benchmark] = {}
        self._sources: dict[str, dict[Path, bytes]] = {}

    @contextmanager
    def at(self, commit: str) -> Iterator[Callable[[], float]]:
        """Build the commit once, and give a function that measures it."""
        with self._recipe.prepare(commit) as side:

            def measure() -> float:
                files = side.measure(self._only)
                with blaming(side.name):
                    self.values[commit].append(self._value(commit, files))
                self._sources[commit] = side.sources
                return self.values[commit][-1]

            yield measure

    def explain(self, before: str, after: str) -> Explanation:
        """What differs between the profiles and notes of two measured commits."""
        return explanation_of(self._latest[before], 0, 0, later=self._latest[after])

    def changed_files(self, before: str, after: str) -> list[str]:
        """The benchmark's own file, if it differs between two measured commits."""
        return differing_sources(self._sources[before], self._sources[after])

    def level(self, commit: str) -> float:
        """The commit's best value, as a busy machine only makes values worse. From three values
        on it is the second best, in case of an outlier."""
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

    def _value(self, commit: str, files: Sequence[Results]) -> float:
        source = Provenance(Commit(commit))
        entries = [make_entry(results, source, self._suite) for results in files]
        timelines = build_timelines(entries, self._settings)
        self._latest[commit] = self._benchmark([b for t in timelines for b in t.benchmarks])
        series = self._series(self._latest[commit])
        if self._only is None:
            self.name, self._unit, self._better = series.benchmark, series.unit, series.better
            names = (measurement.name for results in files for measurement in results.measurements)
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
        names = some_of([benchmark.name for benchmark in fitting or measured], _MOST_NAMED)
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


class Search:
    """A binary search that checks its answer with a paired test."""

    def __init__(self, sampler: Sampler, good: str, bad: str) -> None:
        self._sampler = sampler
        self._good, self._bad = good, bad
        self._skipped: set[str] = set()
        self._confirmed: set[tuple[str, str]] = set()

    def ends_differ(self) -> bool:
        return self._paired_test(self._good, self._bad, lambda: True)

    def step_in(self, line: Sequence[str]) -> tuple[str, str]:
        """The last good commit and the first bad one. Between them are only skipped ones.

        An outlier can mislead a binary search, which then ends at two commits that are alike.
        So the pair must differ when measured in turns; if not, their values correct the search.
        """
        ties = 0
        while True:
            pair = self._narrow(line)
            if pair in self._confirmed:
                return pair
            if ties == _MOST_TIES:
                raise BenchtrailError(
                    f"no one commit stands out from the noise, though {pair[1][:7]} is near",
                    hint="The change may be gradual: see `benchtrail backfill`. If the machine is "
                    "busy, try again when it is quiet.",
                )
            ties += not self._confirm(*pair)

    def is_bad(self, commit: str, context: str) -> bool | None:
        """None if it can't be measured."""
        if commit not in self._skipped and self._too_close_to_call(commit):
            console.note(f"Measuring {self._sampler.describe(commit)}, {context}.")
            try:
                with self._sampler.at(commit) as measure:
                    while self._too_close_to_call(commit):
                        measure()
            except BenchtrailError as error:
                console.warn(f"skipped {error}")
                self._skipped.add(commit)
            else:
                side = "bad" if self.position(commit) > 0.5 else "good"
                console.note(f"  {side}: {self._sampler.shown(commit)}")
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
        """False for a tie: the two were alike, yet still lie on different sides."""

        def on_their_sides() -> bool:
            return self.position(before) <= 0.5 < self.position(after)

        if self._paired_test(before, after, on_their_sides) or not on_their_sides():
            return True
        self._sampler.pool(before, after)
        return False

    def _paired_test(self, before: str, after: str, worth_going_on: Callable[[], bool]) -> bool:
        """Measure two commits in turns. True if they differ, in the same direction as the ends."""
        sampler = self._sampler
        console.note(
            f"Measuring {sampler.describe(before)} and {sampler.describe(after)} in turns."
        )
        with sampler.at(after) as measure_after:
            afters = [measure_after()]  # Finds a mistyped name before the other is built.
            with sampler.at(before) as measure_before:
                befores = [measure_before()]
                while (differ := paired.differ(befores, afters)) is None and worth_going_on():
                    turns = [(befores, measure_before), (afters, measure_after)]
                    for values, measure in turns if len(befores) % 2 else reversed(turns):
                        values.append(measure())
        console.note(f"  {sampler.shown(before)} and {sampler.shown(after)}")
        rise = median(afters) - median(befores)
        if differ and rise * (sampler.level(self._bad) - sampler.level(self._good)) > 0:
            self._confirmed.add((before, after))
        return (before, after) in self._confirmed

    def position(self, commit: str) -> float:
        """0 at the good level, and 1 at the bad one."""
        good, bad, level = map(self._sampler.level, (self._good, self._bad, commit))
        return (level - good) / (bad - good) if bad != good else 0.0

    def _too_close_to_call(self, commit: str) -> bool:
        count = len(self._sampler.values[commit])
        if count == 0 or count >= _REPEATS_IN_DOUBT:
            return count == 0
        position = self.position(commit)
        return min(abs(position), abs(position - 1)) > _NEAR


def find_culprit(repository: Repository, sampler: Sampler, good: str, bad: str) -> tuple[str, str]:
    """The last commit at the good level, and the first at the bad one."""
    if good == bad or repository.ask("merge-base", good, bad) != good:
        raise BenchtrailError(
            f"--good {good[:7]} does not come before --bad {bad[:7]}",
            hint="Give an ancestor as --good, even to find an improvement.",
        )
    search = Search(sampler, good, bad)
    if not search.ends_differ():
        raise BenchtrailError(
            f"{sampler.name} shows no change beyond its noise from {good[:7]} to {bad[:7]}",
            hint="Check the two commits. A change may also have come from the machine or a "
            "library, or be in code that needs --build.",
        )
    before, culprit = _along_first_parents(repository, search, good, bad)
    while branch := _merged_branch(repository, search, culprit):
        console.note(f"The change came with the merge {sampler.describe(culprit)}: looking inside.")
        try:
            before, culprit = _along_first_parents(repository, search, *branch)
        except BenchtrailError as error:
            console.warn(f"inside the merge, {error.message}")
            break
    share = search.position(culprit) - search.position(before)
    if share < _LARGE_SHARE:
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
            f"measured: {some_of([commit[:7] for commit in skipped], _MOST_NAMED)}",
            hint="Look at those, or fix --build for them.",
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
