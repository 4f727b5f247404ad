"""cuBLAS, or hipBLAS on CuPy's ROCm build. Matrices are column-major and may be padded.

A layout has a letter for each matrix operand: N takes it as stored, and T transposed.
"""

from typing import Any

import cupy
import cupy.cublas
import numpy as np
from cupy.cuda.device import get_cublas_handle
from cupy.cuda.runtime import is_hip
from cupy_backends.cuda.libs import cublas

from kernels import Array, hipblas

OPERATIONS = {"N": cublas.CUBLAS_OP_N, "T": cublas.CUBLAS_OP_T}
PREFIXES = {"f": "s", "d": "d"}  # By NumPy's type character, as are the next two.
DATA_TYPES = {"f": 0, "d": 1, "e": 2}
COMPUTE_TYPES = {
    "e": cublas.CUBLAS_COMPUTE_16F,
    "f": cublas.CUBLAS_COMPUTE_32F,
    "d": cublas.CUBLAS_COMPUTE_64F,
}


def gemm(
    layout: str, alpha: float, a: Array, b: Array, beta: float, c: Array, compute: Any = None
) -> Array:
    """`c = alpha * op(a) @ op(b) + beta * c`. Naming a `compute` type makes it gemm_ex."""
    scalars = np.array([alpha, beta], compute or c.dtype)
    alpha_at, beta_at = _addresses(scalars)
    inner = a.shape[1] if layout[0] == "N" else a.shape[0]
    shape = (get_cublas_handle(), OPERATIONS[layout[0]], OPERATIONS[layout[1]], *c.shape, inner)
    sums_in_fp16 = scalars.dtype == np.float16
    if is_hip and sums_in_fp16:
        hipblas.hgemm(*shape, alpha_at, *_matrix(a), *_matrix(b), beta_at, *_matrix(c))
    elif compute or sums_in_fp16:  # CuPy does not bind hgemm.
        # CuPy's ROCm build takes a data type as the compute type.
        compute_type = (DATA_TYPES if is_hip else COMPUTE_TYPES)[scalars.dtype.char]
        operands = (alpha_at, *_typed(a), *_typed(b), beta_at, *_typed(c))
        cublas.gemmEx(*shape, *operands, compute_type, cublas.CUBLAS_GEMM_DEFAULT)
    else:
        _routine("gemm", c)(*shape, alpha_at, *_matrix(a), *_matrix(b), beta_at, *_matrix(c))
    return c


def gemv(layout: str, alpha: float, a: Array, x: Array, beta: float, y: Array) -> Array:
    """`y = alpha * op(a) @ x + beta * y`. `cupy.cublas.gemv` would copy a padded matrix."""
    scalars = np.array([alpha, beta], a.dtype)
    alpha_at, beta_at = _addresses(scalars)
    operands = (alpha_at, *_matrix(a), *_vector(x), beta_at, *_vector(y))
    _routine("gemv", a)(get_cublas_handle(), OPERATIONS[layout], *a.shape, *operands)
    return y


def ger(alpha: float, x: Array, y: Array, a: Array) -> Array:
    """`a += alpha * outer(x, y)`."""
    scalar = np.array(alpha, a.dtype)
    operands = (scalar.ctypes.data, *_vector(x), *_vector(y), *_matrix(a))
    _routine("ger", a)(get_cublas_handle(), *a.shape, *operands)
    return a


def dot(x: Array, y: Array) -> Array:
    """Return `x @ y` as a GPU scalar, so that the call does not wait for the GPU."""
    return cupy.cublas.dot(x, y)


def _routine(name: str, array: Array) -> Any:
    return getattr(cublas, PREFIXES[array.dtype.char] + name)


def _addresses(scalars: Array) -> tuple[int, int]:
    return scalars.ctypes.data, scalars.ctypes.data + scalars.itemsize


def _vector(x: Array) -> tuple[int, int]:
    return x.data.ptr, 1


def _matrix(a: Array) -> tuple[int, int]:
    """Address and leading dimension. The stride of a single column can be anything."""
    return a.data.ptr, max(a.strides[1] // a.itemsize, a.shape[0])


def _typed(a: Array) -> tuple[int, int, int]:
    address, leading = _matrix(a)
    return address, DATA_TYPES[a.dtype.char], leading
