"""Showing a site to this machine only."""

import contextlib
import errno
import functools
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from site_gen.errors import BenchtrailError

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8000

_LOCAL_NAMES = (LOOPBACK, "localhost")


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where scripts are often plain text.
    extensions_map = {".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml"}  # noqa: RUF012

    def send_head(self) -> BytesIO | BinaryIO | None:
        # A web page elsewhere can point a name of its own at this machine.
        if self.headers.get("Host", LOOPBACK).partition(":")[0].lower() not in _LOCAL_NAMES:
            self.send_error(HTTPStatus.FORBIDDEN, "Open this dashboard as localhost")
            return None
        return super().send_head()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # The browser moved on.
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


def open_server(site: Path, port: int | None) -> ThreadingHTTPServer:
    """Listen on `port`. With none, on the usual port if it is free, and else on any."""
    handler = functools.partial(_Handler, directory=str(site))
    try:
        return _Server((LOOPBACK, USUAL_PORT if port is None else port), handler)
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return open_server(site, 0)
        raise BenchtrailError(
            f"{LOOPBACK}:{port or USUAL_PORT}: can't be served on: {error.strerror}",
            hint="Choose another port with --port; 0 takes any free one.",
        ) from error
