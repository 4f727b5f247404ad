from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from benchtrail.cli import options

if TYPE_CHECKING:
    from site_gen.history.load import Location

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
    from site_gen.history.load import OnDisk

    location = locate(data)
    if out is None:
        if not isinstance(location, OnDisk):
            raise BenchtrailError(
                f"{data}: a site can't be written into a git location",
                hint="Name a folder with --out, or use `benchtrail serve`.",
            )
        out = location.path.parent
    console.note(f"The dashboard is at {build_into(out, location, max_runs).absolute()}")


def build_into(out: Path, location: "Location", max_runs: int | None) -> Path:
    """Build, say what there is to say, and return the page."""
    from benchtrail import console
    from site_gen.history.load import load_history
    from site_gen.settings import load_settings
    from site_gen.site.build import build_site

    history = load_history(location)
    built = build_site(history, load_settings(), out, max_runs=max_runs, progress=console.progress)
    for warning in built.warnings:
        console.warn(warning)
    for note in built.notes:
        console.note(note)
    return built.page
