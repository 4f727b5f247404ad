from typing import Annotated

from typer import Option

from benchtrail.cli import options
from benchtrail.cli.build import MaxRuns, build_into


def serve(
    data: options.DataToRead = options.DEFAULT_DATA,
    port: Annotated[
        int | None,
        Option(metavar="N", min=0, max=65535, help="Default: 8000 if it is free, else any."),
    ] = None,
    open_browser: Annotated[bool, Option("--open", help="Open it in a browser.")] = False,
    max_runs: MaxRuns = None,
) -> None:
    """Serve the dashboard to this machine, from a temporary folder."""
    import webbrowser
    from contextlib import suppress
    from pathlib import Path
    from tempfile import TemporaryDirectory

    from benchtrail import console
    from benchtrail.git.location import locate
    from benchtrail.preview import LOOPBACK, open_server

    with TemporaryDirectory(prefix="benchtrail-") as folder:
        build_into(Path(folder), locate(data), max_runs)
        with open_server(Path(folder), port) as server, suppress(KeyboardInterrupt):
            url = f"http://{LOOPBACK}:{server.server_port}/"
            console.note(f"Serving the dashboard at {url} until Ctrl-C")
            if open_browser:
                webbrowser.open(url)
            server.serve_forever()
