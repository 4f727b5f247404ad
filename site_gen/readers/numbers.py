"""Numbers as tools print them, and the units that their labels imply."""

import re

FIGURE = r"\d[\d,.]*+(?:[eE][-+]?\d++)?"
"""A pattern for what may be a number. `parse_number` decides."""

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


def unit_in_label(label: str) -> str:
    """The unit of a counter named like `peak_bytes` or `tflops`, else none."""
    label = label[-40:].lower()
    return next((unit for pattern, unit in _UNITS_BY_LABEL if pattern.search(label)), "")
