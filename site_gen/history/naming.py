"""Which benchmark and metric a stored measurement belongs to."""

import math
from collections.abc import Container, Iterable, Iterator

from msgspec.structs import replace

from site_gen.history.namesakes import MAIN, TOOLS_WITH_VARIANTS, Namesakes
from site_gen.model import Entry, Measurement
from site_gen.settings import Settings
from site_gen.units import main_metric

AGGREGATES = ("mean", "median", "stddev", "cv", "min", "max")


class Naming:
    """Finds metrics stored as benchmarks, tells apart what shares a name, and applies aliases."""

    def __init__(self, entries: Iterable[Entry], settings: Settings) -> None:
        self._settings = settings
        self._namesakes = Namesakes(entries)

    def measurements(self, entry: Entry) -> Iterator[tuple[str, str, Measurement]]:
        """Each measurement, with its benchmark and its metric."""
        shared_names, aliased = self._namesakes.names, bool(self._settings.aliases)
        measurements = list(entry.measurements)
        stored_metrics = _stored_metrics(entry.tool, measurements)
        for measurement in measurements:
            benchmark, metric = stored_metrics.get(measurement.name) or (measurement.name, MAIN)
            if measurement.name in shared_names:
                benchmark, metric = self._namesakes.tell_apart(measurement, entry.tool)
            if aliased:
                benchmark = self._settings.current_name(benchmark)
            if metric == "cv":  # A share, which github-action-benchmark gives the unit of the time.
                measurement = replace(measurement, unit="")
            elif entry.tool == "go" and len(words := measurement.unit.split(maxsplit=1)) > 1:
                measurement = replace(measurement, unit=words[0])  # Other metrics follow it.
            yield benchmark, metric, measurement


def benchmark_names(entry: Entry) -> set[str]:
    """The entry's benchmarks, before any alias."""
    naming = Naming([entry] if entry.tool in TOOLS_WITH_VARIANTS else [], Settings())
    return {benchmark for benchmark, _, _ in naming.measurements(entry)}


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
    """Google Benchmark's rows that sum up a benchmark's repetitions, users' own statistics too."""
    by_name = {each.name: each for each in measurements}
    stems = (name.removesuffix("_stddev") for name in by_name if name.endswith("_stddev"))
    means = {stem: by_name[f"{stem}_mean"] for stem in stems if f"{stem}_mean" in by_name}
    if not means:
        return {}
    rows = {f"{stem}_{metric}": (stem, metric) for stem in means for metric in AGGREGATES}
    for name in by_name.keys() - rows.keys() - means.keys():
        stem, _, metric = name.rpartition("_")
        if stem in means and _same_iterations(by_name[name], means[stem]):
            rows[name] = (stem, metric)
    return rows


def _same_iterations(row: Measurement, mean: Measurement) -> bool:
    """An aggregate row gives the number of repetitions as its iterations."""
    first, second = ((each.extra or "").partition("\n")[0] for each in (row, mean))
    return first == second != ""


_METRICS_IN_NAMES = {"go": _go_metrics, "googlecpp": _aggregates}
