"""Measuring the commits of a range that a machine's history still lacks."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from benchtrail import console
from benchtrail.measure.revision import Recipe, Side, differing_sources
from site_gen.errors import BenchtrailError
from site_gen.history.load import History
from site_gen.model import Results
from site_gen.plain_text import counted, some_of
from site_gen.series.runs import group_runs
from site_gen.settings import Settings

MeasuredCommits = Mapping[str | None, set[str]]
"""By machine."""


def every_nth(commits: Sequence[str], step: int) -> list[str]:
    """Counted back from the newest, which is always kept."""
    return list(commits[(len(commits) - 1) % step :: step])


def measured_commits(history: History, suite: str, settings: Settings) -> MeasuredCommits:
    """The commits that have a run of committed code in the suite."""
    timelines = group_runs((entry for entry in history.entries if entry.suite == suite), settings)
    return {
        machine: {run.commit.id for run in runs if not run.entries[0].provenance.dirty}
        for (_, machine), runs in timelines.items()
    }


def measure_missing(
    recipe: Recipe, commits: Sequence[str], measured: MeasuredCommits, label: str | None
) -> Iterator[tuple[str, list[Results]]]:
    """Each missing commit with its results, oldest first. One that fails is skipped.

    Without a label, only results tell which machine this is. So the first to be measured is one
    that no machine has, and if none of those gives results, one is measured just to find out.
    """
    console.note(f"Running {recipe.benchmarks.description} at {counted(len(commits), 'commit')}.")
    done = measured.get(label, set()) if label else set().union(*measured.values())
    queue = _without(commits, done)
    if not label and any(measured):
        queue += [commit for commit in commits if commit in done][-1:]
    tried: list[str] = []
    skipped: list[str] = []
    files = _FileNotes()
    while queue:
        tried.append(commit := queue.pop(0))
        if commit in done:
            console.note("Measuring one commit to see which machine this is.")
        console.note(f"[{len(tried)}/{len(tried) + len(queue)}] {recipe.describe(commit)}")
        try:
            with recipe.prepare(commit) as side:
                results = side.measure()
        except BenchtrailError as error:
            console.warn(f"skipped {error}")
            skipped.append(commit)
            continue
        files.tell(side)
        done = measured.get(label or results[0].machine, set())
        queue = _without(commits, done.union(tried))
        if commit not in done:
            yield commit, results
    _sum_up(commits, done, skipped)


def _without(commits: Sequence[str], unwanted: set[str]) -> list[str]:
    return [commit for commit in commits if commit not in unwanted]


class _FileNotes:
    """Says where a benchmark's own file changes, and once for each file where it is today's."""

    def __init__(self) -> None:
        self._sources: dict[Path, bytes] = {}
        self._told: set[str] = set()

    def tell(self, side: Side) -> None:
        if changed := differing_sources(self._sources, side.sources):
            console.note(f"  The benchmark's own file has changed: {some_of(changed)}.")
        if todays := sorted({*side.borrowed, *side.replaced} - self._told):
            console.note(
                f"  Running today's {some_of(todays)}: only the code that it imports is the "
                "commit's."
            )
        self._sources |= side.sources
        self._told.update(todays)


def _sum_up(commits: Sequence[str], done: set[str], skipped: list[str]) -> None:
    missing = _without(commits, done)
    if len(skipped) == len(commits):
        raise BenchtrailError(
            f"no commit could be measured, of {len(commits):,}",
            hint="Fix the cause above. If the project has to be built, pass --build.",
        )
    parts = [f"Measured {counted(len(_without(missing, set(skipped))), 'commit')}"]
    if earlier := len(commits) - len(missing):
        parts.append(f"{earlier:,} already in the history")
    if skipped:
        parts.append(f"{len(skipped):,} skipped: {some_of([commit[:7] for commit in skipped])}")
    console.note(f"{'; '.join(parts)}.")
