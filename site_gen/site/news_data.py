"""All findings by commit, as the browser reads them."""

from site_gen.analysis.detect.findings import Change
from site_gen.plain_text import counted
from site_gen.site.cards import Card
from site_gen.site.news import Breaks, News, Story
from site_gen.site.series_data import Json, change_data
from site_gen.site.timeline_data import run_data
from site_gen.site.urls import COMMIT_DIGITS, change_url, timeline_url


def news_data(news: News) -> Json:
    return run_data(news.run) | {
        "unmeasuredSince": news.unmeasured_since,
        "stories": [_story(story) for story in news.stories],
        "breaks": [_breaks(alike) for alike in news.breaks],
    }


def _story(story: Story) -> Json:
    group = story.group
    return change_data(group.lead) | {
        "suite": story.timeline.suite,
        "machine": story.timeline.machine,
        "where": story.where,
        "subject": story.subject,
        "effect": story.effect,
        "undone": group.undone,
        "doubtful": all(change.doubts for change in group.changes),
        "stands": bool(story.standing),
        "note": group.lead.note if group.acknowledged else None,
        "familyUrl": timeline_url(
            "",
            "family",
            story.timeline,
            name=group.family,
            base=group.lead.previous_commit[:COMMIT_DIGITS],
            head=group.lead.commit[:COMMIT_DIGITS],
        ),
        "members": list(map(_member, group.changes, story.cards)),
    }


def _member(change: Change, card: Card) -> Json:
    return change_data(change) | {
        "name": change.benchmark,
        "short": card.short,
        "url": change_url("", card.timeline, change),
    }


def _breaks(alike: Breaks) -> Json:
    timeline, first = alike.timeline, alike.breaks[0]
    names = list(dict.fromkeys(found.benchmark for found in alike.breaks))
    return {
        "suite": timeline.suite,
        "machine": timeline.machine,
        "where": alike.where,
        "subject": names[0] if len(names) == 1 else counted(len(names), "benchmark"),
        "text": str(first),
        "names": names,
        "url": timeline_url("", "benchmark", timeline, name=first.benchmark),
    }
