"""Which benchmark and metric a stored measurement belongs to."""

import math
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator

from msgspec.structs import replace

from site_gen.model import Entry, Measurement
from site_gen.settings import Settings
from site_gen.units import main_metric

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
        aliased = bool(self._settings.aliases)
        measurements = list(entry.measurements)
        stored_metrics = _stored_metrics(entry.tool, measurements)
        for measurement in measurements:
            benchmark, metric = stored_metrics.get(measurement.name) or (measurement.name, MAIN)
            if measurement.details and measurement.details.variant:
                benchmark = f"{benchmark} [{measurement.details.variant}]"
            elif benchmark in told_apart and measurement.extra:
                benchmark = f"{benchmark} [{measurement.extra}]"
            if aliased:
                benchmark = self._settings.current_name(benchmark)
            if metric == "cv":  # A share, which github-action-benchmark gives the unit of the time.
                measurement = replace(measurement, unit="")
            elif entry.tool == "go" and len(words := measurement.unit.split(maxsplit=1)) > 1:
                measurement = replace(
                    measurement, unit=words[0]
                )  # The line's other metrics follow.
            yield benchmark, metric, measurement


def benchmark_names(entry: Entry) -> set[str]:
    """The entry's benchmarks, before any alias."""
    return {benchmark for benchmark, _, _ in Naming((), Settings()).measurements(entry)}


def main_metric_name(dimension: str, further: Container[str]) -> str:
    """A counter of the user's own may have taken the usual name."""
    name = main_metric(dimension)
    return f"main {name}" if name in further else name


def has_number(measurement: Measurement) -> bool:
    return measurement.value is not None and math.isfinite(measurement.value)


def _stored_metrics(tool: str, measurements: list[Measurement]) -> dict[str, tuple[str, str]]:
    """The benchmark and metric of each name that github-action-benchmark made up from the two."""
    if tool not in _METRICS_IN_NAMES:
        return {}
    stored_metrics = _METRICS_IN_NAMES[tool](measurements)
    with_main = {measurement.name for measurement in measurements}
    for name, (benchmark, _) in stored_metrics.items():
        if benchmark not in with_main:  # With no bench under its bare name, the first stands in.
            with_main.add(benchmark)
            stored_metrics[name] = (benchmark, MAIN)
    return stored_metrics


def _go_metrics(measurements: list[Measurement]) -> dict[str, tuple[str, str]]:
    return {
        each.name: (each.name.rpartition(" - ")[0], each.unit)
        for each in measurements
        if each.name.endswith(f" - {each.unit}")
    }


def _aggregates(measurements: list[Measurement]) -> dict[str, tuple[str, str]]:
    """Google Benchmark's rows that sum up a benchmark's repetitions."""
    names = {measurement.name for measurement in measurements}
    repeated = (name.removesuffix("_stddev") for name in names if name.endswith("_stddev"))
    return {
        f"{benchmark}_{metric}": (benchmark, metric)
        for benchmark in repeated
        if f"{benchmark}_mean" in names
        for metric in AGGREGATES
    }


_METRICS_IN_NAMES = {"go": _go_metrics, "googlecpp": _aggregates}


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
