"""Our sampled dense-dense matrix product."""

import cupy
import numpy as np

from kernels import Array
from kernels.compiler import load_kernel
from kernels.operands import ceil_div, require, require_csr, require_dense

THREADS = 768  # One block for each multiprocessor, with the registers for a row of A.
PANEL_BYTES = 128 * 2**10  # The part of B that a block keeps in its L1 cache.
MAX_K = 1024


class Sddmm:
    """Calling this returns `a @ b` at the stored entries of `pattern`, in their order, in fp32.

    As with cuSPARSE, the pattern is analysed once, ahead of the calls.
    """

    def __init__(self, pattern: Array, a: Array, b: Array) -> None:
        require_csr(pattern)
        require_dense(a, np.float32, "C")
        require_dense(b, np.float32, "F")
        (m, n), k = pattern.shape, a.shape[-1]
        require(a.shape == (m, k) and b.shape == (k, n), "factors whose product has the pattern")
        require(k % 4 == 0 and 0 < k <= MAX_K, f"an inner size in steps of 4, up to {MAX_K}")

        lanes = next((lanes for lanes in (8, 16) if k <= 16 * lanes), 32)
        groups = THREADS // lanes
        multiprocessors = cupy.cuda.Device().attributes["MultiProcessorCount"]
        per_group = max(1, ceil_div(pattern.nnz, multiprocessors * groups))
        self._blocks = ceil_div(pattern.nnz, per_group * groups)
        self._kernel = load_kernel("sddmm.cu", "sddmm", THREADS=THREADS, LANES=lanes, K=k)
        self._out = cupy.full(pattern.nnz, np.nan, np.float32)
        entries = _entries_by_panel(pattern, columns_per_panel=PANEL_BYTES // (4 * k))
        self._arguments = (np.int32(pattern.nnz), np.int32(per_group), entries, a, b, self._out)

    def __call__(self) -> Array:
        if self._out.size:
            self._kernel((self._blocks,), (THREADS,), self._arguments)
        return self._out


def _entries_by_panel(pattern: Array, columns_per_panel: int) -> Array:
    """Return the kernel's list of `Entry`, sorted by panel of columns and then by row."""
    positions = cupy.argsort(pattern.indices // columns_per_panel)  # Stable, so rows stay in order.
    rows = cupy.searchsorted(pattern.indptr, positions, side="right") - 1
    return cupy.stack([rows, pattern.indices[positions], positions], axis=1).astype(
        np.int32, order="C"
    )
