"""The CPU backend (NumPy and SciPy) and the GPU backend (CuPy), with one interface."""

from dataclasses import dataclass
from types import ModuleType
from typing import Any, Literal

from kernels import Array


@dataclass(frozen=True)
class Backend:
    platform: Literal["cpu", "cuda", "rocm"]
    xp: Any  # NumPy or CuPy.
    csr: Any  # Makes a CSR matrix of a SciPy one.
    blas: ModuleType  # `gemm`, `gemv`, `ger` and `dot`.


def cpu_backend() -> Backend:
    import numpy
    import scipy.sparse

    from kernels import scipy_blas

    return Backend("cpu", numpy, scipy.sparse.csr_array, scipy_blas)


def gpu_backend() -> Backend:
    import cupy
    import cupyx.scipy.sparse

    from kernels import cublas

    platform: Literal["cuda", "rocm"] = "rocm" if cupy.cuda.runtime.is_hip else "cuda"
    return Backend(platform, cupy, cupyx.scipy.sparse.csr_matrix, cublas)


def to_host(array: Array) -> Array:
    """Return a NumPy or SciPy array: a copy if `array` is on the GPU, else itself."""
    return array.get() if type(array).__module__.startswith("cupy") else array
