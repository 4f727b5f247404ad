"""Short forms of names, commits and times, for where there is little room."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import lru_cache

from site_gen.model import UNVERSIONED
from site_gen.plain_text import clipped
from site_gen.series.model import Benchmark, Series, Timeline
from site_gen.series.runs import Run
from site_gen.site.urls import COMMIT_DIGITS, web_url
from site_gen.units import SECONDS

_EPOCH = datetime.fromtimestamp(0, UTC)
_LAST_SECOND = 253_402_300_799  # Of the year 9999.
_LONGEST_SUBJECT = 200
_DERIVED_RATES = ("flops", "bandwidth", "peak", "rate")  # The page adds these charts to a time.
_HOMES = (
    re.compile(r"(?P<home>.*?\.py)::(?P<rest>.+)", re.DOTALL),
    re.compile(r"(?P<home>[a-z]\w*(?:\.[a-z]\w*)+)\.(?P<rest>[A-Z].*)", re.DOTALL),
    re.compile(r"(?P<rest>Benchmark\S*) \((?P<home>\S+)\)"),
)


def project_name(repo_url: str) -> str:
    """`owner/name`."""
    path = web_url(repo_url).rstrip("/").removesuffix(".git").split("/")[3:]
    return "/".join(path[-2:])


def timeline_label(timeline: Timeline) -> str:
    return " · ".join(filter(None, (timeline.suite, timeline.machine))) or "Unnamed suite"


def distinctions(timelines: Sequence[Timeline]) -> list[str]:
    """Of each timeline's label, the part that tells it from the others."""
    suites = len({timeline.suite for timeline in timelines}) > 1
    machines = len({timeline.machine for timeline in timelines}) > 1
    return [
        " · ".join(part for part in (suites and t.suite, machines and t.machine) if part)
        for t in timelines
    ]


@lru_cache(maxsize=1024)
def split_home(name: str) -> tuple[str, str]:
    """The Python file, or Java or Go package, in a name, if any, and the rest."""
    for pattern in _HOMES:
        if match := pattern.fullmatch(name):
            return match["home"], match["rest"].strip()
    return "", name.strip() or name


def variant(name: str, family: str, params: Mapping[str, object]) -> str:
    """What tells a benchmark from the rest of its family; empty if it has no parameters."""
    rest = name.removeprefix(family)
    if rest.startswith("[") and rest.endswith("]"):
        return rest[1:-1]
    if rest.startswith("/"):
        return rest[1:]
    if rest.startswith(("(", " ")) and not rest.endswith("} )"):
        return rest.strip()
    return " · ".join(map(str, params.values())) if rest else ""


def short_names(timeline: Timeline) -> dict[str, str]:
    """By full name. Two tests of one name keep their homes, by which they are told apart."""
    short = {benchmark.name: short_name(benchmark) for benchmark in timeline.benchmarks}
    uses = Counter(short.values())
    return {name: each if uses[each] == 1 else name for name, each in short.items()}


def short_name(benchmark: Benchmark) -> str:
    """The name without its home, and without JMH's JSON."""
    if benchmark.name.endswith("} )") and benchmark.params:
        own = variant(benchmark.name, benchmark.family, benchmark.params)
        return f"{split_home(benchmark.family)[1]} [{own}]"
    return split_home(benchmark.name)[1]


def chart_name(benchmark: Benchmark, series: Series, unit: str) -> str:
    """The metric's name, with the unit if that is an earlier one or a derived rate has the name."""
    taken = series.metric in _DERIVED_RATES and benchmark.series[0].unit == SECONDS
    plain = unit == series.unit and not taken
    return series.metric if plain else f"{series.metric} in {unit or 'no unit'}"


def run_keys(runs: Sequence[Run]) -> list[str]:
    """Each run's name in URLs. As in `benchtrail compare`, a commit's plain id names its newest
    main-line run. Its earlier ones are `ID~m1` and so on, and its side runs `ID~2` and so on."""
    ids = [run.commit.id[:COMMIT_DIGITS] for run in runs]
    newest = {short: at for at, short in enumerate(ids) if runs[at].main_line}
    earlier: Counter[str] = Counter()
    side_runs = Counter(newest.keys())
    keys = []
    for at, (short, run) in enumerate(zip(ids, runs, strict=True)):
        if run.main_line:
            earlier[short] += 1
            keys.append(short if newest[short] == at else f"{short}~m{earlier[short]}")
        else:
            side_runs[short] += 1
            keys.append(short if side_runs[short] == 1 else f"{short}~{side_runs[short]}")
    return keys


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


def commit_fields(run: Run) -> tuple[str, int, str, str, str]:
    """Those of a `payload.Commit`."""
    commit = run.commit
    author = commit.author.name or commit.author.username or ""
    subject = clipped(commit.subject, _LONGEST_SUBJECT)
    return commit.id, run_time(run), subject, author, web_url(commit.url)
