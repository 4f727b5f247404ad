"""Which benchmark and metric a stored measurement belongs to."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from site_gen.model import Entry, Measurement
from site_gen.settings import Settings

MAIN = ""
"""The main metric, until its unit gives it a name."""

AGGREGATES = ("mean", "median", "stddev", "cv", "min", "max")
CUSTOM_TOOLS = ("customSmallerIsBetter", "customBiggerIsBetter")


class Naming:
    """Finds metrics stored as benchmarks, tells apart what shares a name, and applies aliases."""

    def __init__(self, entries: Iterable[Entry], settings: Settings) -> None:
        self._settings = settings
        self._told_apart = _names_told_apart_by_extra(entries)

    def measurements(self, entry: Entry) -> Iterator[tuple[str, str, Measurement]]:
        """Each measurement, with its benchmark and its metric."""
        told_apart = self._told_apart if entry.tool in CUSTOM_TOOLS else ()
        from_go, aliased = entry.tool == "go", bool(self._settings.aliases)
        measurements = list(entry.measurements)
        aggregates = _aggregates(measurements) if entry.tool == "googlecpp" else {}
        for measurement in measurements:
            benchmark, metric = measurement.name, MAIN
            if from_go and benchmark.endswith(f" - {measurement.unit}"):
                benchmark, metric = benchmark.rpartition(" - ")[0], measurement.unit
            elif benchmark in aggregates:
                benchmark, metric = aggregates[benchmark]
            elif measurement.details and measurement.details.variant:
                benchmark = f"{benchmark} [{measurement.details.variant}]"
            elif benchmark in told_apart and measurement.extra:
                benchmark = f"{benchmark} [{measurement.extra}]"
            if aliased:
                benchmark = self._settings.current_name(benchmark)
            yield benchmark, metric, measurement


def has_number(measurement: Measurement) -> bool:
    return measurement.value is not None and math.isfinite(measurement.value)


def _aggregates(measurements: list[Measurement]) -> dict[str, tuple[str, str]]:
    """Google Benchmark's rows that sum up a benchmark's repetitions, as metrics of it."""
    names = {measurement.name for measurement in measurements}
    repeated = (name.removesuffix("_stddev") for name in names if name.endswith("_stddev"))
    return {
        f"{benchmark}_{metric}": (benchmark, metric)
        for benchmark in repeated
        if f"{benchmark}_mean" in names
        for metric in AGGREGATES
    }


def _names_told_apart_by_extra(entries: Iterable[Entry]) -> set[str]:
    """Names that repeat within an entry, with texts that are labels: most of them recur."""
    sightings: dict[str, Counter[str | None]] = defaultdict(Counter)
    for entry in entries:
        if entry.tool not in CUSTOM_TOOLS:
            continue
        pairs = {(measurement.name, measurement.extra) for measurement in entry.measurements}
        texts_per_name = Counter(name for name, _ in pairs)
        for name, text in pairs:
            if texts_per_name[name] > 1:
                sightings[name][text] += 1
    return {
        name
        for name, texts in sightings.items()
        if 2 * sum(count for count in texts.values() if count > 1) > texts.total()
    }
