"""Taking secrets, hosts and local paths out of texts that are stored, and so often published."""

import re
import zlib
from functools import lru_cache

HIDDEN = "…"

_SECRET_WORD = r"token|secret|passw(?:or)?d|passphrase|credentials?|(?:api|access|secret)[-_]?key"
_SECRET_NAME = re.compile(rf"(?i)(?:{_SECRET_WORD})$")
_VALUE = r"""(?:"[^"]*+"|'[^']*+'|[^\s"'&;]++)"""
_SECRET = re.compile(
    rf"(?i)((?:{_SECRET_WORD}|[?&](?:key|sig|signature))(?:=|: ?)"
    rf"|(?<!\S)--[\w-]{{0,20}}(?:{_SECRET_WORD}) "
    r"|\bbearer |authorization: (?!bearer )(?:basic |token )?"
    r"|(?<!\S)(?:-u|--user) (?=[^\s:/]++:[^\s:]))"
    rf"(?!\d{{1,6}}(?![^\s,\]])){_VALUE}"  # A small number is a count, as in `num_token=8`.
    r"|(?-i:\b(?:gh[pousr]_|github_pat_|glpat-|hf_|sk-|AKIA)(?=[\w-]{0,40}[A-Z\d])[\w-]{16,}+)"
)
_USER_IN_URL = re.compile(r"(?<=://)[^/\s]*@")
_HOST = re.compile(
    rf"(?<=://)(?!localhost\b|127\.0\.0\.1\b|{HIDDEN})[^/\s\"']++"
    r"|(?<![^\s=\"'])[A-Za-z_][\w.-]*+@[A-Za-z][\w.-]++"
)
_PART = r"[^/\\\s\"':;,=()\[\]]++"
_FOLDER = re.compile(
    rf"(?<![^\s\"'=:,(<>])(?:[A-Za-z]:(?=[/\\]))?"
    rf"(?:[/\\](?:home|Users)[/\\]{_PART}(?![/\\])"
    rf"|(?!/(?:usr|s?bin|dev|proc|sys|etc)/)(?:[/\\]{_PART}(?=[/\\]))++)"
)


@lru_cache(maxsize=4096)
def redacted(text: str, *, distinct: bool = False) -> str:
    """The text with `…` for secrets, hosts and the folders of absolute paths.

    With `distinct`, a short hash follows each host and folder, so that names which differ only
    there stay apart. A secret leaves no hash, since it could be guessed from one.
    """

    def hide(match: re.Match[str]) -> str:
        return HIDDEN + (short_hash(match[0]) if distinct else "")

    text = _SECRET.sub(lambda match: (match[1] or "") + HIDDEN, _USER_IN_URL.sub("", text))
    return _FOLDER.sub(hide, _HOST.sub(hide, text))


def names_a_secret(label: str) -> bool:
    """Whether a parameter or column of this name, such as `hf_token`, holds a secret."""
    return bool(_SECRET_NAME.search(label))


def short_hash(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"
