"""Finding the commit at which a benchmark left one level for another."""

from benchtrail import console
from benchtrail.git.lines import first_parent_line, require_commit
from benchtrail.git.repository import Repository
from benchtrail.measure.probe import Probe
from benchtrail.measure.search import Search
from site_gen.errors import BenchtrailError
from site_gen.plain_text import some_of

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
