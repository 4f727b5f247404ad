"""Which benchmark and metric a stored measurement belongs to."""

import math
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from itertools import groupby

from msgspec.structs import replace

from site_gen.model import Entry, Measurement
from site_gen.settings import Settings
from site_gen.units import BYTES, SECONDS, main_metric, parse_unit

MAIN = ""
"""The main metric, until its unit gives it a name."""

CUSTOM_TOOLS = ("customSmallerIsBetter", "customBiggerIsBetter")
TOOLS_WITH_VARIANTS = ("asv", "benchmarkdotnet", "hyperfine", "jmh")
_METRICS = {SECONDS: "time", BYTES: "size"}


class Namesakes:
    def __init__(self, entries: Iterable[Entry]) -> None:
        """The entries of a commit must lie together."""
        self._by_variant: set[str] = set()
        self._extras: dict[str, Counter[str | None]] = defaultdict(Counter)
        self._main_dimensions: dict[str, str] = {}
        for _, run in groupby(entries, key=lambda entry: entry.commit.id):
            # An imported variant is a guess, so it is not set against a stored one.
            variants: dict[bool, dict[str, str]] = {True: {}, False: {}}
            for entry in run:
                if entry.tool in CUSTOM_TOOLS:
                    self._note_repeats(list(entry.measurements))
                elif entry.tool in TOOLS_WITH_VARIANTS:
                    self._note_variants(entry, variants[entry.imported])
        self._by_extra = {name for name, texts in self._extras.items() if _are_labels(texts)}
        self.names = self._by_variant | self._by_extra | self._main_dimensions.keys()

    def tell_apart(self, measurement: Measurement, tool: str) -> tuple[str, str]:
        """Its benchmark and its metric."""
        name = measurement.name
        if name in self._by_variant and (variant := _variant(measurement, tool)):
            return f"{name} [{variant}]", MAIN
        if name in self._by_extra and tool in CUSTOM_TOOLS and measurement.extra:
            return f"{name} [{measurement.extra}]", MAIN
        dimension = parse_unit(measurement.unit).base
        if self._main_dimensions.get(name, dimension) == dimension:
            return name, MAIN
        return name, _METRICS.get(dimension) or dimension or "number"

    def _note_variants(self, entry: Entry, seen_in_run: dict[str, str]) -> None:
        for each in entry.measurements:
            variant = _variant(each, entry.tool)
            if variant and seen_in_run.setdefault(each.name, variant) != variant:
                self._by_variant.add(each.name)

    def _note_repeats(self, measurements: list[Measurement]) -> None:
        if len({each.name for each in measurements}) == len(measurements):
            return
        by_name: dict[str, list[Measurement]] = defaultdict(list)
        for each in measurements:
            by_name[each.name].append(each)
        for name, repeats in by_name.items():
            if len(repeats) == 1:
                continue
            if len(texts := {each.extra for each in repeats}) > 1:
                self._extras[name].update(texts)
            if len({parse_unit(each.unit).base for each in repeats}) > 1:
                self._main_dimensions.setdefault(name, parse_unit(repeats[0].unit).base)


def _variant(measurement: Measurement, tool: str) -> str | None:
    if measurement.details:
        return measurement.details.variant
    if tool == "jmh":  # github-action-benchmark drops the mode, so only the unit hints at it.
        return "thrpt" if measurement.unit.startswith("ops/") else "avgt"
    return None


def _are_labels(sightings: Counter[str | None]) -> bool:
    """Labels mostly recur from entry to entry. Texts that hold figures don't."""
    return 2 * sum(count for count in sightings.values() if count > 1) > sightings.total()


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
