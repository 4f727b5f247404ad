"""Wording shared by every message, and keeping users' text inert in terminals and CI logs."""

import re
from collections.abc import Collection
from itertools import islice

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_WORKFLOW_COMMAND = re.compile(r"^(\s*:)(?=:)|(#)(?=#(?:vso)?\[)")
_USER_IN_URL = re.compile(r"(?<=://)[^/\s]*@")


def plain_line(text: str) -> str:
    """One line that neither a terminal nor a CI runner takes for a command."""
    visible = _CONTROL.sub(lambda control: ascii(control[0])[1:-1], text)
    return _WORKFLOW_COMMAND.sub(r"\1\2 ", visible)


def without_credentials(text: str) -> str:
    """The text less the `user:password@` of its URLs."""
    return _USER_IN_URL.sub("", text) if "://" in text else text


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """`1 run`, `1,200 runs`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def some_of(names: Collection[str], most: int = 3) -> str:
    """`a, b, c and 9 more`."""
    shown = ", ".join(islice(names, most))
    return shown if len(names) <= most else f"{shown} and {len(names) - most:,} more"


def clipped(text: str, longest: int) -> str:
    """At most `longest` characters, ending in `…` where some are left out."""
    return text if len(text) <= longest else text[: longest - 1] + "…"
