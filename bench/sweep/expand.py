"""Expands one benchmark's section into cases."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

from bench.sweep.case import Case
from bench.sweep.schema import (
    FUNCTIONS,
    KEY_TYPES,
    Benchmark,
    SweepError,
    Table,
    convert,
    precision_named,
)

COMPUTE_TYPES = {"fp16": ("fp32", "fp16"), "fp32": ("fp32",), "fp64": ("fp64",)}  # Default first.


class Setting(NamedTuple):
    values: list[Any]  # A single value is a list of one.
    place: str


Settings = dict[str, Setting]


def read_settings(benchmark: Benchmark, table: Table, place: str) -> Settings:
    allowed = [*_size_keys(benchmark), "precision", *FUNCTIONS[benchmark.function].keys]
    settings = {}
    for key, given in table.items():
        if key not in allowed:
            kind = f"{benchmark.function} with {benchmark.dimensions!r} dimensions"
            raise SweepError(f"{place}.{key}", f"unknown key; {kind} takes {', '.join(allowed)}")
        value = convert(given, KEY_TYPES[key], f"{place}.{key}")
        settings[key] = Setting(value if isinstance(value, list) else [value], f"{place}.{key}")
    return settings


def expand(
    benchmark: Benchmark, settings: Settings, extra_args: dict[str, Settings]
) -> Iterator[Case]:
    """Precisions, transposes and batch counts are crossed; sizes and `lda` are zipped."""
    words, place = settings.get("precision", Setting(["s"], ""))
    for word in words:
        precision = precision_named(word, FUNCTIONS[benchmark.function].precisions, place)
        yield from _cases(benchmark, precision, settings | extra_args.get(precision, {}))


def _cases(benchmark: Benchmark, precision: str, settings: Settings) -> Iterator[Case]:
    compute = _compute_type(precision, settings) if benchmark.function == "gemm_ex" else ""
    (alpha,), (beta,) = _values(settings, "alpha", 1), _values(settings, "beta", 0)
    for (shape, lda), layout, batch in product(
        _shapes(benchmark, settings),
        _layouts(FUNCTIONS[benchmark.function].layout, settings),
        _values(settings, "batch_count", 1),
    ):
        case = Case(benchmark.function, precision, shape, layout, compute, None, alpha, beta, batch)
        yield _padded(case, lda, settings["lda"].place) if lda else case


def _values(settings: Settings, key: str, default: object) -> list[Any]:
    return settings[key].values if key in settings else [default]


def _size_keys(benchmark: Benchmark) -> list[str]:
    kinds = {"sizes": ["sizes"], "simple": ["n"]}
    return kinds.get(benchmark.dimensions, list(FUNCTIONS[benchmark.function].sizes))


def _shapes(benchmark: Benchmark, settings: Settings) -> list[tuple[tuple[int, ...], int | None]]:
    keys = _size_keys(benchmark)
    if missing := [key for key in keys if key not in settings]:
        raise SweepError(benchmark.name, f"{benchmark.dimensions!r} dimensions need {missing[0]!r}")
    first, *others = (settings[key] for key in [*keys, "lda"] if key in settings)
    for other in others:
        if len(other.values) != len(first.values):
            counts = f"has length {len(other.values)}, but {first.place} has {len(first.values)}"
            raise SweepError(other.place, f"{counts}; these lists pair up, so make them equal")
    repeats = len(FUNCTIONS[benchmark.function].sizes) // len(keys)  # One size stands for all.
    shapes = [sizes * repeats for sizes in zip(*(settings[k].values for k in keys), strict=True)]
    ldas = settings["lda"].values if "lda" in settings else [None] * len(shapes)
    return list(zip(shapes, ldas, strict=True))


def _layouts(default: str, settings: Settings) -> list[str]:
    """Return the layouts to run, such as NT. `transpose` is for B of a GEMM and A of gemv."""
    choices = []
    for index, letter in enumerate(default):
        setting = settings.get("transpose" + "AB"[index])
        if setting is None and index == len(default) - 1:
            setting = settings.get("transpose")
        choices.append(_letters(setting) if setting else [letter])
    return ["".join(letters) for letters in product(*choices)]


def _letters(setting: Setting) -> list[str]:
    for word in setting.values:
        if word.strip().upper() not in ("N", "T"):
            raise SweepError(setting.place, f"{word!r} is no transpose; use N or T")
    return sorted({word.strip().upper() for word in setting.values})


def _compute_type(precision: str, settings: Settings) -> str:
    allowed = COMPUTE_TYPES[precision]
    (word,), place = settings.get("compute_type", Setting([allowed[0]], ""))
    return precision_named(word, allowed, place)


def _padded(case: Case, lda: int, place: str) -> Case:
    rows = case.a_shape[0]
    if lda < rows:
        raise SweepError(place, f"{lda} is less than the {rows} rows of A")
    return replace(case, lda=lda) if lda > rows else case
