"""One benchmark as its author describes it, behind both the fixture and `Recorder`."""

import math
import operator
import re
from collections.abc import Callable
from functools import partial
from typing import Any, ParamSpec, Self, SupportsFloat, TypeVar, get_args

from benchtrail.timing.accuracy import relative_error
from benchtrail.timing.clocks import describe_clocks
from benchtrail.timing.device import Call
from benchtrail.timing.methods import Options
from benchtrail.timing.result import Result, measure
from benchtrail.timing.session import Session
from site_gen.metrics import (
    ERROR,
    KERNEL,
    LAUNCH,
    MEMORY,
    SPEEDUP,
    WALL,
    Declaration,
    Direction,
    FixtureInfo,
    Role,
    Source,
    Work,
    standard_metric,
)

P = ParamSpec("P")
T = TypeVar("T")

_MEASURED = (KERNEL, WALL, LAUNCH, MEMORY, SPEEDUP)
_DTYPE_LIBRARIES = ("numpy", "torch", "triton", "jax", "ml_dtypes", "numba")


class Benchmark:
    """Times one call. The methods that describe it each return the benchmark, so they chain."""

    def __init__(self, name: str, session: Session, options: Options) -> None:
        self.name = name
        self.result: Result | None = None
        self.axes: dict[str, object] = {}
        self.rivals: dict[str, Call] = {}
        self.own_metrics: dict[str, tuple[float, str]] = {}
        self._session = session
        self._options = options
        self._work = Work()
        self._declared: dict[str, Declaration] = {}
        self._notes: dict[str, str] = {}

    def options(self, **options: Any) -> Self:
        """Choose how to time: `setup`, `cache`, `method` and the other fields of `Options`."""
        self._refuse_if_measured()
        self._options = self._options.changed(**options)
        return self

    def work(
        self,
        *,
        flops: SupportsFloat | None = None,
        bytes: SupportsFloat | None = None,
        dtype: object = None,
    ) -> Self:
        """Declare what one call computes and moves, for TFLOP/s, GB/s and share of peak."""
        self._refuse_if_measured()
        self._work = Work(
            flops=_amount("flops", flops),
            bytes=_amount("bytes", bytes),
            dtype=None if dtype is None else re.sub(r"^fp8.*", "fp8", dtype_name(dtype)),
        )
        return self

    def params(self, **axes: object) -> Self:
        """Name the benchmark's axes: each a text, number, boolean, shape or dtype."""
        self._refuse_if_measured()
        self.axes = {name: _plain_axis(name, value) for name, value in axes.items()}
        return self

    def reference(
        self, label: str, function: Callable[P, object], /, *args: P.args, **kwargs: P.kwargs
    ) -> Self:
        """Also time this rival, in the same way, for a speed-up over it. May be repeated."""
        self._refuse_if_measured()
        if not isinstance(label, str):
            raise TypeError('a reference needs a label first, as in .reference("cuBLAS", fn)')
        self.rivals[label] = partial(function, *args, **kwargs)
        return self

    def metric(
        self,
        name: str,
        value: SupportsFloat,
        unit: str = "",
        better: Direction | None = "lower",
        *,
        source: Source | None = None,
        role: Role | None = None,
        tolerance: SupportsFloat | None = None,
    ) -> Self:
        """Record a further number, before or after timing. `better=None` only charts it."""
        if not (isinstance(name, str) and name and isinstance(unit, str)):
            raise TypeError('a metric is a name, a value and a unit: .metric("spills", 64, "B")')
        if name in _MEASURED:
            raise ValueError(f"benchtrail measures {name!r} itself: give yours another name")
        if not math.isfinite(number := float(value)):
            raise ValueError(f"the metric {name} is {number}, but must be finite")
        _check_choice("better", better, Direction)
        _check_choice("source", source, Source)
        _check_choice("role", role, Role)
        margin = _amount("tolerance", tolerance)
        self.own_metrics[name] = (number, unit)
        self._declared[name] = Declaration(better, source, role if better else "info", margin)
        self._changed()
        return self

    def accuracy(self, result: object, expected: object) -> Self:
        """Record the metric `error`: the norm of the difference over the norm of `expected`."""
        return self.metric(ERROR, relative_error(result, expected), source="numeric", role="gate")

    def note(self, **texts: object) -> Self:
        """Record texts, such as an autotuner's choice. Reports name a note that has changed."""
        self._notes |= {name: str(text) for name, text in texts.items()}
        self._changed()
        return self

    def __call__(self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Time `function(*args, **kwargs)`, and return the result of one last, untimed call."""
        self._refuse_if_measured()
        if not callable(function):
            raise TypeError("pass the function and its arguments, as in (fn, x), and not (fn(x))")
        return self._measure(partial(function, *args, **kwargs))

    def time(self, function: Callable[P, object], /, *args: P.args, **kwargs: P.kwargs) -> float:
        """Time `function(*args, **kwargs)`, and return the median in seconds."""
        self(function, *args, **kwargs)
        return self.result.timing.median if self.result else math.nan

    def info(self) -> FixtureInfo:
        """All that a results file holds of a measured benchmark, besides its samples."""
        assert self.result, "nothing has been measured yet"
        result, seconds = self.result, self.result.timing.median
        specs = {name: spec for name in result.metrics if (spec := standard_metric(name))}
        measured = {name: (result.metrics[name], spec.unit) for name, spec in specs.items()}
        rates = [rate for rate in result.work.rates() if rate.name != "peak"]
        return FixtureInfo(
            method=result.timing.method,
            work=None if result.work == Work() else result.work,
            rates={rate.unit: rate.amount / seconds for rate in rates if seconds},
            metrics={**measured, **self.own_metrics},
            declared={name: Declaration.of(spec) for name, spec in specs.items()} | self._declared,
            doubts=tuple(doubt.text for doubt in result.doubts),
            doubt_margin=result.doubt_margin,
            reference=next(iter(self.rivals), None),
            params=self.axes,
            notes=self._notes,
            profile=result.profile,
            environment=describe_clocks([result.reading]),
        )

    def _measure(self, call: Callable[[], T]) -> T:
        value, self.result = measure(self._session, call, self._options, self._work, self.rivals)
        self._changed()
        return value

    def _changed(self) -> None:
        """Called whenever there is more to record."""

    def _refuse_if_measured(self) -> None:
        if self.result:
            raise RuntimeError(
                f"{self.name} has already timed a call. Describe the call before timing it, and "
                "give each call a benchmark of its own, as by parametrizing the test."
            )


def dtype_name(dtype: object) -> str:
    """Our name for a NumPy, CuPy, PyTorch, JAX or Triton type: `torch.bfloat16` is `bf16`."""
    name = str(getattr(dtype, "__name__", dtype)).lower().removeprefix("torch.")
    return re.sub(r"^bfloat(?=\d)", "bf", re.sub(r"^float(?=\d)", "fp", name))


def _amount(name: str, given: SupportsFloat | None) -> float | None:
    if given is not None and not 0 <= float(given) < math.inf:
        raise ValueError(f"{name} is {given}, but must be finite and not negative")
    return None if given is None else float(given)


def _check_choice(name: str, given: str | None, choices: object) -> None:
    if given not in (*get_args(choices), None):
        raise ValueError(f"{name} is {given!r}, but must be one of {get_args(choices)} or None")


def _plain_axis(name: str, given: Any) -> object:
    """The value as JSON can hold it."""
    is_scalar = hasattr(given, "item") and getattr(given, "ndim", None) == 0
    value = given.item() if is_scalar else given
    if isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list) and all(hasattr(size, "__index__") for size in value):
        return [operator.index(size) for size in value]
    owner = value if isinstance(value, type) else type(value)
    if owner.__module__.startswith(_DTYPE_LIBRARIES) and re.fullmatch(r"\w+", dtype_name(value)):
        return dtype_name(value)
    raise TypeError(f"the axis {name} is {given!r}: give a text, number, boolean, shape or dtype")
