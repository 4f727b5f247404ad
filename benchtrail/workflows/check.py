"""What `check` does: one screen on the history, its trend, the settings and this machine."""

import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from benchtrail import console
from benchtrail.timing.session import check_setup
from benchtrail.workflows.find_history import Search, require_history
from benchtrail.workflows.pages import Pages
from benchtrail.workflows.provenance import RunContext
from site_gen.analysis.unused_settings import unused_settings
from site_gen.errors import BenchtrailError
from site_gen.history.load import History
from site_gen.plain_text import counted, plain_line, some_of
from site_gen.report.wording.verdicts import ago
from site_gen.series.export import count_gaps
from site_gen.series.main_line import ancestry_of
from site_gen.series.runs import Run, TimelineKey, group_runs
from site_gen.settings import Settings, load_settings

_MOST_LINES = 8  # Of each section, so that the whole fits a screen.

Timelines = Mapping[TimelineKey, Sequence[Run]]


@dataclass(frozen=True)
class Section:
    title: str
    lines: Sequence[str] = field(default_factory=tuple)
    problems: Sequence[str] = field(default_factory=tuple)

    def as_lines(self) -> list[str]:
        problems = [f"problem: {problem}" for problem in self.problems]
        return [self.title, *(f"  {line}" for line in (*_cut(self.lines), *_cut(problems)))]


def _cut(lines: Sequence[str]) -> list[str]:
    more = len(lines) - _MOST_LINES
    return [*lines[:_MOST_LINES], f"and {more:,} more"] if more > 1 else list(lines)


def run_check(data: str | None, pages: Pages | None) -> bool:
    """Print the report. True if all is well."""
    sections = [*_of_project(data, pages), Section("Timing on this machine", *check_setup())]
    problems = sum(len(section.problems) for section in sections)
    lines = [line for section in sections for line in section.as_lines()]
    lines += ["", f"{counted(problems, 'problem')}." if problems else "All is well."]
    console.output("".join(f"{plain_line(line)}\n" for line in lines))
    return not problems


def _of_project(data: str | None, pages: Pages | None) -> Iterator[Section]:
    """What can't be read is a problem like any other, and leaves the rest to be checked."""
    try:
        settings = load_settings()
    except BenchtrailError as error:
        yield Section("Settings", problems=[str(error)])
        return
    try:
        search = Search(RunContext.here(), settings, data, pages, online=True)
        history = require_history(search).history
        whole = _history(history, settings)
    except BenchtrailError as error:
        yield Section("History", problems=[str(error)])
        return
    timelines = group_runs(history.entries, settings)
    yield whole
    yield Section("Trend", list(_trend(history, timelines, settings)))
    yield Section("Newest runs", list(_newest(timelines)))
    unused = unused_settings(history.entries, timelines, settings)
    fine = "None are set." if settings == Settings() else "Each matches something."
    yield Section("Settings", [] if unused else [fine], unused)


def _history(history: History, settings: Settings) -> Section:
    """Loading has checked every file, and this decodes every measurement."""
    contents = counted(len(history.entries), "entry", "entries")
    if history.archive_files:
        contents += f", with {counted(history.archive_files, 'archive file')}"
    lines = [f"{history.label} is whole: {contents}."]
    if ignored := sum(map(settings.ignores, history.entries)):
        lines.append(f"The settings ignore {ignored:,} of the entries.")
    if left_out := history.left_out(count_gaps(history.entries)):
        lines.append(f"{left_out}.")
    lost = f"the pages branch has lost {history.lost}. The next `publish` restores it."
    return Section("History", lines, [lost] if history.lost else [])


def _trend(history: History, timelines: Timelines, settings: Settings) -> Iterator[str]:
    runs = [run for members in timelines.values() for run in members]
    on_trend = sum(run.off_trend is None for run in runs)
    yield f"{on_trend:,} of {counted(len(runs), 'run')} on the trend."
    for suite in dict.fromkeys(suite for suite, _ in timelines):
        ancestry = ancestry_of([e for e in history.entries if e.suite == suite], settings)
        if ancestry is None or not ancestry.trend:
            yield f"{suite} goes by its runs' labels: no full clone has recorded to it yet."
        elif ancestry.rewritten:
            kept = counted(len(ancestry.rewritten), "commit")
            yield f"{suite} keeps {kept} from before {ancestry.branch} was rewritten."
    by_reason = defaultdict(list)
    # Branches come last, since there may be more of them than a screen holds.
    for run in sorted(
        runs, key=lambda run: ((run.off_trend or "").startswith("branch"), -run.date)
    ):
        if run.off_trend:
            of_request = run.off_trend.startswith("pull request")
            by_reason["pull requests" if of_request else run.off_trend].append(run.commit.id[:7])
    for reason, commits in by_reason.items():
        yield f"{len(commits):,} off it, {reason}: {some_of(dict.fromkeys(commits))}."


def _newest(timelines: Timelines) -> Iterator[str]:
    """The longest silent first."""
    now = time.time_ns() // 1_000_000
    newest = {key: max(runs, key=lambda run: run.date) for key, runs in timelines.items()}
    for (suite, machine), run in sorted(newest.items(), key=lambda item: item[1].date):
        where = f"{suite} on {machine}" if machine else suite
        yield f"{where}: {ago(now - run.date)}, at {run.commit.id[:7]}."
