"""Checks of operands. Our own kernels read raw memory, so they refuse what they would misread."""

import numpy as np

from kernels import Array

MAX_SIZE = 2**30  # Rows, columns or entries. Leaves room to count past the last in an int.


def require(condition: object, what: str) -> None:
    if not condition:
        raise ValueError(f"this kernel needs {what}")


def require_csr(matrix: Array) -> None:
    require(matrix.format == "csr" and matrix.dtype == np.float32, "an fp32 CSR matrix")
    require(matrix.indices.dtype == matrix.indptr.dtype == np.int32, "int32 indices")
    require(matrix.nnz <= MAX_SIZE, f"at most {MAX_SIZE:,} entries")
    arrays = (matrix.data, matrix.indices, matrix.indptr)
    require(all(array.flags.c_contiguous for array in arrays), "a CSR matrix of contiguous arrays")
    require(int(matrix.indptr[-1]) == matrix.nnz, "a CSR matrix with no entries past its last row")


def require_dense(array: Array, dtype: type, order: str) -> None:
    """Raise ValueError unless it is contiguous: row-major for `order` C, column-major for F."""
    require(array.dtype == dtype, f"{np.dtype(dtype).name} arrays")
    require(array.flags[f"{order}_CONTIGUOUS"], f"a {order}-contiguous array")
    require(array.data.ptr % 16 == 0, "arrays aligned to 16 bytes")


def gemm_sizes(layout: str, a: Array, b: Array) -> tuple[int, int, int]:
    """Return m, n and k of `op(a) @ op(b)`, for fp16 matrices that are not empty."""
    require(layout in ("NN", "NT", "TN", "TT"), "the layout NN, NT, TN or TT")
    for operand in (a, b):
        require(operand.ndim == 2 and operand.dtype == np.float16, "float16 matrices")
        require(all(0 < size <= MAX_SIZE for size in operand.shape), f"sizes of 1 to {MAX_SIZE:,}")
    m, k = a.shape[::-1] if layout[0] == "T" else a.shape
    inner, n = b.shape[::-1] if layout[1] == "T" else b.shape
    require(inner == k, "operands whose inner sizes agree")
    return m, n, k


def ceil_div(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)
