"""Measurements that are stored under one name, yet are not repeats of one another.

This is decided on reading, over many entries, as one results file can't tell what others hold.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby

from site_gen.model import Entry, Measurement
from site_gen.units import BYTES, SECONDS, parse_unit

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
