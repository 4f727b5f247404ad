"""Our sparse matrix-vector product."""

import cupy
import numpy as np

from kernels import Array
from kernels.compiler import load_kernel
from kernels.operands import blocks_for, require, require_csr, require_dense

THREADS = 256


class Spmv:
    """A call gives `matrix @ x`, in fp32."""

    def __init__(self, matrix: Array, x: Array) -> None:
        require_csr(matrix)
        require_dense(x, np.float32, "C")
        rows, columns = matrix.shape
        require(x.shape == (columns,), "one element of x for each column")
        self._y = cupy.full(rows, np.nan, np.float32)
        self._kernel = load_kernel("spmv.cu", "spmv", THREADS=THREADS)
        self._blocks = blocks_for(rows, THREADS // 32)
        self._arguments = (np.int32(rows), matrix.indptr, matrix.indices, matrix.data, x, self._y)

    def __call__(self) -> Array:
        self._kernel((self._blocks,), (THREADS,), self._arguments)
        return self._y
