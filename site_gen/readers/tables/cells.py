"""What one cell of a table holds: a figure, a failure, nothing, or a parameter's value."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from site_gen.errors import BenchtrailError
from site_gen.javascript import spell_number
from site_gen.readers.numbers import last_digit

_DIGITS = r"[-+]?[.,]?\d(?:[\d.,]|['\u2019 \u202f\xa0](?=\d{3}))*+(?:[eE][-+]?\d{1,3})?+"
_UNIT = r"[^\W\d_][\w/]*+|[%×]"
_FIGURE = re.compile(
    rf"[~≈]?(?P<value>{_DIGITS}) ?(?P<unit>{_UNIT})?"
    rf"(?: *+\(?(?:±|\+/?-) *+(?P<spread>{_DIGITS}) ?(?P<spread_unit>{_UNIT})?\)?)?"
    r"(?: *+\([-+~]?\d[^()]*+\))?[ *†‡🏆🥇✅⭐🚀🔥]*+"  # As people add a ratio or a mark to it.
)
_SIMPLE = re.compile(r"[0-9]{1,20}(?:\.([0-9]{1,20}))?")
"""Nearly every cell is such a number, which is read several times as fast."""
_STEPS = [float(f"1e-{decimals}") for decimals in range(21)]
_BARE = re.compile(_DIGITS)
_NO_VALUE = re.compile(r"(?i)[-–—?]*+|#?n/?a|none|null|skip(?:ped)?|unsupported|not.supported")
_GROUP_MARKS = str.maketrans("", "", "'\u2019 \u202f\xa0")
_WITH_POINT = re.compile(r"[-+]?(?:[1-9]\d{0,2}(?:,\d{3})++|\d*+)(?:\.\d*+)?(?:[eE][-+]?\d++)?")
_SWAPPED_MARKS = str.maketrans(".,", ",.")
_PLAIN = re.compile(r"[-+]?(?:0|[1-9]\d{0,14})(?:\.\d++)?(?:[eE][-+]\d\d?)?")


class Figure(NamedTuple):
    value: float
    step: float
    """Of its last digit."""
    unit: str = ""
    spread: float | None = None
    spread_unit: str = ""


def is_blank(cell: str) -> bool:
    """Whether it says that nothing was measured, as opposed to a failure."""
    return bool(_NO_VALUE.fullmatch(cell))


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell))


def unit_in(cell: str) -> str:
    match = _FIGURE.fullmatch(cell)
    return (match["unit"] or "") if match else ""


class Notation(NamedTuple):
    """How one table writes its numbers."""

    decimal_comma: bool = False

    def figure(self, cell: str) -> Figure | None:
        """None for a cell that is no number, such as `OOM` or `nan`."""
        if not self.decimal_comma and (simple := _SIMPLE.fullmatch(cell)):
            return Figure(float(cell), _STEPS[len(simple[1] or "")])
        match = _FIGURE.fullmatch(cell)
        digits = self._with_point(match["value"]) if match else None
        if not (match and digits and math.isfinite(value := float(digits))):
            return None
        spread = self._with_point(match["spread"]) if match["spread"] else None
        return Figure(
            value,
            last_digit(digits),
            match["unit"] or "",
            float(spread) if spread else None,
            match["spread_unit"] or "",
        )

    def parameter(self, cell: str) -> str:
        """One spelling for `256`, `256.000000` and `256,0`, and one for `True` and `TRUE`."""
        if cell.lower() in ("true", "false"):
            return cell.lower()
        digits = self._with_point(cell) if _BARE.fullmatch(cell) else None
        return spell_number(float(digits)) if digits and _PLAIN.fullmatch(digits) else cell

    def _with_point(self, figure: str) -> str | None:
        figure = figure.translate(_GROUP_MARKS)
        figure = figure.translate(_SWAPPED_MARKS) if self.decimal_comma else figure
        return figure.replace(",", "") if _WITH_POINT.fullmatch(figure) else None


_POINT, _COMMA = Notation(), Notation(decimal_comma=True)


def notation_of(
    source: str, cells: Iterable[tuple[int, str]], *, delimiter: str, usual: Notation | None = None
) -> Notation:
    """Tell the decimal mark from a table's results, each given with its line.

    `1,250` alone could be either, and is refused unless the writer has a `usual` notation.
    """
    cells = list(cells)
    if delimiter == "," and not any("," in cell for _, cell in cells):
        return _POINT
    shown: dict[Notation, tuple[int, str]] = {}
    either: dict[str, tuple[int, str]] = {}
    has_whole = False
    for line, cell in cells:
        if "," not in cell and _POINT in shown:
            continue
        if not (match := _FIGURE.fullmatch(cell)):
            continue
        figure = match["value"]
        fitting = [notation for notation in (_POINT, _COMMA) if notation.figure(figure)]
        if len(fitting) == 1:
            shown.setdefault(fitting[0], (line, figure))
        elif fitting and ("," in figure or "." in figure):
            either.setdefault("," if "," in figure else ".", (line, figure))
        else:
            has_whole = True
    if len(shown) > 1:
        (line, figure), (other_line, other) = shown[_COMMA], shown[_POINT]
        raise BenchtrailError(
            f"{source}:{line}: {figure!r} has a decimal comma, but {other!r} on line "
            f"{other_line} has a decimal point",
            hint="Write all decimals with a point, and no marks between thousands.",
        )
    if shown or usual:
        return next(iter(shown), usual) or _POINT
    # Among whole numbers and semicolons, `1.250` may be how a spreadsheet writes 1250.
    doubtful = either.get(",") or (either.get(".") if has_whole and delimiter == ";" else None)
    if doubtful:
        raise BenchtrailError(
            f"{source}:{doubtful[0]}: {doubtful[1]!r} is ambiguous, as nothing shows whether it "
            "has a decimal mark or a thousands separator",
            hint="Save the table with decimal points, and no marks between thousands.",
        )
    return _POINT
