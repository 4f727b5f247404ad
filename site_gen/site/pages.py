"""Findings into the bytes of a site. The same findings give the same bytes."""

from collections.abc import Sequence

from site_gen.analysis.detect.findings import Findings
from site_gen.settings import Settings
from site_gen.site.assets import Assets
from site_gen.site.cards import Deck, deal_cards
from site_gen.site.feed import BADGE, FEED, render_badge, render_feed
from site_gen.site.folder import ASSETS
from site_gen.site.labels import recorded_time, timeline_label
from site_gen.site.news import gather_news, still_standing, tally
from site_gen.site.news_data import news_data
from site_gen.site.periods import Period, lately_since, offered_periods
from site_gen.site.render import app_script, inline_parts, plotly_script, render
from site_gen.site.series_data import Json
from site_gen.site.timeline_data import add_timeline
from site_gen.site.urls import web_url


def render_site(
    all_findings: Sequence[Findings], repo_url: str, settings: Settings, page: str
) -> tuple[bytes, dict[str, bytes]]:
    """The page, and the files beside it by name."""
    assets = Assets()
    decks = deal_cards(all_findings)
    timelines = [deck.timeline for deck in decks]
    all_news, since = gather_news(decks), lately_since(timelines)
    lately, periods = still_standing(all_news, since), offered_periods(timelines)
    title = settings.title or _project_name(repo_url) or "Benchmarks"

    assets.files[BADGE] = render_badge(lately, has_runs=bool(decks))
    assets.files[FEED] = render_feed(
        all_news, title=title, project=repo_url or title, site_url=settings.site_url, page=page
    )
    summary = {
        "title": title,
        "timelines": [_timeline_summary(assets, deck) for deck in decks],
        "periods": {period.key: _period_summary(assets, period, decks) for period in periods},
        "aliases": {old: settings.current_name(old) for old in settings.aliases},
        "news": assets.add_data("changes", None, [news_data(news) for news in all_news]),
        "plotly": assets.add("plotly.min.js", plotly_script()),
    }
    html = render(
        "page.html",
        title=title,
        repo_url=web_url(repo_url),
        last_run=max((recorded_time(run) for t in timelines for run in t.runs), default=None),
        decks=decks,
        benchmarks=[benchmark for timeline in timelines for benchmark in timeline.benchmarks],
        suites={timeline.suite for timeline in timelines},
        machines={timeline.machine for timeline in timelines},
        lately=lately,
        lately_since=since,
        tally=tally(lately),
        periods=periods,
        summary=summary,
        app_url=assets.add("app.js", app_script()),
        feed_url=f"{ASSETS}/{FEED}",
        badge_url=f"{ASSETS}/{BADGE}",
        **inline_parts(),
    )
    return html, assets.files


def _timeline_summary(assets: Assets, deck: Deck) -> Json:
    timeline = deck.timeline
    return {
        "suite": timeline.suite,
        "machine": timeline.machine,
        "label": timeline_label(timeline),
        "where": deck.where,
        "file": add_timeline(assets, deck.findings),
    }


def _period_summary(assets: Assets, period: Period, decks: Sequence[Deck]) -> Json:
    """Its file holds every card's trend, in the order of the page."""
    starts = ((deck, period.first_run(deck.timeline)) for deck in decks)
    trends = [card.trend(start) for deck, start in starts for card in deck.cards]
    return {"since": period.since, "file": assets.add_data("trends", period.key, trends)}


def _project_name(repo_url: str) -> str:
    """`owner/name`."""
    path = web_url(repo_url).rstrip("/").removesuffix(".git").split("/")[3:]
    return "/".join(path[-2:])
