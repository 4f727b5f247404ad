"""JSON as JavaScript spells it, so that github-action-benchmark would write the same bytes."""

import json
import math
import re
from collections.abc import Callable
from decimal import Decimal
from json.encoder import encode_basestring
from typing import Any

_PLAIN_FROM, _PLAIN_BELOW = 1e-6, 1e21
_HALF = rb"\\ud[%b][0-9a-f]{2}"
_SOUND_ESCAPE_OR_HALF = re.compile(
    rb"(\\\\|%b%b)|%b" % (_HALF % b"89ab", _HALF % b"c-f", _HALF % b"89a-f"), re.IGNORECASE
)


def without_lone_surrogates(data: bytes | memoryview) -> bytes:
    """JSON of the same length that msgspec takes. JavaScript writes half of a cut emoji."""
    return _SOUND_ESCAPE_OR_HALF.sub(lambda escape: escape[1] or rb"\ufffd", data)


def spell_number(value: float) -> str:
    """What JavaScript's `String(value)` gives for a finite number."""
    if value == 0:
        return "0"
    shortest = repr(float(value))
    if "e" not in shortest:  # Python and JavaScript then agree, but for a whole number's `.0`.
        return shortest.removesuffix(".0")
    if value > 0 and shortest.endswith(("e-05", "e-06")):  # Microseconds, and so very common.
        return "0." + "0" * (int(shortest[-1]) - 1) + shortest[:-4].replace(".", "")
    return format(
        Decimal(shortest).normalize(), "f" if _PLAIN_FROM <= abs(value) < _PLAIN_BELOW else "e"
    )


class Verbatim(str):
    """JSON text that `stringify` passes through."""


def stringify(value: object, depth: int | None = None) -> str:
    """`JSON.stringify`: on one line, or indented by two spaces as if nested `depth` deep."""
    if spell := _SCALARS.get(type(value)):  # Most values, and far quicker than `match`.
        return spell(value)
    inner = None if depth is None else depth + 1
    match value:
        case float():
            return _spell_float(value)
        case dict():
            colon = ":" if depth is None else ": "
            members = [
                encode_basestring(str(k)) + colon + stringify(v, inner) for k, v in value.items()
            ]
            return _enclose("{", members, "}", depth)
        case list() | tuple():
            return _enclose("[", [stringify(item, inner) for item in value], "]", depth)
        case _:
            return _encode(value)


def _spell_float(value: float) -> str:
    return spell_number(value) if math.isfinite(value) else "null"


_encode = json.JSONEncoder(ensure_ascii=False).encode
_SCALARS: dict[type, Callable[[Any], str]] = {
    str: encode_basestring,
    float: _spell_float,
    int: str,
    Verbatim: str,
}


def _enclose(opening: str, parts: list[str], closing: str, depth: int | None) -> str:
    if depth is None or not parts:
        return opening + ",".join(parts) + closing
    margin = "\n" + "  " * depth
    return f"{opening}{margin}  " + f",{margin}  ".join(parts) + margin + closing
