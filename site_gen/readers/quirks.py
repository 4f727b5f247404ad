"""Reading stored measurements back, for the tools whose stored form hides something.

github-action-benchmark stores a name, a value, a unit and free text, and benchtrail keeps to that.
The registry says which of these functions each tool needs.
"""

import re
from typing import NamedTuple

from msgspec.structs import replace

from site_gen.model import Details, Measurement
from site_gen.readers.privacy import redacted

MAIN = ""
"""The main metric, until its unit gives it a name."""

VARIANT_PARTS = " · "
"""Between a table's title and a row's choices, which count only where the title is not enough."""

COMMAND_FAILED = "the command exited with an error"
"""A doubt. hyperfine times such a command only under `--ignore-failure`, so it may be meant to."""

AGGREGATES = ("mean", "median", "stddev", "cv", "min", "max")

Row = tuple[str, str, Measurement]
"""A benchmark, a metric, and the measurement of the two."""

_GO_ITERATIONS = re.compile(r"(\d{1,18}) times")
_GOOGLE_ITERATIONS = re.compile(r"iterations: (\d{1,18})")


class Setting(NamedTuple):
    """Something in `extra` that tells results of one name apart."""

    pattern: re.Pattern[str]
    template: str
    """Joins the name, what the pattern found, and any suffix of the name."""

    def of(self, measurement: Measurement) -> str:
        match = self.pattern.search(measurement.extra or "")
        return match[1] if match else ""

    def name(self, benchmark: str, value: str) -> str:
        stem, blank, suffix = benchmark.partition(" ")
        return self.template.format(name=benchmark, stem=stem, suffix=blank + suffix, value=value)


GO_SUFFIX = Setting(re.compile(r"\n(\d+) procs"), "{stem}-{value}{suffix}")
"""The final `-8` of a Go name: a processor count, or with GOMAXPROCS=1 a part of the name."""
JMH_THREADS = Setting(re.compile(r"threads: (\d+)"), "{name} [threads={value}]")
LUAU_DRIVER = Setting(re.compile(r"(.+)"), "{name} [{value}]")


def plain_rows(measurements: list[Measurement]) -> list[Row]:
    return [(each.name, MAIN, each) for each in measurements]


def stored_variant(measurement: Measurement) -> str | None:
    return measurement.details.variant if measurement.details else None


def custom_variant(measurement: Measurement) -> str | None:
    params = measurement.details.params if measurement.details else {}
    return ", ".join(f"{key}={params[key]}" for key in sorted(params)) or None


def jmh_mode(measurement: Measurement) -> str | None:
    if measurement.details:
        return measurement.details.variant
    # github-action-benchmark drops the mode, so only the unit hints at it.
    return "thrpt" if measurement.unit.startswith("ops/") else "avgt"


def command_rows(measurements: list[Measurement]) -> list[Row]:
    """hyperfine's names are command lines, which older entries hold in full."""
    return [(redacted(each.name, distinct=True), MAIN, each) for each in measurements]


def cargo_rows(measurements: list[Measurement]) -> list[Row]:
    """Where every value is whole, the tool printed whole numbers, even if no entry says so."""
    if any(each.value and each.value % 1 for each in measurements):
        return plain_rows(measurements)
    whole = Details(resolution=1.0)
    return plain_rows([m if m.details else replace(m, details=whole) for m in measurements])


def go_rows(measurements: list[Measurement]) -> list[Row]:
    """`NAME - B/op` is a metric of NAME, whose own unit runs on to the end of Go's line."""
    metrics = {
        each.name: (each.name.rpartition(" - ")[0], each.unit)
        for each in measurements
        if each.name.endswith(f" - {each.unit}")
    }
    return [
        (benchmark, metric, replace(each, unit=words[0]) if len(words) > 1 else each)
        for benchmark, metric, each in _with_metrics(measurements, metrics)
        for words in [each.unit.split(maxsplit=1)]
    ]


def go_iterations(measurement: Measurement) -> int | None:
    match = _GO_ITERATIONS.match(measurement.extra or "")
    return int(match[1]) if match else None


def google_rows(measurements: list[Measurement]) -> list[Row]:
    """`NAME_mean` and the like are metrics of NAME, if they sum up its repetitions."""
    if any(each.details and each.details.aggregate is not None for each in measurements):
        rows = [_marked_aggregate(each) for each in measurements]
        rows = _with_main_metrics(rows)
    else:
        rows = _with_metrics(measurements, _aggregates_by_name(measurements))
    # `cv` is a share, which github-action-benchmark gives the unit of the time.
    return [(b, metric, replace(m, unit="") if metric == "cv" else m) for b, metric, m in rows]


def google_iterations(measurement: Measurement) -> int | None:
    match = _GOOGLE_ITERATIONS.match(measurement.extra or "")
    return int(match[1]) if match else None


def _marked_aggregate(measurement: Measurement) -> Row:
    aggregate = measurement.details and measurement.details.aggregate
    if not aggregate:
        return measurement.name, MAIN, measurement
    return measurement.name.removesuffix(f"_{aggregate}"), aggregate, measurement


def _aggregates_by_name(measurements: list[Measurement]) -> dict[str, tuple[str, str]]:
    """For entries that mark none. Only a real run, or a mean, is stored with further metrics."""
    by_name = {each.name: each for each in measurements}
    bare = {name for name, each in by_name.items() if not (each.details and each.details.metrics)}
    stems = (name.removesuffix("_stddev") for name in bare if name.endswith("_stddev"))
    means = {stem: by_name[f"{stem}_mean"] for stem in stems if f"{stem}_mean" in by_name}
    rows = {mean.name: (stem, "mean") for stem, mean in means.items()}
    for name in bare - means.keys() if means else ():
        stem, _, metric = name.rpartition("_")
        # An aggregate row gives the number of repetitions as its iterations.
        if stem in means and (
            metric in AGGREGATES
            or google_iterations(by_name[name]) == (google_iterations(means[stem]) or -1)
        ):
            rows[name] = (stem, metric)
    return rows


def _with_metrics(
    measurements: list[Measurement], metrics: dict[str, tuple[str, str]]
) -> list[Row]:
    """`metrics` gives the benchmark and metric of each name that was made up from the two."""
    if not metrics:
        return plain_rows(measurements)
    return _with_main_metrics([(*metrics.get(m.name, (m.name, MAIN)), m) for m in measurements])


def _with_main_metrics(rows: list[Row]) -> list[Row]:
    """Where a benchmark has no row under its bare name, its first metric stands in."""
    main = {benchmark: MAIN for benchmark, metric, _ in rows if metric == MAIN}
    return [
        (benchmark, MAIN if main.setdefault(benchmark, metric) == metric else metric, measurement)
        for benchmark, metric, measurement in rows
    ]
