"""Our sampled dense-dense matrix product."""

import cupy
import numpy as np

from kernels import Array
from kernels.compiler import load_kernel
from kernels.operands import blocks_for, require, require_csr, require_dense

THREADS = 256
MAX_K = 1024


class Sddmm:
    """A call gives `a @ b` at the stored entries of `pattern`, in their order, in fp32."""

    def __init__(self, pattern: Array, a: Array, b: Array) -> None:
        require_csr(pattern)
        require_dense(a, np.float32, "C")
        require_dense(b, np.float32, "F")
        (m, n), k = pattern.shape, a.shape[-1]
        require(a.shape == (m, k) and b.shape == (k, n), "factors whose product has the pattern")
        require(k % 4 == 0 and 0 < k <= MAX_K, f"an inner size in steps of 4, up to {MAX_K}")
        count = pattern.nnz
        rows = cupy.searchsorted(pattern.indptr, cupy.arange(count), side="right") - 1
        self._out = cupy.full(count, np.nan, np.float32)
        self._kernel = load_kernel("sddmm.cu", "sddmm", THREADS=THREADS, K=k)
        self._blocks = blocks_for(count, THREADS // 32)
        self._arguments = (np.int32(count), rows.astype(np.int32), pattern.indices, a, b, self._out)

    def __call__(self) -> Array:
        self._kernel((self._blocks,), (THREADS,), self._arguments)
        return self._out
