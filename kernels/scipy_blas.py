"""BLAS on the CPU, with the signatures of `kernels.cublas`."""

from typing import Any

from scipy.linalg import blas

from kernels import Array, UnsupportedError

PREFIXES = {"float32": "s", "float64": "d"}


def gemm(
    layout: str, alpha: float, a: Array, b: Array, beta: float, c: Array, compute: Any = None
) -> Array:
    """`compute` can only be the arrays' own type here, since there is no fp16."""
    trans_a, trans_b = (letter == "T" for letter in layout)
    return _routine("gemm", a)(alpha, a, b, beta, c, trans_a, trans_b, overwrite_c=True)


def gemv(layout: str, alpha: float, a: Array, x: Array, beta: float, y: Array) -> Array:
    return _routine("gemv", a)(alpha, a, x, beta, y, trans=layout == "T", overwrite_y=True)


def ger(alpha: float, x: Array, y: Array, a: Array) -> Array:
    return _routine("ger", a)(alpha, x, y, a=a, overwrite_a=True)


def dot(x: Array, y: Array) -> Array:
    return _routine("dot", x)(x, y)


def _routine(name: str, array: Array) -> Any:
    if array.dtype.name not in PREFIXES:
        raise UnsupportedError(f"SciPy's BLAS has no {array.dtype.name}")
    return getattr(blas, PREFIXES[array.dtype.name] + name)
