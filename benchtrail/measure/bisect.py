"""Finding the commit at which a benchmark left one level for another."""

from statistics import median

from benchtrail import console
from benchtrail.git.lines import first_parent_line, require_commit
from benchtrail.git.repository import Repository
from benchtrail.measure.levels import Levels
from benchtrail.measure.past import describe
from benchtrail.measure.probe import Probe
from site_gen.errors import BenchtrailError
from site_gen.model import Commit
from site_gen.plain_text import counted, some_of
from site_gen.units import format_value

_CONFIRMING = 3
_MOST_AT_THE_ENDS = 8
_MOST_BETWEEN = 5


class Bisection:
    def __init__(self, repository: Repository, probe: Probe, good: Commit, bad: Commit) -> None:
        self._repository = repository
        self._probe = probe
        self._good, self._bad = good, bad
        self._levels = Levels(probe.values[good.id], probe.values[bad.id])
        self._settled: dict[str, bool | None] = {good.id: False, bad.id: True}
        """Whether each commit is bad, once that is beyond doubt. None if it can't be measured."""

    def run(self) -> tuple[str, Commit]:
        """A sentence on what changed, and the commit that changed it."""
        good, bad = self._good.id, self._bad.id
        if good == bad or self._merge_base(good, bad) != good:
            raise BenchtrailError(
                f"--good {good[:7]} does not come before --bad {bad[:7]}",
                hint="Give an ancestor as --good, even to find an improvement.",
            )
        self._measure_ends()
        before, culprit = self._search(good, bad)
        while inside := self._merged_branch(culprit):
            before, culprit = self._search(*inside)
        change = f"from {self._level(before)} to {self._level(culprit.id)}"
        return f"{self._probe.name} went {change} at {describe(culprit)}.", culprit

    def _measure_ends(self) -> None:
        good, bad, levels = self._good, self._bad, self._levels
        console.note(f"Measuring both ends in turns: {describe(good)} and {describe(bad)}.")
        with self._probe.at(bad.id) as measure_bad:
            measure_bad()  # Finds a mistyped name before the other end is built.
            with self._probe.at(good.id) as measure_good:
                measure_good()
                for repeats in range(2, _MOST_AT_THE_ENDS + 1):
                    measure_bad()
                    measure_good()
                    if repeats >= _CONFIRMING and levels.differ_plainly():
                        break
        found = f"{self._level(good.id)} at {good.id[:7]} and {self._level(bad.id)} at {bad.id[:7]}"
        if not levels.differ():
            raise BenchtrailError(
                f"{self._probe.name} shows no change beyond its noise: {found}",
                hint="Check the two commits. A change may also have come from the machine or a "
                "library, or be in code that needs --build.",
            )
        console.note(f"{self._probe.name} is {found}.")

    def _search(self, good: str, bad: str) -> tuple[str, Commit]:
        """The last good commit and the first bad one, along first parents."""
        line = [good, *first_parent_line(self._repository, f"{good}..{bad}")]
        last_good, first_bad = self._narrow(line)
        # A stray value sends the search astray, and then always ends up as one of these two.
        while not (self._confirm(line[last_good], False) and self._confirm(line[first_bad], True)):
            last_good, first_bad = self._narrow(line)
        if first_bad - last_good > 1:
            suspects = [commit[:7] for commit in line[last_good + 1 : first_bad + 1]]
            raise BenchtrailError(
                f"the change is in one of {len(suspects)} commits, of which only the last could be "
                f"measured: {some_of(suspects[:-1], 10)}, {suspects[-1]}",
                hint="Look at those, or mend --build for them.",
            )
        return line[last_good], self._commit(line[first_bad])

    def _narrow(self, line: list[str]) -> tuple[int, int]:
        low, high = 0, len(line) - 1
        while between := [at for at in range(low + 1, high) if not self._is_skipped(line[at])]:
            middle = between[len(between) // 2]
            is_bad = self._is_bad(line[middle], f"{counted(len(between), 'commit')} in doubt")
            if is_bad is not None:
                low, high = (low, middle) if is_bad else (middle, high)
        return low, high

    def _merged_branch(self, merge: Commit) -> tuple[str, str] | None:
        """The fork and the tip of a merged branch that holds the change itself."""
        for tip in merge.parents[1:]:
            fork = self._merge_base(merge.parents[0], tip)
            if fork and self._confirm(tip, True) and self._confirm(fork, False):
                console.note(f"The change came with the merge {describe(merge)}: looking inside.")
                return fork, tip
        return None

    def _confirm(self, commit: str, bad: bool) -> bool:
        """Whether repeats bear a verdict out."""
        self._settled[commit] = self._is_bad(commit, "to be sure", least=_CONFIRMING)
        return self._settled[commit] == bad

    def _is_bad(self, commit: str, remark: str, least: int = 1) -> bool | None:
        if commit in self._settled:
            return self._settled[commit]
        values = self._probe.values[commit]
        if self._wants_more(values, least):
            console.note(f"Measuring {describe(self._commit(commit))}, {remark}.")
            try:
                with self._probe.at(commit) as measure:
                    while self._wants_more(values, least):
                        measure()
            except BenchtrailError as error:
                console.warn(f"skipped {error}")
                return self._settled.setdefault(commit, None)
            side = "bad" if self._levels.is_bad(values) else "good"
            console.note(f"  {side}: {self._level(commit)}, from {counted(len(values), 'value')}")
        return self._levels.is_bad(values)

    def _wants_more(self, values: list[float], least: int) -> bool:
        if len(values) < least:
            return True
        return len(values) < _MOST_BETWEEN and self._levels.too_close_to_call(values)

    def _is_skipped(self, commit: str) -> bool:
        return commit in self._settled and self._settled[commit] is None

    def _level(self, commit: str) -> str:
        return format_value(median(self._probe.values[commit]), self._probe.unit)

    def _commit(self, commit: str) -> Commit:
        return require_commit(self._repository, commit, "commit")

    def _merge_base(self, one: str, other: str) -> str | None:
        return self._repository.ask("merge-base", one, other)
