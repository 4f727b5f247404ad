"""The basic operators, each written once for dense and CSR arrays, on either backend."""

from collections.abc import Callable

from kernels import Array
from kernels.backend import Backend


def matmul(a: Array, b: Array) -> Array:
    return a @ b


def add(a: Array, b: Array) -> Array:
    return a + b


def mul(a: Array, b: Array) -> Array:
    """The product element by element. For a CSR matrix, `*` would be the matrix product."""
    return a.multiply(b) if hasattr(a, "multiply") else a * b


def nop(a: Array) -> Array:
    return a


def sddmm(sample: Array, a: Array, b: Array) -> Array:
    """`sample * (a @ b)`, by way of the whole dense product."""
    return mul(sample, a @ b)


def plan_sparse_sddmm(backend: Backend, sample: Array, a: Array, b: Array) -> Callable[[], Array]:
    """`sample * (a @ b)` for a CSR sample. Only cuSPARSE can leave out the unsampled products."""
    if backend.platform != "cuda":
        return lambda: sddmm(sample, a, b)

    from kernels.cusparse import Sddmm

    products = Sddmm(sample, a, b)
    result = sample.copy()

    def scaled_products() -> Array:
        backend.xp.multiply(products(), sample.data, out=result.data)
        return result

    return scaled_products
