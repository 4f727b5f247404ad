"""The benchmark tables of Catch2's console reporter, versions 2 and 3."""

import re
from collections.abc import Iterator

from site_gen.readers.collector import Collector, plus_or_minus, statistics
from site_gen.readers.numbers import FIGURE
from site_gen.readers.source import Line, ResultsFile

_SECONDS = {"ns": 1e-9, "us": 1e-6, "ms": 1e-3, "s": 1.0, "m": 60.0}
_DURATION = rf"({FIGURE}) ({'|'.join(_SECONDS)})"
_HEADER = re.compile(r"benchmark name ++samples ++iterations ++(estimated|est run time|mean)")
_COLUMNS = re.compile(rf"(?<!\S)(\d[\d,]*+) ++(\d[\d,]*+) ++{_DURATION}$")
_ESTIMATE = re.compile(r" ++".join([_DURATION] * 3))
_FAILED = "Benchmark failed"


def read(file: ResultsFile, found: Collector) -> None:
    lines = file.lines()
    header = None
    wrapped: list[str] = []  # A long name takes several lines, and the columns follow the last.
    for line in lines:
        if opening := _HEADER.search(line.text):
            header = opening
            next((line for line in lines if _is_rule(line)), None)
        elif header is None or _is_rule(line):
            header = None
        elif columns := _COLUMNS.search(line.text):
            name = _unwrap([*wrapped, line.text[: columns.start()].strip()])
            if header[1] == "mean":  # With --benchmark-no-analysis.
                found.add(name, *_duration(columns, line, 3), extra=_extra(columns))
            else:
                _add_analysed(name, columns, lines, found)
        elif _FAILED in line.text:
            found.add_gap(_unwrap([*wrapped, line.text.partition(_FAILED)[0].strip()]))
        elif line.text and not line.indent:
            wrapped.append(line.text)
            continue
        wrapped = []


def _add_analysed(
    name: str, columns: re.Match[str], lines: Iterator[Line], found: Collector
) -> None:
    mean = _estimate(lines)
    deviation = _estimate(lines) if mean else None
    if not (mean and deviation):
        found.add_gap(name)
        return
    (value, unit), (spread, spread_unit) = mean, deviation
    details = statistics(deviation=spread * _SECONDS[spread_unit] / _SECONDS[unit])
    found.add(
        name,
        value,
        unit,
        range=plus_or_minus(details.spread),
        extra=_extra(columns),
        details=details,
    )


def _estimate(lines: Iterator[Line]) -> tuple[float, str] | None:
    line = next((line for line in lines if line.text), None)
    match = _ESTIMATE.fullmatch(line.text) if line else None
    return _duration(match, line, 1) if line and match else None


def _duration(match: re.Match[str], line: Line, group: int) -> tuple[float, str]:
    value, unit = line.number(match[group]), match[group + 1]
    return (value * _SECONDS[unit], "s") if unit == "m" else (value, unit)


def _extra(columns: re.Match[str]) -> str:
    return f"{columns[1]} samples\n{columns[2]} iterations".replace(",", "")


def _unwrap(parts: list[str]) -> str:
    """Catch2 breaks a name at a blank or a sign, or else with a hyphen of its own."""
    *broken, last = parts
    return "".join(map(_rejoined, broken, parts[1:])) + last if last else " ".join(broken)


def _rejoined(part: str, following: str) -> str:
    if part.endswith("-") and " " not in part:
        return part.removesuffix("-")
    within_word = part.endswith(("/", "\\", "-", "::", "<")) or following.startswith((":", "<"))
    return part if within_word else f"{part} "


def _is_rule(line: Line) -> bool:
    return line.text.startswith(("-----", "====="))
