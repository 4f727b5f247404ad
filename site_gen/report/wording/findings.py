"""The outline that the text and Markdown lists of changes share. Nothing in it is escaped."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from site_gen.analysis.detect.findings import Change, Findings, Group
from site_gen.analysis.detect.groups import group_breaks
from site_gen.model import Commit
from site_gen.plain_text import counted, some_of
from site_gen.report.wording.verdicts import short
from site_gen.series.model import Series
from site_gen.series.runs import Run
from site_gen.units import format_value

NO_RUNS = "The history has no runs yet."

_LONGEST_SUBJECT = 72
_FEWEST_RUNS = 6
_SECTIONS = {
    "unconfirmed": "Unconfirmed: only in the newest runs",
    "step": "Changes",
    "drift": "Drifts",
}


@dataclass(frozen=True)
class Place:
    """The findings that one commit, or one range of them, is blamed for."""

    commit: Commit
    label: str
    description: str
    groups: list[Group]


def title(findings: Findings) -> str:
    timeline = findings.timeline
    return f"{timeline.suite} on {timeline.machine}" if timeline.machine else timeline.suite


def tally(findings: Findings) -> str:
    """`2 regressions, 1 drift in 40 benchmarks over 120 runs.` A group counts once."""
    counts = Counter(_noun(group.lead) for group in findings.groups)
    nouns = ("regression", "improvement", "drift", "unconfirmed jump")
    found = ", ".join(counted(counts[noun], noun) for noun in nouns if counts[noun])
    runs = sum(run.main_line for run in findings.timeline.runs)
    scope = f"{counted(len(findings.timeline.benchmarks), 'benchmark')} over {counted(runs, 'run')}"
    early = " A change needs three runs on either side." if runs < _FEWEST_RUNS else ""
    return f"{found or 'No changes'} in {scope}.{early}"


def _noun(change: Change) -> str:
    return {"drift": "drift", "unconfirmed": "unconfirmed jump"}.get(change.shape, change.kind)


def sections(findings: Findings) -> Iterator[tuple[str, list[Place]]]:
    for shape, heading in _SECTIONS.items():
        places = defaultdict(list)
        for group in findings.groups:
            if group.lead.shape == shape:
                places[group.lead.run, group.lead.previous_run].append(group)
        if places:
            yield heading, [_place(groups, findings.timeline.runs) for groups in places.values()]


def _place(groups: list[Group], runs: Sequence[Run]) -> Place:
    lead = groups[0].lead
    commit, previous = runs[lead.run].commit, short(lead.previous_commit)
    if lead.shape == "drift":
        count = sum(run.main_line for run in runs[lead.previous_run : lead.run])
        return Place(
            commit, f"{previous}..{short(commit.id)}", f"over {counted(count, 'run')}", groups
        )
    subject = textwrap.shorten(commit.subject, _LONGEST_SUBJECT, placeholder=" …")
    if not commit.parents:
        subject += f" (the run before: {previous})"
    elif commit.follows_unmeasured(lead.previous_commit):
        subject += f" (or an unmeasured commit since {previous})"
    return Place(commit, short(commit.id), subject.strip(), groups)


def levels(change: Change) -> str:
    return " → ".join(format_value(level, change.unit) for level in (change.before, change.after))


def most_changed(group: Group) -> str:
    """What tells that member from its family: `[fp16-4096]`."""
    return group.lead.benchmark.removeprefix(group.family).strip(" /") or group.lead.benchmark


def confidence(change: Change) -> str:
    """Never 100%: the model is only a model."""
    return "" if change.shape == "unconfirmed" else f"{min(change.confidence, 0.99):.0%}"


def remarks(group: Group, runs: Sequence[Run]) -> Iterator[str]:
    changes = group.changes
    if undoing := [change.undone_by for change in changes if change.undone_by is not None]:
        commits = some_of(dict.fromkeys(short(runs[run].commit.id) for run in sorted(undoing)))
        yield f"{_how_many(len(undoing), group)}undone by {commits}"
    if notes := [change.note for change in changes if change.note is not None]:
        texts = "; ".join(dict.fromkeys(filter(None, notes)))
        yield f"{_how_many(len(notes), group)}acknowledged{f': {texts}' if texts else ''}"
    if advisory := sum(change.advisory for change in changes):
        yield f"{_how_many(advisory, group)}advisory"
    if group.lead.environment:
        yield f"coincides with {', '.join(map(str, group.lead.environment))}"
    if group.lead.doubts:
        yield f"doubtful: {', '.join(group.lead.doubts)}"
    if group.duplicates:
        yield f"also in {', '.join(dict.fromkeys(same.metric for same in group.duplicates))}"


def _how_many(count: int, group: Group) -> str:
    return "" if count == len(group.changes) else f"{count:,} "


def notes(findings: Findings) -> Iterator[str]:
    """Sentences on breaks, and on series whose noise has a habit."""
    for alike in group_breaks(findings.breaks):
        first, broken = alike[0], dict.fromkeys(found.benchmark for found in alike)
        yield (
            f"Break at {short(first.commit)}, where the {first.what} went from "
            f"{first.before or 'none'} to {first.after or 'none'}: {some_of(broken)}."
        )
    labelled = defaultdict(list)
    for series, fit in findings.fits.items():
        for label in fit.labels:
            labelled[label].append(_series_name(series))
    for label, names in labelled.items():
        yield f"{label.capitalize()}: {some_of(names)}."


def _series_name(series: Series) -> str:
    return series.benchmark if series.main else f"{series.benchmark} ({series.metric})"
