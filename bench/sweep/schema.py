"""What a sweep file may hold, and the check of each value's type."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

import msgspec

from bench.sweep.case import LT_GEMM

T = TypeVar("T")
Size = Annotated[int, msgspec.Meta(ge=1, le=2**31 - 1)]
Sizes = Size | Annotated[list[Size], msgspec.Meta(min_length=1)]
Words = str | Annotated[list[str], msgspec.Meta(min_length=1)]
Scalar = Annotated[float, msgspec.Meta(ge=-1e30, le=1e30)]
Table = dict[str, Any]


class SweepError(Exception):
    """A fault in a sweep file, at a place such as `gemm.sizes[2]`."""

    def __init__(self, place: str, problem: str) -> None:
        super().__init__(f"{place}: {problem}" if place else problem)


class Benchmark(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    function: str
    dimensions: str = "sizes"
    extra_args: dict[str, Table] = {}
    # Both only shape rocblas-bench's command line.
    log_file: str = ""
    has_compute_type: bool = False

    def __post_init__(self) -> None:
        self.function = one_of(FUNCTIONS, self.function, "function")
        self.dimensions = one_of(("sizes", "separate", "simple"), self.dimensions, "dimensions")


class Config(msgspec.Struct, forbid_unknown_fields=True):
    benchmarks: Annotated[list[Benchmark], msgspec.Meta(min_length=1)]
    iterations: Size = 1000
    cold_iterations: Annotated[int, msgspec.Meta(ge=0)] = 1000


# The keys of a benchmark's section, of its `gpu_overrides` and of its `extra_args`.
KEY_TYPES: dict[str, Any] = {
    **dict.fromkeys(["sizes", "m", "n", "k", "lda", "batch_count"], Sizes),
    **dict.fromkeys(["precision", "transpose", "transposeA", "transposeB"], Words),
    **dict.fromkeys(["alpha", "beta"], Scalar),
    "compute_type": str,
}


@dataclass(frozen=True)
class Function:
    sizes: str  # The letters of its sizes.
    precisions: tuple[str, ...]
    layout: str  # The default one.
    keys: tuple[str, ...]  # Beside the sizes and `precision`.


_REAL = ("fp32", "fp64")
_LT_PRECISIONS = (*_REAL, "tf32", "fp16", "bf16", "fp8_e4m3", "fp8_e5m2", "int8")
_TRANSPOSES = ("transpose", "transposeA", "transposeB")
_GEMM_KEYS = (*_TRANSPOSES, "lda", "alpha", "beta")

FUNCTIONS = {
    "gemm": Function("mnk", (*_REAL, "fp16"), "NN", _GEMM_KEYS),
    "gemm_ex": Function("mnk", (*_REAL, "fp16"), "NN", (*_GEMM_KEYS, "compute_type")),
    "gemv": Function("mn", _REAL, "N", ("transpose", "transposeA", "lda", "alpha", "beta")),
    "ger": Function("mn", _REAL, "", ("lda", "alpha")),
    "dot": Function("n", _REAL, "", ()),
    LT_GEMM: Function("mnk", _LT_PRECISIONS, "TN", (*_TRANSPOSES, "batch_count")),
}
PRECISION_ALIASES = {
    "s": "fp32",
    "d": "fp64",
    "h": "fp16",
    "f32_r": "fp32",
    "f64_r": "fp64",
    "f16_r": "fp16",
    "bf16_r": "bf16",
    "i8_r": "int8",
    "fp8": "fp8_e4m3",
    "e4m3": "fp8_e4m3",
    "e5m2": "fp8_e5m2",
}


def convert(value: object, kind: type[T], place: str) -> T:
    """Check a value's type. Numbers may be quoted, as they are in ROCm's `extra_args`."""
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError as error:
        problem, _, inner_place = str(error).partition(" - at `$")
        raise SweepError(place + inner_place.rstrip("`"), problem) from error


def one_of(choices: Collection[str], word: str, what: str) -> str:
    """Return `word` in lower case, or raise a ValueError, to which msgspec adds the place."""
    if word.strip().lower() not in choices:
        raise ValueError(f"unknown {what} {word!r}; use one of {', '.join(choices)}")
    return word.strip().lower()


def precision_named(word: str, allowed: tuple[str, ...], place: str) -> str:
    name = word.strip().lower()
    precision = PRECISION_ALIASES.get(name, name)
    if precision not in allowed:
        letters = [key for key in "sdh" if PRECISION_ALIASES[key] in allowed]
        choices = ", ".join([*letters, *allowed])
        raise SweepError(place, f"precision {word!r} is not possible here; use one of {choices}")
    return precision
