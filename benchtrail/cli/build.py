from pathlib import Path
from typing import Annotated

from typer import Option

from benchtrail.cli import options

MaxRuns = Annotated[
    int | None, Option(metavar="N", min=1, help="Show only the newest N runs. All stay stored.")
]


def build(
    data: options.DataToRead = options.DEFAULT_DATA,
    out: Annotated[Path | None, Option(metavar="DIR", help="Default: beside the data.")] = None,
    max_runs: MaxRuns = None,
) -> None:
    """Write the dashboard."""
    from benchtrail import console
    from benchtrail.git.location import locate
    from site_gen.errors import BenchtrailError
    from site_gen.history.load import OnDisk, load_history
    from site_gen.settings import load_settings
    from site_gen.site.build import build_site

    location = locate(data)
    if out is None:
        if not isinstance(location, OnDisk):
            raise BenchtrailError(
                f"{data}: a site can't be written into a git location",
                hint="Name a folder with --out, or use `benchtrail serve`.",
            )
        out = location.path.parent
    built = build_site(
        load_history(location), load_settings(), out, max_runs=max_runs, progress=console.progress
    )
    for warning in built.warnings:
        console.warn(warning)
    for note in built.notes:
        console.note(note)
    console.note(f"The dashboard is at {built.page.resolve()}")
