"""Making `Details` small, steady and finite, since they are stored for good."""

import math
import re
from collections.abc import Mapping, Sequence

from site_gen.javascript import spell_number
from site_gen.model import Details, Parameter, Quantity
from site_gen.readers.numbers import unit_in_label

ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")
"""Python prints it in the name of many an object, and it differs from run to run."""

_IQR_PER_DEVIATION = 1.349
_LONGEST_TEXT = 100
_MOST_KEYS = 64
_EXACT_BELOW = 2**53
_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,14})(\.\d{0,14}[1-9])?", re.ASCII)


def rounded(value: object) -> float | None:
    """Six significant digits, or all of a count. None for what is not a finite number."""
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e300:
        return None
    return float(value if value == int(value) and abs(value) < _EXACT_BELOW else f"{value:.6g}")


def plus_or_minus(deviation: float | None) -> str | None:
    """A `range`, for the action's own page."""
    spread = rounded(deviation)
    return None if spread is None else f"± {spell_number(spread)}"


def statistics(
    *,
    median: float | None = None,
    minimum: float | None = None,
    deviation: float | None = None,
    quartiles: tuple[float | None, float | None] = (None, None),
    samples: float | None = None,
) -> Details:
    first, third = quartiles
    # A coarse clock gives equal quartiles though the samples differ.
    if first is not None and third is not None and third > first:
        deviation = (third - first) / _IQR_PER_DEVIATION
    return Details(
        rounded(median),
        rounded(minimum),
        rounded(deviation),
        samples=int(samples) if samples and 0 < samples < _EXACT_BELOW else None,
    )


def statistics_of(samples: Sequence[float | None]) -> Details:
    ordered = sorted(finite(samples))
    if not ordered:
        return Details()
    return statistics(
        median=_quantile(ordered, 0.5),
        minimum=ordered[0],
        quartiles=(_quantile(ordered, 0.25), _quantile(ordered, 0.75)),
        samples=len(ordered),
    )


def finite(samples: Sequence[float | None]) -> list[float]:
    return [sample for sample in samples if sample is not None and math.isfinite(sample)]


def _quantile(ordered: Sequence[float], share: float) -> float:
    position = share * (len(ordered) - 1)
    below, above = ordered[math.floor(position)], ordered[math.ceil(position)]
    return below + (above - below) * (position % 1)


def metrics(readings: Mapping[str, tuple[object, str]]) -> dict[str, Quantity]:
    """The readings that are numbers, each given as a value and its unit."""
    kept = [
        (name, Quantity(number, unit))
        for name, (value, unit) in readings.items()
        if (number := rounded(value)) is not None and 0 < len(name) <= _LONGEST_TEXT >= len(unit)
    ]
    return dict(kept[:_MOST_KEYS])


def counters(values: Mapping[str, object]) -> dict[str, tuple[object, str]]:
    """Readings of users' own, whose units only their names can tell."""
    return {name: (value, unit_in_label(name)) for name, value in values.items()}


def parameters(values: Mapping[str, object]) -> dict[str, Parameter]:
    kept = [
        (name, scalar)
        for name, value in values.items()
        if (scalar := as_parameter(value)) is not None and len(name) <= _LONGEST_TEXT
    ]
    return dict(kept[:_MOST_KEYS])


def as_parameter(value: object) -> Parameter | None:
    """The value if it is small and steady. A text that spells a number becomes that number."""
    match value:
        case str() if number := _PLAIN_NUMBER.fullmatch(value):
            return float(value) if number[1] else int(value)
        case str() if len(value) <= _LONGEST_TEXT and not ADDRESS.search(value):
            return value
        case int() | float() if abs(value) < _EXACT_BELOW:
            return value
        case [*sizes] if sizes and all(type(size) is int for size in sizes):
            return as_parameter("×".join(map(str, sizes)))
    return None
