"""The CPU backend (NumPy and SciPy) and the GPU backend (CuPy), with one interface."""

from dataclasses import dataclass
from types import ModuleType
from typing import Any, Literal

from kernels import Array, UnsupportedError


@dataclass(frozen=True)
class Backend:
    platform: Literal["cpu", "cuda", "rocm"]
    xp: Any  # NumPy or CuPy.
    csr: Any  # Makes a CSR matrix of a SciPy one, or raises UnsupportedError.
    blas: ModuleType  # `gemm`, `gemv`, `ger` and `dot`.


def cpu_backend() -> Backend:
    import numpy
    import scipy.sparse

    from kernels import scipy_blas

    return Backend("cpu", numpy, scipy.sparse.csr_array, scipy_blas)


def gpu_backend() -> Backend:
    import cupy

    from kernels import cublas

    if cupy.cuda.runtime.is_hip:
        return Backend("rocm", cupy, _no_csr_on_rocm, cublas)

    from cupyx.scipy.sparse import csr_matrix

    return Backend("cuda", cupy, csr_matrix, cublas)


def _no_csr_on_rocm(*_arguments: object, **_options: object) -> Array:
    raise UnsupportedError("CuPy does not support sparse matrices on ROCm")


def to_host(array: Array) -> Array:
    """Return a NumPy or SciPy array: a copy if `array` is on the GPU, else itself."""
    return array.get() if type(array).__module__.startswith("cupy") else array
