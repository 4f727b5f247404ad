"""What is read outside the dashboard: an Atom feed of changes, and a badge."""

from collections.abc import Sequence
from uuid import NAMESPACE_URL, uuid5

from site_gen.plain_text import counted
from site_gen.site.folder import ASSETS
from site_gen.site.news import News, tally
from site_gen.site.render import render
from site_gen.site.urls import web_url

FEED, BADGE = "feed.xml", "badge.svg"

_MOST_ENTRIES = 50
_LETTER_WIDTH = 6.4


def render_feed(
    all_news: Sequence[News], *, title: str, project: str, site_url: str | None, page: str
) -> bytes:
    """Steps only: a reader can't take back an unconfirmed jump, or follow the end of a drift."""
    steps = [
        News(news.run, [story for story in news.stories if story.group.lead.shape == "step"])
        for news in all_news
    ]
    page_url = _page_url(site_url, page)
    return render(
        FEED,
        title=title,
        entries=[news for news in steps if news.stories][:_MOST_ENTRIES],
        page_url=page_url or f"../{page}",
        feed_url=f"{page_url.rpartition('/')[0]}/{ASSETS}/{FEED}" if page_url else FEED,
        identify=lambda name: uuid5(NAMESPACE_URL, f"{project}#{name}").urn,
    )


def _page_url(site_url: str | None, page: str) -> str:
    """The setting names the site's folder or its page."""
    site = web_url(site_url or "").partition("#")[0]
    if not site or site.endswith(".html"):
        return site
    return f"{site.rstrip('/')}/{page}"


def render_badge(lately: Sequence[News], *, has_runs: bool) -> bytes:
    regressions = tally(lately)["regression"]
    if not has_runs:
        status, colour = "no runs", "#6b7280"
    elif regressions:
        status, colour = counted(regressions, "regression"), "#c2410c"
    else:
        status, colour = "no regressions", "#15803d"
    return render(BADGE, status=status, colour=colour, width=round(len(status) * _LETTER_WIDTH))
