"""The free text of a stored `range`, read as a spread."""

import math
import re

from site_gen.model import Measurement
from site_gen.units import parse_unit

_PYTEST_PREFIX = "stddev: "
_RANGE = re.compile(r"(?:±|\+/?-|stddev:)?\s*(\d[\d,]*\.?\d*(?:[eE][-+]?\d+)?)\s*(%?)")


def spread_of(measurement: Measurement, tool: str) -> float:
    """The spread in the measurement's unit (seconds for `iter/sec`), or NaN if it gives none."""
    text, value = measurement.range, measurement.value
    # github-action-benchmark drops the unit of Catch2's deviation, so it could be any.
    if not text or not value or tool == "catch2":
        return math.nan
    if text.startswith(_PYTEST_PREFIX):  # Seconds already. By far the most common form.
        try:
            seconds = float(text[len(_PYTEST_PREFIX) :].replace(",", ""))
            return seconds if 0 <= seconds < math.inf else math.nan
        except ValueError:
            pass  # It may be a percentage.
    match = _RANGE.fullmatch(text.strip())
    if not match:
        return math.nan
    number = float(match[1].replace(",", ""))
    share = number / 100 if match[2] else number / abs(value)
    return share / abs(value) if parse_unit(measurement.unit).inverse else share * abs(value)
