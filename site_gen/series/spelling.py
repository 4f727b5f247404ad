"""Keeping a table's series when its header is saved in another letter case."""

from collections.abc import Iterable

from msgspec.structs import replace

from site_gen.model import Entry, Measurement
from site_gen.readers.registry import traits


def folded(name: str) -> str:
    """The same for `Batch Size` and `batch_size`."""
    return name.casefold().replace(" ", "_")


class _Names:
    """Each name goes by its first spelling, unless one entry holds two of them."""

    def __init__(self) -> None:
        self._own: set[str] = set()
        self._first: dict[str, str] = {}

    def changes(self, names: Iterable[str]) -> dict[str, str]:
        """For those of one entry's names that have an earlier spelling, that spelling."""
        present = set(names)
        changes = {}
        taken = set(present)
        for name in sorted(present - self._own):
            if (first := self._first.setdefault(folded(name), name)) in taken:
                self._own.add(name)
            else:
                changes[name] = first
                taken.add(first)
        return changes


class Spellings:
    def __init__(self) -> None:
        self._benchmarks, self._metrics = _Names(), _Names()

    def read(self, entry: Entry) -> tuple[list[Measurement], dict[str, str]]:
        """The entry's measurements and failures, under the names that they had first."""
        measurements = list(entry.measurements)
        if not traits(entry.tool).any_case:
            return measurements, entry.failed
        names = self._benchmarks.changes([*(each.name for each in measurements), *entry.failed])
        metrics = self._metrics.changes(
            name for each in measurements if each.details for name in each.details.metrics
        )
        if not (names or metrics):
            return measurements, entry.failed
        return (
            [_respelled(each, names.get(each.name, each.name), metrics) for each in measurements],
            {names.get(name, name): reason for name, reason in entry.failed.items()},
        )


def _respelled(each: Measurement, name: str, metrics: dict[str, str]) -> Measurement:
    details = each.details and replace(
        each.details,
        metrics={metrics.get(key, key): value for key, value in each.details.metrics.items()},
        declared={metrics.get(key, key): value for key, value in each.details.declared.items()},
    )
    return replace(each, name=name, details=details)
