"""hipBLAS's hgemm. CuPy's ROCm build does not bind it, and its gemmEx always sums in fp32."""

import ctypes
from functools import cache
from typing import Any

import cupy
from cupy_backends.cuda.libs import cublas

HIPBLAS_OP_N = 111  # cuBLAS counts its operations from 0.


def hgemm(handle: int, op_a: int, op_b: int, *arguments: int) -> None:
    """Takes the arguments of CuPy's `sgemm`."""
    cublas.setStream(handle, cupy.cuda.get_current_stream().ptr)
    cublas.check_status(_hgemm()(handle, HIPBLAS_OP_N + op_a, HIPBLAS_OP_N + op_b, *arguments))


@cache
def _hgemm() -> Any:
    function = ctypes.CDLL(cublas.__file__).hipblasHgemm  # In the library that CuPy is linked to.
    pointer, integer = ctypes.c_void_p, ctypes.c_int
    matrix = (pointer, integer)
    function.argtypes = (pointer, *[integer] * 5, pointer, *matrix, *matrix, pointer, *matrix)
    return function
