"""Short forms of names, commits and times, for where there is little room."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from site_gen.model import UNVERSIONED
from site_gen.series.model import Benchmark, Timeline
from site_gen.series.runs import Run

_EPOCH = datetime.fromtimestamp(0, UTC)
_LAST_SECOND = 253_402_300_799  # Of the year 9999.
_LONGEST_SUBJECT = 200
_HOMES = (
    re.compile(r"(?P<home>.*?\.py)::(?P<rest>.+)", re.DOTALL),
    re.compile(r"(?P<home>[a-z]\w*(?:\.[a-z]\w*)+)\.(?P<rest>[A-Z].*)", re.DOTALL),
    re.compile(r"(?P<rest>Benchmark\S*) \((?P<home>\S+)\)"),
)


def timeline_label(timeline: Timeline) -> str:
    return " · ".join(filter(None, (timeline.suite, timeline.machine))) or "Unnamed suite"


def whereabouts(timelines: Sequence[Timeline]) -> list[str]:
    """Of each timeline's label, the part that tells it from the others."""
    suites = len({timeline.suite for timeline in timelines}) > 1
    machines = len({timeline.machine for timeline in timelines}) > 1
    return [
        " · ".join(part for part in (suites and t.suite, machines and t.machine) if part)
        for t in timelines
    ]


def split_home(name: str) -> tuple[str, str]:
    """The Python file, or Java or Go package, in a name, if any, and the rest."""
    for pattern in _HOMES:
        if match := pattern.fullmatch(name):
            return match["home"], match["rest"].strip()
    return "", name.strip() or name


def variant(benchmark: Benchmark) -> str:
    """What tells a benchmark from the rest of its family; empty if it has no parameters."""
    rest = benchmark.name.removeprefix(benchmark.family)
    if rest.startswith("[") and rest.endswith("]"):
        return rest[1:-1]
    if rest.startswith("/"):
        return rest[1:]
    return " · ".join(map(str, benchmark.params.values())) if rest else ""


def short_names(timeline: Timeline) -> dict[str, str]:
    """By full name. Two tests of one name keep their homes, by which they are told apart."""
    short = {benchmark.name: short_name(benchmark) for benchmark in timeline.benchmarks}
    uses = Counter(short.values())
    return {name: each if uses[each] == 1 else name for name, each in short.items()}


def short_name(benchmark: Benchmark) -> str:
    """The name without its home, and without JMH's JSON."""
    if benchmark.name.endswith("} )") and benchmark.params:
        return f"{split_home(benchmark.family)[1]} [{variant(benchmark)}]"
    return split_home(benchmark.name)[1]


def run_time(run: Run) -> int:
    """When the measured code came to be, in epoch seconds. A backfill spreads over its commits."""
    uncommitted = run.entries[0].provenance.dirty or run.commit.id == UNVERSIONED
    committed = None if uncommitted else run.commit.committed
    return _on_the_calendar(run.date // 1000 if committed is None else committed)


def recorded_time(run: Run) -> int:
    return _on_the_calendar(run.date // 1000)


def _on_the_calendar(seconds: int) -> int:
    return min(max(seconds, 0), _LAST_SECOND)


def moment(seconds: int) -> datetime:
    return _EPOCH + timedelta(seconds=seconds)


def subject(run: Run) -> str:
    text = run.commit.subject
    return text if len(text) <= _LONGEST_SUBJECT else text[:_LONGEST_SUBJECT] + "…"


def author(run: Run) -> str:
    person = run.commit.author
    return person.name or person.username or ""
