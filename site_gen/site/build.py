"""A history into a site."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from site_gen.analysis.detect.changes import find_changes
from site_gen.history.load import History
from site_gen.history.progress import Progress, if_long, silently
from site_gen.series.build import build_timeline
from site_gen.series.runs import Run, group_runs
from site_gen.settings import Settings
from site_gen.site.folder import INDEX, choose_page, write_site
from site_gen.site.pages import render_site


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
    progress: Progress = silently,
) -> Built:
    """Write the dashboard into `out`. `max_runs` keeps it to each timeline's newest runs."""
    page = choose_page(out)
    grouped = group_runs(history.entries, settings)
    shown = [(key, _newest(runs, max_runs)) for key, runs in grouped.items()]
    track = if_long(progress, history.entries)

    timelines = [build_timeline(key, runs, settings) for key, runs in track(shown, "Reading runs")]
    findings = [find_changes(each, settings) for each in track(timelines, "Finding changes")]
    html, assets = render_site(findings, history.repo_url, settings, page.name)
    write_site(page, html, assets)

    notes = () if page.name == INDEX else (f"Wrote {page.name} beside your {INDEX}.",)
    warning = history.left_out(sum(timeline.uncharted for timeline in timelines))
    return Built(page, notes, (warning,) if warning else ())


def _newest(runs: Sequence[Run], most: int | None) -> Sequence[Run]:
    """Only the main line counts, so that pull requests can't crowd it out."""
    main_line = [position for position, run in enumerate(runs) if run.main_line]
    return runs[main_line[-most] :] if most and most < len(main_line) else runs
