"""Searching a line of commits for the step between two levels, on a machine that may be noisy."""

from collections.abc import Callable, Sequence
from statistics import median

from benchtrail import console
from benchtrail.measure.duel import Duel
from benchtrail.measure.probe import Probe
from site_gen.errors import BenchtrailError
from site_gen.plain_text import counted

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
