"""Numbers as tools print them, and the units that their labels imply."""

import re

FIGURE = r"\d[\d,.]*+(?:[eE][-+]?\d++)?"
"""A pattern for what may be a number. `parse_number` decides."""

_FINEST_RESOLUTION = 0.002
"""As a share of the value. Every margin is wider."""
_LONGEST_EXPONENT, _LARGEST_POWER = 4, 300
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(?:,\d{3})++(?:\.\d*+)?")
_UNITS_BY_LABEL = [
    (re.compile(rf"(?:^|[^a-z])(?:{words})$"), unit)
    for words, unit in {
        "tflops|tflop[/_]s": "TFLOP/s",
        "gflops|gflop[/_]s": "GFLOP/s",
        "tops": "TOP/s",
        "gb[/_]s|gb_per_s(?:ec|econd)?": "GB/s",
        "mb[/_]s|mb_per_s(?:ec|econd)?": "MB/s",
        "bytes_per_s(?:ec|econd)?": "B/s",
        "per_s(?:ec|econd)?|throughput": "items/s",
        "speedup": "x",
        "bytes": "B",
        "mib": "MiB",
        "mb": "MB",
        "ns": "ns",
        "us": "us",
        "ms": "ms",
        "seconds": "s",
    }.items()
]


def parse_number(figure: str) -> float:
    """Commas may only separate thousands: `1,5` is refused, not read as 15."""
    try:
        return float(figure.replace(",", "") if _GROUPED.fullmatch(figure) else figure)
    except ValueError:
        raise ValueError(f"{figure[:40]!r} is not a number") from None


def last_digit(figure: str) -> float:
    """One step of a printed number's last digit: 0.01 for `3.25`, 100 for `1.2e3`."""
    digits, _, exponent = figure.lower().partition("e")
    power = int(exponent) if len(exponent) <= _LONGEST_EXPONENT and exponent else 0
    return float(f"1e{min(power - len(digits.partition('.')[2]), _LARGEST_POWER)}")


def resolution(value: float, step: float) -> float | None:
    """The step of the last printed digit, or None if it is too fine to bear on any verdict."""
    return step if step > abs(value) * _FINEST_RESOLUTION else None


def unit_in_label(label: str) -> str:
    """The unit of a counter named like `peak_bytes` or `tflops`, else none."""
    label = label[-40:].lower()
    return next((unit for pattern, unit in _UNITS_BY_LABEL if pattern.search(label)), "")
