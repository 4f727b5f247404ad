"""What a reader has found in one file so far, held to the limits."""

import math
import re
from collections.abc import Mapping, Sequence
from datetime import datetime

from site_gen.javascript import spell_number
from site_gen.model import Details, Measurement, Origin, Parameter, Quantity, Results
from site_gen.readers.limits import LONGEST_NAME, MOST_BENCHMARKS, MOST_VALUES, check_limit
from site_gen.readers.numbers import unit_in_label

_COMMIT_ID = re.compile(r"[0-9a-fA-F]{7,64}")
_LAST_SECOND = 2**33
_LONGEST_FACT = 200
_LONGEST_REASON = 300
_NO_DETAILS = Details()


class Collector:
    def __init__(self, source: str) -> None:
        self.source = source
        self.machine: str | None = None
        self.measurements: list[Measurement] = []
        self.gaps: dict[str, None] = {}
        self.failed: dict[str, str] = {}
        self.partial = False
        self._environment: dict[str, str] = {}
        self._origin = Origin()
        self._benchmarks: set[str] = set()
        self._values = 0

    def add(
        self,
        name: str,
        value: float | None,
        unit: str,
        *,
        range: str | None = None,
        extra: str | None = None,
        details: Details | None = None,
        part_of: str | None = None,
    ) -> None:
        """Add a measurement, or a gap if it has no finite value.

        `part_of` names its benchmark where that is stored under several names.
        """
        self._benchmarks.add(part_of or name)
        self._values += 1
        check_limit(self.source, len(self._benchmarks), MOST_BENCHMARKS, "benchmarks")
        check_limit(self.source, self._values, MOST_VALUES, "values")
        check_limit(self.source, max(len(name), len(unit)), LONGEST_NAME, "characters in a name")
        if value is None or not math.isfinite(value):
            self.gaps[name] = None
        else:
            details = None if details == _NO_DETAILS else details
            self.measurements.append(Measurement(name, value, unit, range, extra, details))

    def add_gap(self, name: str) -> None:
        self.add(name, None, "")

    def add_failure(self, name: str, reason: str = "") -> None:
        """Add a gap for a benchmark that failed, as opposed to one that was skipped."""
        self.add_gap(name)
        self.failed[name] = " ".join(reason[:_LONGEST_REASON].split())

    def note(self, /, **facts: object) -> None:
        """Add to the environment those facts that are known."""
        for key, fact in facts.items():
            if isinstance(fact, str) and fact.strip() not in ("", "unknown"):
                self._environment[key[:_LONGEST_FACT]] = " ".join(fact[:_LONGEST_FACT].split())

    def runs_on(self, gpu: object) -> None:
        """Note the GPU model, which is then the machine too."""
        self.note(gpu=gpu)
        self.machine = self._environment.get("gpu")

    def measured_at(
        self,
        commit: object,
        committed: float | None = None,
        branch: str | None = None,
        dirty: bool | None = None,
    ) -> None:
        """Note the origin, unless a word such as `unknown` stands in for the commit."""
        if isinstance(commit, str) and _COMMIT_ID.fullmatch(commit):
            when = int(committed) if committed and 0 < committed < _LAST_SECOND else None
            self._origin = Origin(commit.lower(), when, branch, dirty)

    def results(self, tool: str) -> Results:
        return Results(
            self.source,
            tool,
            tuple(self.measurements),
            (self.machine or "").strip()[:_LONGEST_FACT] or None,
            self._environment,
            self._origin,
            tuple(self.gaps),
            self.failed,
            self.partial,
        )


def epoch_seconds(timestamp: object) -> float | None:
    try:
        return datetime.fromisoformat(str(timestamp)).timestamp()
    except (ValueError, OverflowError, OSError):
        return None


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
