"""github-action-benchmark's own format: a JSON array of `name`, `value` and `unit`."""

from msgspec import Struct

from site_gen.errors import BenchtrailError
from site_gen.javascript import stringify
from site_gen.readers.collector import Collector
from site_gen.readers.numbers import parse_number
from site_gen.readers.source import ResultsFile


class _Bench(Struct, gc=False):
    name: str | float
    value: float | str | None
    unit: str | float | None = "undefined"  # As the action stores it, so that series continue.
    range: object = None
    extra: object = None


def read(file: ResultsFile, found: Collector) -> None:
    for position, bench in enumerate(file.decode(list[_Bench], key_per_value="value")):
        found.add(
            _text(bench.name),
            _value(bench.value, f"{file.source}: at `$[{position}].value`"),
            _text(bench.unit),
            range=None if bench.range is None else _text(bench.range),
            extra=None if bench.extra is None else _text(bench.extra),
        )


def _text(value: object) -> str:
    return value if isinstance(value, str) else stringify(value)


def _value(value: float | str | None, where: str) -> float | None:
    if not isinstance(value, str):
        return value
    try:
        return parse_number(value.strip()) if value.strip() else None
    except ValueError as error:
        raise BenchtrailError(
            f"{where}: {error}", hint="Write a number, or null for a benchmark that failed."
        ) from error
