"""Users' text in Markdown. It can't break a table, mention anyone, or become HTML or a command."""

import re
from collections.abc import Iterable
from urllib.parse import quote

from site_gen.plain_text import plain_line

_PUNCTUATION = re.compile(r"[\\`*_\[\]|~$]|^[-+=#]")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
# GitHub finds mentions, issues, emoji and addresses after it has undone all escapes.
_LINKED_BY_GITHUB = re.compile(r"(@|#|GH-|:(?=\S)|www(?=\.))(?=\S)", re.IGNORECASE)
_PIPE = re.compile(r"(?<!\\)(\\*)\|")  # A backslash before it must not undo its escape.
_WORD_JOINER = "\u2060"


def text(words: str) -> str:
    """Prose that shows as it is written, on one line."""
    unlinked = _LINKED_BY_GITHUB.sub(rf"\1{_WORD_JOINER}", plain_line(words).strip())
    return _PUNCTUATION.sub(r"\\\g<0>", unlinked).translate(_ENTITIES)


def code(name: str) -> str:
    """A name as a code span, in which nothing is markup. Outside a table, prefer `text`."""
    name = _PIPE.sub(r"\1\1\\|", plain_line(name))
    fence = _fence(name, shortest=1)
    padding = " " if "`" in name or not name.strip() else ""
    return f"{fence}{padding}{name}{padding}{fence}"


def code_block(command: str) -> str:
    command = plain_line(command)
    fence = _fence(command, shortest=3)
    return f"{fence}sh\n{command}\n{fence}"


def link(label: str, url: str | None) -> str:
    """`label` is Markdown already. Only a web address makes it a link."""
    if not url or not url.lower().startswith(("https://", "http://")):
        return label
    return f"[{label}]({quote(url, safe=':/?#&=%+,;@', errors='replace')})"


def table_row(cells: Iterable[str]) -> str:
    """Each cell is Markdown already."""
    return f"| {' | '.join(cells)} |"


def _fence(content: str, shortest: int) -> str:
    longest = max(map(len, re.findall("`+", content)), default=0)
    return "`" * max(shortest, longest + 1)
