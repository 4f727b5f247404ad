"""What a reader has found in one file so far, held to the limits."""

import math
import re
from datetime import datetime

from site_gen.model import Details, Measurement, Origin, Results
from site_gen.readers.limits import LONGEST_NAME, MOST_BENCHMARKS, MOST_VALUES, check_limit

_COMMIT_ID = re.compile(r"[0-9a-fA-F]{7,64}")
_LAST_SECOND = 2**33
_LONGEST_FACT = 200
_NO_DETAILS = Details()


class Collector:
    def __init__(self, source: str) -> None:
        self.source = source
        self.machine: str | None = None
        self.measurements: list[Measurement] = []
        self.gaps: dict[str, None] = {}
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
        )


def epoch_seconds(timestamp: object) -> float | None:
    try:
        return datetime.fromisoformat(str(timestamp)).timestamp()
    except (ValueError, OverflowError, OSError):
        return None
