"""Sorting the measurements of run after run by benchmark and metric."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from operator import attrgetter

import msgspec
import numpy as np
from msgspec import Raw

from site_gen.metrics import Work
from site_gen.model import HOST_METHOD, Declared, Details, Measurement
from site_gen.readers.quirks import MAIN, Row
from site_gen.readers.registry import traits
from site_gen.series.identity import Naming
from site_gen.series.model import Floats
from site_gen.series.points import Numbers
from site_gen.series.runs import Run, changed_keys
from site_gen.series.spec import further_method
from site_gen.units import parse_unit

UNKNOWN_DOUBT = 1.0
"""The share that a doubt of unknown size could explain. A second process on a GPU halves speed."""

_POWER_CAP = "the GPU was throttled (power cap)"
_POWER_CAP_DOUBT = 0.25  # Where the clock was not stored. An H100's fell by up to 18% under it.

_FEWEST_AT_ONCE = 20  # Measurements. For fewer, NumPy's calls cost more than a loop.
_UNDECLARED = Declared()
_NO_DETAILS = Details()
_PYTEST_PREFIX = "stddev: "
_RANGE = re.compile(r"(?:±|\+/?-|stddev:)?\s*(\d[\d,]*\.?\d*(?:[eE][-+]?\d+)?)\s*(%?)")


@dataclass(slots=True)
class Found:
    """What the runs hold of one benchmark, apart from its numbers. Most is by run."""

    series: dict[str, int] = field(default_factory=dict)
    """The number of each metric's series."""
    details: Details = _NO_DETAILS
    doubts: dict[int, tuple[str, ...]] = field(default_factory=dict)
    doubt_margins: dict[int, float] = field(default_factory=dict)
    works: dict[int, Work] = field(default_factory=dict)
    notes: dict[int, dict[str, str]] = field(default_factory=dict)
    profiles: dict[int, Raw] = field(default_factory=dict)
    environments: dict[int, dict[str, str]] = field(default_factory=dict)

    def describe(self, run: int, details: Details) -> None:
        """Keep what the details of its main metric say."""
        if details.work:
            latest = next(reversed(self.works.values()), None)
            self.works[run] = latest if latest == details.work and latest else details.work
        if details.notes:
            self.notes[run] = details.notes
        if details.profile:
            self.profiles[run] = details.profile
        self.details = details

    def doubt(self, run: int, details: Details) -> None:
        self.doubts[run] = tuple(dict.fromkeys(self.doubts.get(run, ()) + details.doubts))
        margin = details.doubt_margin
        if margin is None:
            margin = _POWER_CAP_DOUBT if details.doubts == (_POWER_CAP,) else UNKNOWN_DOUBT
        self.doubt_margins[run] = max(margin, self.doubt_margins.get(run, 0.0))


