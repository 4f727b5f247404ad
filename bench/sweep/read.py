"""Reads a sweep file, and checks all of it: the overrides for other GPUs too."""

import json
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import islice
from pathlib import Path

from bench.sweep.case import Case
from bench.sweep.expand import Settings, expand, read_settings
from bench.sweep.schema import (
    FUNCTIONS,
    Benchmark,
    Config,
    SweepError,
    Table,
    convert,
    precision_named,
)

MAX_CASES = 10_000  # For each benchmark of a file.


@dataclass(frozen=True)
class Sweep:
    groups: dict[Case, str]  # Each case once, with the name of the benchmark that lists it.
    iterations: int
    cold_iterations: int
    unlisted: list[str]  # Sections that no benchmark names, which therefore do not run.
    is_overridden: bool  # Whether any `gpu_overrides` name the family.


def read_sweep(path: Path, family: str | None = None) -> Sweep:
    """The file's cases for a GPU family, such as `sm_90`, `gfx942` or `gfx94X-dcgpu`."""
    try:
        document = json.loads(path.read_bytes(), object_pairs_hook=_without_repeats)
        return _sweep(convert(document, Table, ""), (family or "").lower())
    except OSError as error:
        raise SweepError(str(path), f"cannot read the sweep: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise SweepError(str(path), f"not valid JSON: {error}") from error
    except SweepError as error:
        raise SweepError(str(path), str(error)) from error


def _without_repeats(pairs: list[tuple[str, object]]) -> Table:
    """Make a dict, but refuse a repeated key, of which `json` would silently keep the last."""
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise SweepError(key, "this key stands twice in one object; rename or remove one")
    return dict(pairs)


def _sweep(document: Table, family: str) -> Sweep:
    sections = {name: convert(section, Table, name) for name, section in document.items()}
    config = convert(_section(sections, "benchmark_config", ""), Config, "benchmark_config")
    groups: dict[Case, str] = {}
    is_overridden = False
    for index, benchmark in enumerate(config.benchmarks):
        place = f"benchmark_config.benchmarks[{index}]"
        section = _section(sections, benchmark.name, f"{place}.name")
        default, by_family = _cases(benchmark, place, section)
        key = _matching_key(by_family, family)
        is_overridden |= key in by_family
        cases = by_family.get(key, default)
        groups |= {case: benchmark.name for case in cases if case not in groups}
    listed = {"benchmark_config", *(benchmark.name for benchmark in config.benchmarks)}
    unlisted = [name for name in sections if name not in listed]
    return Sweep(groups, config.iterations, config.cold_iterations, unlisted, is_overridden)


def _section(sections: dict[str, Table], name: str, place: str) -> Table:
    if name not in sections:
        found = ", ".join(sections) or "none"
        raise SweepError(place, f"there is no section {name!r}; the file has {found}")
    return dict(sections[name])


def _cases(
    benchmark: Benchmark, place: str, section: Table
) -> tuple[list[Case], dict[str, list[Case]]]:
    """The section's own cases, and those of each family that it has overrides for."""
    extra_args = _extra_args(benchmark, f"{place}.extra_args")
    overrides_at = f"{benchmark.name}.gpu_overrides"
    overrides = convert(section.pop("gpu_overrides", {}), Table, overrides_at)
    settings = read_settings(benchmark, section, benchmark.name)

    def cases_with(override: Settings) -> list[Case]:
        cases = list(islice(expand(benchmark, settings | override, extra_args), MAX_CASES + 1))
        if len(cases) > MAX_CASES:
            raise SweepError(benchmark.name, f"more than {MAX_CASES:,} cases; shorten its lists")
        return cases

    default, by_family = cases_with({}), {}
    for key, table in overrides.items():
        at = f"{overrides_at}.{key}"
        by_family[key.lower()] = cases_with(read_settings(benchmark, convert(table, Table, at), at))
    return default, by_family


def _extra_args(benchmark: Benchmark, place: str) -> dict[str, Settings]:
    allowed = FUNCTIONS[benchmark.function].precisions
    return {
        precision_named(word, allowed, place): read_settings(benchmark, table, f"{place}.{word}")
        for word, table in benchmark.extra_args.items()
    }


def _matching_key(keys: Collection[str], family: str) -> str:
    """The family's own key, else one that covers it, as `gfx94x-dcgpu` covers `gfx942`."""
    if family not in keys:
        for key in keys:
            chip = key.partition("-")[0]
            if fnmatchcase(family, chip.removesuffix("x") + "?" if chip.endswith("x") else chip):
                return key
    return family
