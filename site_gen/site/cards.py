"""The overview's cards, one for each benchmark, in sections by suite and family."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from site_gen.analysis.detect.findings import Change, Findings, Fit
from site_gen.series.model import Benchmark, Series, Timeline
from site_gen.site.labels import run_time, short_name, short_names, split_home, variant, whereabouts
from site_gen.site.rates import leading_rate, rates_of
from site_gen.site.trend import Trend, draw_trend
from site_gen.site.urls import timeline_url
from site_gen.units import format_value

_NOISY = 0.05


@dataclass(frozen=True, eq=False)
class Card:
    findings: Findings
    benchmark: Benchmark
    short: str
    label: str
    """Shorter still: it leaves out what the section's heading says."""
    rate: str | None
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
    def throughput(self) -> str:
        """Empty unless work is declared."""
        rate = next((each for each in rates_of(self.benchmark) if each.name == self.rate), None)
        if not (rate and self.latest and self.latest[1] > 0):
            return ""
        return rate.shown(self.latest[1])

    @property
    def last_change(self) -> Change | None:
        """Of several at one run, that of the metric which the card draws."""
        return max(self.changes, key=lambda change: (change.run, change.main), default=None)

    @property
    def doubts(self) -> tuple[str, ...]:
        return self.benchmark.doubts.get(self.latest[0], ()) if self.latest else ()

    @property
    def statuses(self) -> list[str]:
        """Those of the status filter that fit, and `retired`."""
        last = self.last_change
        confirmed = [change for change in self.changes if change.shape != "unconfirmed"]
        kinds = {change.kind for change in confirmed if change.run == confirmed[-1].run}
        fits = {
            "regressed": "regression" in kinds,
            "improved": "improvement" in kinds,
            "unconfirmed": last and last.shape == "unconfirmed",
            "noisy": self.fit and (self.fit.labels or (self.fit.noise or 0) >= _NOISY),
            "doubtful": self.doubts,
            "retired": self.benchmark.retired,
        }
        return [status for status, holds in fits.items() if holds]

    def time_of(self, run: int) -> int:
        return run_time(self.timeline.runs[run])

    def trend(self, since: int = 0) -> Trend:
        return draw_trend(self.series, self.fit, [c for c in self.changes if c.main], since)


@dataclass(frozen=True)
class Section:
    """A family, or the benchmarks of one file or package that have no relatives."""

    title: str
    home: str
    url: str | None
    cards: list[Card]


@dataclass(frozen=True)
class Deck:
    """A timeline's cards."""

    findings: Findings
    where: str
    sections: list[Section]

    @property
    def timeline(self) -> Timeline:
        return self.findings.timeline

    @property
    def cards(self) -> Iterator[Card]:
        return (card for section in self.sections for card in section.cards)


def deal_cards(all_findings: Sequence[Findings]) -> list[Deck]:
    shown = [findings for findings in all_findings if findings.timeline.benchmarks]
    places = whereabouts([findings.timeline for findings in shown])
    return [Deck(each, where, _sections(each)) for each, where in zip(shown, places, strict=True)]


def _sections(findings: Findings) -> list[Section]:
    timeline = findings.timeline
    changes: dict[str, list[Change]] = defaultdict(list)
    for group in reversed(findings.groups):
        for change in group.changes:
            changes[change.benchmark].append(change)
    members: dict[str, list[Benchmark]] = defaultdict(list)
    for benchmark in timeline.benchmarks:
        members[benchmark.family].append(benchmark)
    rates = {family: leading_rate(benchmarks) for family, benchmarks in members.items()}
    shorts = short_names(timeline)
    sections: dict[tuple[str, str | None], Section] = {}
    for benchmark in timeline.benchmarks:
        family = benchmark.family if len(members[benchmark.family]) > 1 else None
        home = split_home(benchmark.family)[0]
        if (home, family) not in sections:
            sections[home, family] = _section(timeline, home, family)
        label = (family and variant(benchmark)) or short_name(benchmark)
        name, rate = benchmark.name, rates[benchmark.family]
        card = Card(findings, benchmark, shorts[name], label, rate, changes[name])
        sections[home, family].cards.append(card)
    return list(sections.values())


def _section(timeline: Timeline, home: str, family: str | None) -> Section:
    if family is None:
        return Section("", home, None, [])
    url = timeline_url("", "family", timeline, name=family)
    return Section(split_home(family)[1], home, url, [])
