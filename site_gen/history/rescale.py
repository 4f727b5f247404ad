"""Keeping a series in its first unit, as github-action-benchmark does for its own page."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from site_gen.javascript import spell_number
from site_gen.model import Measurement

_LADDERS = (
    ("s", "ms", "us", "ns"),
    ("s/iter", "ms/iter", "us/iter", "ns/iter"),
    ("ops/ns", "ops/us", "ops/ms", "ops/s"),
)
_RUNGS = {unit: (ladder, rung) for ladder in _LADDERS for rung, unit in enumerate(ladder)}
_PLAIN_RANGE = re.compile(r"(±|\+-)(\s*)(\d+\.?\d*(?:e[-+]?\d+)?)")


def first_units(baseline: Iterable[Measurement]) -> dict[str, str]:
    units: dict[str, str] = {}
    for earlier in baseline:
        units.setdefault(earlier.name, earlier.unit)
    return units


def rescaled(measurements: Iterable[Measurement], units: dict[str, str]) -> tuple[Measurement, ...]:
    return tuple(_rescale(new, units.get(new.name, new.unit)) for new in measurements)


def _rescale(measurement: Measurement, unit: str) -> Measurement:
    old, new = (_RUNGS.get(text.lower().replace("µ", "u")) for text in (unit, measurement.unit))
    if not (old and new and measurement.value) or old[0] != new[0] or unit == measurement.unit:
        return measurement
    factor = 1000.0 ** (old[1] - new[1])
    spread, details = measurement.range, measurement.details
    if plain := _PLAIN_RANGE.fullmatch(spread or ""):
        spread = plain[1] + plain[2] + spell_number(float(plain[3]) * factor)
    if details and {details.median, details.minimum, details.spread, details.resolution} != {None}:
        details = replace(details, unit=details.unit or measurement.unit)
    return replace(
        measurement, value=measurement.value * factor, unit=unit, range=spread, details=details
    )
