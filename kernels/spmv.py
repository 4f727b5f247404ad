"""Our sparse matrix-vector product."""

from collections.abc import Callable
from functools import partial

import cupy
import numpy as np

from kernels import Array
from kernels.compiler import load_kernel
from kernels.operands import ceil_div, require, require_csr, require_dense

THREADS = 128
TILE = 1024  # Entries for each block.


class Spmv:
    """A call gives `matrix @ x`, in fp32.

    As with cuSPARSE, the pattern is analysed once, ahead of the calls.
    """

    def __init__(self, matrix: Array, x: Array) -> None:
        require_csr(matrix)
        require_dense(x, np.float32, "C")
        rows, columns = matrix.shape
        require(x.shape == (columns,), "one element of x for each column")

        tiles = max(1, ceil_div(matrix.nnz, TILE))
        first_rows = _first_rows(matrix, tiles)
        carries = cupy.empty(tiles, np.float32)
        self._y = cupy.full(rows, np.nan, np.float32)
        csr = (matrix.indptr, matrix.indices, matrix.data)
        self._sum_tiles = _launch(
            "spmv_tiles", tiles, np.int32(matrix.nnz), first_rows, *csr, x, self._y, carries
        )
        blocks = ceil_div(tiles, THREADS)
        self._add_carries = _launch(
            "spmv_carries", blocks, np.int32(tiles), first_rows, carries, self._y
        )

    def __call__(self) -> Array:
        self._sum_tiles()
        self._add_carries()
        return self._y


def _first_rows(matrix: Array, tiles: int) -> Array:
    """For each tile, and one past the last: the count of rows that end in the tiles before it."""
    first_rows = cupy.searchsorted(matrix.indptr[1:], cupy.arange(tiles + 1) * TILE, side="right")
    first_rows[0] = 0  # Leading empty rows belong to the first tile.
    return first_rows.astype(np.int32)


def _launch(name: str, blocks: int, *arguments: object) -> Callable[[], None]:
    kernel = load_kernel("spmv.cu", name, THREADS=THREADS, TILE=TILE)
    return partial(kernel, (blocks,), (THREADS,), arguments)
