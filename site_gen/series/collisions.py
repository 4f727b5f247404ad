"""Results that are stored under one name and yet are different benchmarks.

Once any run holds several of them, each is a benchmark of its own in all runs.
"""

from collections import Counter, defaultdict

from site_gen.model import Entry, Measurement
from site_gen.readers.quirks import MAIN, VARIANT_PARTS, Row
from site_gen.readers.registry import Tool, traits
from site_gen.units import BYTES, SECONDS, parse_unit

_METRICS = {SECONDS: "time", BYTES: "size"}


class NameCollisions:
    """Observes each run, settles which names are shared, and then tells their results apart."""

    def __init__(self) -> None:
        self.names: set[str] = set()
        self._by_variant: set[str] = set()
        self._by_whole_variant: set[str] = set()
        self._by_setting: set[str] = set()
        self._by_position: set[str] = set()
        self._by_extra: set[str] = set()
        self._extras: dict[str, Counter[str | None]] = defaultdict(Counter)
        self._main_units: dict[str, str] = {}
        self._first_variants: dict[str, list[str | None]] = {}
        """Each name's variants, in order, in the first run that stores any."""

    def observe(self, run: list[tuple[Entry, list[Measurement]]]) -> None:
        """Take in the entries of one commit."""
        names = [each.name for _, measurements in run for each in measurements]
        if len(set(names)) == len(names):
            return
        variants: dict[tuple[str, bool], list[str | None]] = defaultdict(list)
        settings: dict[str, set[str]] = defaultdict(set)
        for entry, measurements in run:
            tool = traits(entry.tool)
            rows = [(name, m) for name, metric, m in tool.rows(measurements) if metric == MAIN]
            own: dict[str, list[str | None]] = defaultdict(list)
            for name, each in rows:
                own[name].append(tool.variant(each) if tool.variant else None)
                if tool.setting:
                    settings[name].add(tool.setting.of(each))
            for name, seen in own.items():
                # An imported variant is a guess, so it is not set against a stored one.
                variants[name, entry.imported] += seen if any(seen) else ()
            self._observe_repeats(rows, tool)
        self._by_setting |= {name for name, values in settings.items() if len(values) > 1}
        for (name, _), seen in variants.items():
            if len(set(seen)) > 1:
                self._by_variant.add(name)
                self._first_variants.setdefault(name, seen)
                if len(set(map(_first_part, seen))) < len(set(seen)):
                    self._by_whole_variant.add(name)

    def _observe_repeats(self, rows: list[tuple[str, Measurement]], tool: Tool) -> None:
        if tool.has_repeats and not tool.custom:
            return
        by_name: dict[str, list[Measurement]] = defaultdict(list)
        for name, each in rows:
            by_name[name].append(each)
        for name, repeats in by_name.items():
            if len(repeats) == 1:
                continue
            if not tool.has_repeats and not any(each.details for each in repeats):
                self._by_position.add(name)
            if tool.custom and len(texts := {each.extra for each in repeats}) > 1:
                self._extras[name].update(texts)
            if tool.custom and len({parse_unit(each.unit).base for each in repeats}) > 1:
                self._main_units.setdefault(name, parse_unit(repeats[0].unit).base)

    def settle(self) -> None:
        self._by_extra = {name for name, texts in self._extras.items() if _are_labels(texts)}
        self.names = self._by_variant | self._by_setting | self._by_position | self._by_extra
        self.names |= self._main_units.keys()

    def tell_apart(self, rows: list[Row], entry: Entry) -> list[Row]:
        """The entry's rows, in order, each under the name of its own benchmark and metric."""
        if not self.names:
            return rows
        tool = traits(entry.tool)
        counts = Counter((name, metric) for name, metric, _ in rows if name in self.names)
        positions: Counter[tuple[str, str]] = Counter()
        told = []
        for name, metric, each in rows:
            if name in self.names:
                place = positions[name, metric], counts[name, metric]
                positions[name, metric] += 1
                name, metric = (
                    self._benchmark(name, each, tool, *place),
                    self._metric(name, metric, each),
                )
            told.append((name, metric, each))
        return told

    def _benchmark(
        self, name: str, each: Measurement, tool: Tool, position: int, count: int
    ) -> str:
        benchmark = name
        if name in self._by_setting and tool.setting and (value := tool.setting.of(each)):
            benchmark = tool.setting.name(name, value)
        label = None
        if name in self._by_variant:
            label = tool.variant(each) if tool.variant else None
            # Rows from before variants were stored take them by position, if they are as many.
            if not each.details or (label is None and not tool.custom):
                first = self._first_variants[name]
                label = label or (first[position] if count == len(first) else None)
            label = label if name in self._by_whole_variant else _first_part(label)
        elif name in self._by_position and count > 1 and position:
            label = f"#{position + 1}"
        if label is None and name in self._by_extra and tool.custom:
            label = each.extra
        return f"{benchmark} [{label}]" if label else benchmark

    def _metric(self, name: str, metric: str, each: Measurement) -> str:
        """Of custom rows that differ in what they measure, the first is the main metric."""
        if name not in self._main_units or (name in self._by_extra and each.extra):
            return metric
        unit = parse_unit(each.unit).base
        return metric if unit == self._main_units[name] else _METRICS.get(unit) or unit or "number"


def _first_part(variant: str | None) -> str | None:
    return variant and variant.partition(VARIANT_PARTS)[0]


def _are_labels(sightings: Counter[str | None]) -> bool:
    """Labels mostly recur from entry to entry. Texts that hold figures don't."""
    return 2 * sum(count for count in sightings.values() if count > 1) > sightings.total()
