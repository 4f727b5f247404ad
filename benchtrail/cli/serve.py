from typing import Annotated

from typer import Option

from benchtrail.cli import options
from site_gen.defaults import DEFAULT_FOLDER


def serve(
    data: options.DataToRead = DEFAULT_FOLDER,
    port: Annotated[
        int | None,
        Option(metavar="N", min=0, max=65535, help="Default: 8000 if it is free, else any."),
    ] = None,
    open_browser: Annotated[bool, Option("--open", help="Open it in a browser.")] = False,
    max_runs: options.MaxRuns = None,
) -> None:
    """Serve the dashboard to this machine, from a temporary folder."""
    from benchtrail.workflows.build import serve_dashboard

    serve_dashboard(data, port, max_runs, browse=open_browser)
