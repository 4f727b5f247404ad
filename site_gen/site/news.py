"""The findings of every timeline, by commit: for the overview, the changes, the feed and badge."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from site_gen.analysis.detect.findings import Break, Change, Group
from site_gen.analysis.detect.groups import group_breaks, group_changes, size_of
from site_gen.report.wording.effects import group_effect, subject
from site_gen.series.model import Timeline
from site_gen.series.runs import Run
from site_gen.site.cards import Card, Deck
from site_gen.site.labels import run_time, split_home
from site_gen.site.trend import Trend, draw_trend
from site_gen.site.urls import change_url

_RUNS_OF_CONTEXT = 30


@dataclass(frozen=True)
class Story:
    """A group of changes, with the card of each."""

    group: Group
    cards: list[Card]
    where: str

    @property
    def timeline(self) -> Timeline:
        return self.cards[0].timeline

    @property
    def subject(self) -> str:
        if len(self.cards) == 1:
            return self.cards[0].short
        return subject(self.group).replace(self.group.family, split_home(self.group.family)[1])

    @property
    def effect(self) -> str:
        return group_effect(self.group)

    def url(self, page_url: str = "") -> str:
        return change_url(page_url, self.timeline, self.group.lead)

    @property
    def trend(self) -> Trend:
        """The largest change, from shortly before it."""
        lead = self.group.lead
        since = lead.previous_run - _RUNS_OF_CONTEXT
        series = next(s for s in self.cards[0].benchmark.series if s.metric == lead.metric)
        return draw_trend(series, self.cards[0].findings.fits[series], [lead], since)

    @property
    def standing(self) -> list[Change]:
        return [
            change
            for change, card in zip(self.group.changes, self.cards, strict=True)
            if change.undone_by is None and change.note is None and not card.benchmark.retired
        ]

    def standing_parts(self) -> list["Story"]:
        """The story told anew, without the changes that no longer stand."""
        standing = self.standing
        if len(standing) == len(self.cards):
            return [self]
        cards = {card.benchmark.name: card for card in self.cards}
        groups = group_changes(standing, self.timeline) if standing else ()
        return [Story(g, [cards[c.benchmark] for c in g.changes], self.where) for g in groups]

    @property
    def confirmed(self) -> bool:
        return self.group.lead.shape != "unconfirmed"

    @property
    def rank(self) -> tuple[bool, bool, bool, float]:
        """Worst first, but of each kind the unconfirmed and the advisory after the rest."""
        lead = self.group.lead
        return (
            lead.kind != "regression",
            not self.confirmed,
            lead.advisory,
            -size_of(lead.ratio),
        )


@dataclass(frozen=True)
class Breaks:
    """Those of one run that are alike."""

    timeline: Timeline
    breaks: list[Break]
    where: str


@dataclass(frozen=True)
class News:
    """What happened at one commit."""

    run: Run
    stories: list[Story] = field(default_factory=list)
    """Worst first."""
    breaks: list[Breaks] = field(default_factory=list)

    @property
    def time(self) -> int:
        return run_time(self.run)

    @property
    def unmeasured_since(self) -> str | None:
        """The commit measured before a step, if the cause may lie between the two."""
        leads = (story.group.lead for story in self.stories)
        earlier = (lead.previous_commit for lead in leads if lead.shape != "drift")
        return next(filter(self.run.commit.follows_unmeasured, earlier), None)


def gather_news(decks: Sequence[Deck]) -> list[News]:
    """Newest first."""
    by_commit: dict[str, News] = {}

    def at(run: Run) -> News:
        return by_commit.setdefault(run.commit.id, News(run))

    for deck in decks:
        findings, runs = deck.findings, deck.timeline.runs
        cards = {card.benchmark.name: card for card in deck.cards}
        for group in findings.groups:
            story = Story(group, [cards[change.benchmark] for change in group.changes], deck.where)
            at(runs[group.lead.run]).stories.append(story)
        for alike in group_breaks(findings.breaks):
            at(runs[alike[0].run]).breaks.append(Breaks(deck.timeline, alike, deck.where))
    for news in by_commit.values():
        news.stories.sort(key=lambda story: story.rank)
    return sorted(by_commit.values(), key=lambda news: -news.time)


def tally(all_news: Sequence[News]) -> Counter[str]:
    """How many findings are a `regression`, an `improvement`, `advisory` or `unconfirmed`."""
    leads = (story.group.lead for news in all_news for story in news.stories)
    return Counter(
        lead.shape if lead.shape == "unconfirmed" else "advisory" if lead.advisory else lead.kind
        for lead in leads
    )


def still_standing(all_news: Sequence[News], since: int) -> list[News]:
    """What changed since then and was neither undone nor acknowledged, the worst first."""
    recent = (news for news in all_news if news.time >= since)
    standing = []
    for news in recent:
        parts = (part for story in news.stories for part in story.standing_parts())
        standing.append(News(news.run, sorted(parts, key=lambda story: story.rank)))
    return sorted((news for news in standing if news.stories), key=lambda n: n.stories[0].rank)
