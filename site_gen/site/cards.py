"""The overview's cards, one for each benchmark, in sections by suite and family."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from site_gen.analysis.findings import Change, Findings, Fit
from site_gen.history.series import Benchmark, Series, Timeline
from site_gen.site.labels import run_time, short_name, split_family, variant
from site_gen.site.trend import Trend, draw_trend
from site_gen.site.urls import timeline_url
from site_gen.units import format_value

_NOISY = 0.05


@dataclass(frozen=True, eq=False)
class Card:
    findings: Findings
    benchmark: Benchmark
    label: str
    changes: list[Change]
    """Of every metric, in order of run, without those that only echo another's."""

    @property
    def timeline(self) -> Timeline:
        return self.findings.timeline

    @property
    def url(self) -> str:
        return timeline_url("", "benchmark", self.timeline, name=self.benchmark.name)

    @property
    def series(self) -> Series:
        return self.benchmark.series[0]

    @property
    def fit(self) -> Fit | None:
        return self.findings.fits.get(self.series)

    @property
    def latest(self) -> tuple[int, float] | None:
        """The newest run and value: on the main line, if it was ever measured there."""
        points = self.series.points or self.series.side_points
        return (int(points.runs[-1]), float(points.values[-1])) if points else None

    @property
    def value(self) -> str:
        return format_value(self.latest[1], self.series.unit) if self.latest else "–"

    @property
    def doubts(self) -> tuple[str, ...]:
        return self.benchmark.doubts.get(self.latest[0], ()) if self.latest else ()

    @property
    def statuses(self) -> list[str]:
        """Those of the status filter that fit, and `retired`."""
        last = self.changes[-1] if self.changes else None
        lasting = next((c for c in reversed(self.changes) if c.shape != "unconfirmed"), None)
        fits = {
            "regressed": lasting and lasting.kind == "regression",
            "improved": lasting and lasting.kind == "improvement",
            "unconfirmed": last and last.shape == "unconfirmed",
            "noisy": self.fit and (self.fit.labels or (self.fit.noise or 0) >= _NOISY),
            "doubtful": self.doubts,
            "retired": self.benchmark.retired,
        }
        return [status for status, holds in fits.items() if holds]

    def time_of(self, run: int) -> int:
        return run_time(self.timeline.runs[run])

    def trend(self, runs: range, metric: str | None = None) -> Trend:
        series = next((s for s in self.benchmark.series if s.metric == metric), self.series)
        changes = (change for change in self.changes if change.metric == series.metric)
        return draw_trend(series, self.findings.fits.get(series), changes, runs)


@dataclass(frozen=True)
class Section:
    """A family, or the benchmarks of one file that have no relatives."""

    title: str
    file: str
    url: str | None
    cards: list[Card]


@dataclass(frozen=True)
class Deck:
    """A timeline's cards."""

    findings: Findings
    sections: list[Section]

    @property
    def timeline(self) -> Timeline:
        return self.findings.timeline

    @property
    def cards(self) -> Iterator[Card]:
        return (card for section in self.sections for card in section.cards)


def deal_cards(findings: Findings) -> Deck:
    timeline = findings.timeline
    changes: dict[str, list[Change]] = defaultdict(list)
    for group in reversed(findings.groups):
        for change in group.changes:
            changes[change.benchmark].append(change)
    members = Counter(benchmark.family for benchmark in timeline.benchmarks)
    sections: dict[tuple[str, str | None], Section] = {}
    for benchmark in timeline.benchmarks:
        family = benchmark.family if members[benchmark.family] > 1 else None
        file = split_family(benchmark.family)[0]
        if (file, family) not in sections:
            sections[file, family] = _section(timeline, file, family)
        label = (family and variant(benchmark)) or short_name(benchmark)
        card = Card(findings, benchmark, label, changes[benchmark.name])
        sections[file, family].cards.append(card)
    return Deck(findings, list(sections.values()))


def _section(timeline: Timeline, file: str, family: str | None) -> Section:
    if family is None:
        return Section("", file, None, [])
    url = timeline_url("", "family", timeline, name=family)
    return Section(split_family(family)[1] or family, file, url, [])