class Gatherer:
    """Reads runs in order, into one table of numbers and what else is known of each benchmark."""

    def __init__(self, naming: Naming) -> None:
        self._naming = naming
        self.numbers = Numbers()
        self.found: dict[str, Found] = defaultdict(Found)
        self.failures: dict[str, dict[int, str]] = defaultdict(dict)
        self.mixed_tools: set[str] = set()
        """Those of which an entry holds units that point both ways."""
        self.series_count = 0
        self.uncharted = 0
        self._last_plain: tuple[object, Floats] = (None, np.empty(0))
        """The names of the last plain entry and their series. The next mostly has the same."""

    def read(self, position: int, run: Run) -> None:
        noted = run.environment
        disagree = any(changed_keys(noted, entry.environment) for entry in run.entries)
        for entry in run.entries:
            rows = self._naming.measurements(entry)
            units = {each.unit for _, _, each in rows}
            if disagree or len(units) > 1 or not self._read_plain(position, rows, entry.tool):
                self._read_each(position, rows, entry.tool, entry.environment if disagree else None)
            if {"lower", "higher"} <= {parse_unit(unit).better for unit in units}:
                self.mixed_tools.add(entry.tool)
            for benchmark, reason in self._naming.failures(entry).items():
                self.failures[benchmark][position] = reason

    def _read_plain(self, run: int, rows: list[Row], tool: str) -> bool:
        """Read an entry of one unit at once, if it is only names and numbers, as imports are."""
        if len(rows) < _FEWEST_AT_ONCE:
            return False
        benchmarks, metrics, measurements = zip(*rows, strict=True)
        values = np.array([each.value for each in measurements], float)  # None becomes NaN.
        has_details = any(map(attrgetter("details"), measurements))
        if has_details or not all(benchmarks) or not np.isfinite(values).all():
            return False
        if self._last_plain[0] != (benchmarks, metrics):
            series = [self._series(self.found[name], metric) for name, metric, _ in rows]
            self._last_plain = (benchmarks, metrics), np.array(series, float)
        unit = measurements[0].unit
        spreads = _spreads(measurements, values) if traits(tool).range_is_spread else math.nan
        kind = self._kind(unit, unit, HOST_METHOD, tool)
        self.numbers.add_all(self._last_plain[1], run, kind, values, spreads)
        return True

    def _read_each(
        self, run: int, rows: list[Row], tool: str, environment: dict[str, str] | None
    ) -> None:
        add_row = self.numbers.rows.fromlist
        has_spread = traits(tool).range_is_spread
        plain_kinds: dict[str, int] = {}
        for benchmark, metric, measurement in rows:
            value, unit, details = measurement.value, measurement.unit, measurement.details
            if not benchmark or value is None or not math.isfinite(value):
                self.uncharted += 1
                continue
            found = self.found[benchmark]
            if environment is not None:
                found.environments[run] = environment
            if (series := found.series.get(metric)) is None:
                series = self._series(found, metric)
            if (kind := plain_kinds.get(unit)) is None:
                kind = plain_kinds[unit] = self._kind(unit, unit, HOST_METHOD, tool)
            if details and details.spread is not None:
                spread = details.spread
            else:
                spread = _spread_in_range(measurement, value) if has_spread else math.nan
            if details is None:
                add_row([series, run, kind, value, spread])
                continue
            kind = self._kind(
                unit,
                details.unit or unit,
                details.method or HOST_METHOD,
                tool,
                details.main or _UNDECLARED,
                details.version,
                details.resolution or 0.0,
            )
            self._add_details(found, [series, run, kind, value, spread], run, details)
            if metric == MAIN:
                found.describe(run, details)

    def _add_details(self, found: Found, row: list[float], run: int, details: Details) -> None:
        median = math.nan if details.median is None else details.median
        self.numbers.add(row, median, math.nan if details.minimum is None else details.minimum)
        for name, further in details.metrics.items():
            unit, declared = further.unit, details.declared.get(name, _UNDECLARED)
            method = further_method(name, unit, declared, details.method or HOST_METHOD)
            kind = self._kind(unit, unit, method, "", declared, details.version)
            row = [self._series(found, name), run, kind, further.value, math.nan]
            self.numbers.add(row, further.value, math.nan)
        if details.doubts:
            found.doubt(run, details)

    def _series(self, found: Found, metric: str) -> int:
        if metric not in found.series:
            found.series[metric] = self.series_count
            self.series_count += 1
        return found.series[metric]

    def _kind(self, *fields: object) -> int:
        return self.numbers.kinds.setdefault(fields, len(self.numbers.kinds))


def _spreads(measurements: Sequence[Measurement], values: Floats) -> Floats:
    """`_spread_in_range` of each, without a call for each where all are in pytest's form."""
    texts = ",".join([each.range or "" for each in measurements])
    if texts.count(_PYTEST_PREFIX) == texts.count(",") + 1 == len(measurements):
        with suppress(msgspec.DecodeError):  # Five times as fast as `float`.
            numbers = f"[{texts.replace(_PYTEST_PREFIX, '')}]"
            seconds = np.array(msgspec.json.decode(numbers, type=list[float]))
            return np.where((seconds >= 0) & (values != 0), seconds, np.nan)
    return np.array(list(map(_spread_in_range, measurements, values.tolist())))


def _spread_in_range(measurement: Measurement, value: float) -> float:
    """The spread in the measurement's unit (seconds for `iter/sec`), or NaN if it gives none."""
    text = measurement.range
    if not text or not value:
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
