"""A history into a site."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any

from site_gen.history.load import History
from site_gen.history.timelines import build_timelines
from site_gen.settings import Settings
from site_gen.site.folder import INDEX, choose_page, write_site

Progress = Callable[[Sequence[Any], str], Iterable[Any]]


@dataclass(frozen=True)
class Built:
    page: Path
    notes: tuple[str, ...]
    warnings: tuple[str, ...]


def build_site(
    history: History,
    settings: Settings,
    out: Path,
    *,
    max_runs: int | None = None,
    progress: Progress | None = None,
) -> Built:
    page = choose_page(out)
    timelines = build_timelines(history.entries, settings)
    names = "".join(f"<li>{escape(b.name)}" for t in timelines for b in t.benchmarks)
    html = f'<!doctype html><meta name="generator" content="benchtrail"><ul>{names}</ul>'
    write_site(page, html.encode(), {})
    notes = () if page.name == INDEX else (f"Wrote {page.name} beside your {INDEX}.",)
    warning = history.left_out(sum(timeline.uncharted for timeline in timelines))
    return Built(page, notes, (warning,) if warning else ())
