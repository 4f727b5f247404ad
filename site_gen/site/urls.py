"""Links into a dashboard. Users keep them, so their form never changes: see docs/dashboard.md."""

import re
from urllib.parse import quote, urlencode

COMMIT_DIGITS = 12

_WEB_URL = re.compile(r"(?i)https?://[^\s\x00-\x1f]+")


def view_url(page_url: str, view: str, **state: str | None) -> str:
    """`page_url` is the page or its folder; "" gives a link within the page."""
    given = {key: value for key, value in state.items() if value is not None}
    query = urlencode(given, quote_via=quote, errors="replace")
    return f"{page_url.partition('#')[0]}#{view}" + (f"?{query}" if query else "")


def benchmark_url(page_url: str, suite: str, machine: str | None, benchmark: str) -> str:
    return view_url(page_url, "benchmark", suite=suite, machine=machine, name=benchmark)


def commit_url(page_url: str, commit: str) -> str:
    """The changes at one commit."""
    return view_url(page_url, "changes", commit=commit[:COMMIT_DIGITS])


def web_url(stored: str) -> str:
    """A URL from the history if it may become a link, else nothing."""
    return stored if _WEB_URL.fullmatch(stored) else ""
