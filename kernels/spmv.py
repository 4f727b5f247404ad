"""Our sparse matrix-vector product: analyses the pattern, and launches `spmv.cu`."""

from functools import partial
from typing import Any, NamedTuple

import cupy
import numpy as np

from kernels import Array
from kernels.compiler import load_kernel
from kernels.operands import ceil_div, require, require_csr, require_dense

WARP = 32
LINE = 32  # Elements of x in a cache line.
# The entries for each warp, and the threads in each block, that were fastest on an H100.
TILE = 512
IN_ORDER_THREADS, SORTED_THREADS, CARRY_THREADS = 128, 1024, 128
TILE_BYTES = 4 * (TILE + TILE // WARP)  # In shared memory, with the kernel's padding.
# The share of a block's largest shared memory that sorted tiles fill. The rest is L1 cache,
# without which too few loads are in flight.
SHARED_SHARE = 0.8
# Cache lines of x for each entry that sorting must save to pay for its extra pass and bytes.
MIN_LINES_SAVED = 0.25


class _Plan(NamedTuple):
    """One of the two kernels, with what it needs for a pattern."""

    kernel: str
    threads: int
    tiles_per_block: int
    arguments: tuple[object, ...]  # Those that only this kernel takes.
    offset_bits: int = 16


class Spmv:
    """Calling this returns `matrix @ x` in fp32, in the same array each time.

    As with cuSPARSE, the pattern is analysed once, and each call reads the current `matrix.data`
    and `x`. The analysis keeps 2 to 6 bytes for each entry. `sort` says whether to read x in order
    of column; by default it is read so where that saves enough cache lines.
    """

    def __init__(self, matrix: Array, x: Array, sort: bool | None = None) -> None:
        require_csr(matrix)
        require_dense(matrix.data, np.float32, "C")
        require_dense(x, np.float32, "C")
        require(x.shape == (matrix.shape[1],), "one element of x for each column")
        self._y = cupy.full(matrix.shape[0], np.nan, np.float32)
        if matrix.nnz == 0:
            self._launches = [partial(self._y.fill, 0)]
            return

        plan = _plan(matrix.indices, sort)
        tiles = ceil_div(matrix.nnz, TILE)
        first_rows = _first_rows(matrix.indptr, tiles)
        carries = cupy.empty(tiles, np.float32)
        sum_tiles = _kernel(plan.kernel, plan.offset_bits)
        sum_tiles.max_dynamic_shared_size_bytes = _most_shared_bytes()
        inputs = (first_rows, matrix.indptr, matrix.data, x)
        self._launches = [
            partial(
                sum_tiles,
                (ceil_div(tiles, plan.tiles_per_block),),
                (plan.threads,),
                (np.int32(matrix.nnz), np.int32(tiles), *inputs, self._y, carries, *plan.arguments),
                shared_mem=plan.tiles_per_block * TILE_BYTES,
            ),
            partial(
                _kernel("spmv_carries", plan.offset_bits),
                (ceil_div(tiles, CARRY_THREADS),),
                (CARRY_THREADS,),
                (np.int32(tiles), first_rows, carries, self._y),
            ),
        ]

    def __call__(self) -> Array:
        for launch in self._launches:
            launch()
        return self._y


def _plan(columns: Array, sort: bool | None) -> _Plan:
    """Choose the kernel for the entries' columns, and encode them as it reads them."""
    tiles_per_block = _sorted_tiles_per_block(ceil_div(columns.size, TILE))
    per_block = tiles_per_block * TILE
    blocks = cupy.arange(columns.size, dtype=np.int64) // per_block
    order = cupy.argsort(blocks << 32 | columns)
    sorted_columns = columns[order]
    if sort is None:
        sort = _lines_read(columns) - _lines_read(sorted_columns) >= MIN_LINES_SAVED * columns.size
    if not sort:
        return _in_order_plan(columns)
    indices = order % per_block
    positions = (indices + indices // WARP).astype(np.uint16)  # The kernel's `padded`.
    arguments = (np.int32(tiles_per_block), sorted_columns, positions)
    return _Plan("spmv_sorted", SORTED_THREADS, tiles_per_block, arguments)


def _in_order_plan(columns: Array) -> _Plan:
    """Offsets of 16 bits, where they reach, cut the bytes to read by a quarter."""
    by_tile = _in_groups(columns, TILE)
    bases = by_tile.min(axis=1)
    offsets = by_tile - bases[:, None]
    bits = 16 if int(offsets.max()) < 2**16 else 32
    arguments = (bases, offsets.astype(f"uint{bits}"))
    warps = IN_ORDER_THREADS // WARP
    return _Plan("spmv_in_order", IN_ORDER_THREADS, warps, arguments, bits)


def _sorted_tiles_per_block(tiles: int) -> int:
    """As many as fit shared memory, less those that would leave the last wave of blocks short."""
    multiprocessors = cupy.cuda.Device().attributes["MultiProcessorCount"]
    most = _most_shared_bytes() // TILE_BYTES
    waves = ceil_div(tiles, multiprocessors * most)
    return ceil_div(tiles, multiprocessors * waves)


def _lines_read(columns: Array) -> int:
    """Count the cache lines of x that warps ask for, if each reads 32 of `columns` at a time."""
    lines = cupy.sort(_in_groups(columns // LINE, WARP), axis=1)
    return len(lines) + int(cupy.count_nonzero(lines[:, 1:] != lines[:, :-1]))


def _in_groups(values: Array, size: int) -> Array:
    """Reshape to rows of `size`, filling the last row with the last value."""
    filler = cupy.full(-values.size % size, int(values[-1]), values.dtype)
    return cupy.concatenate([values, filler]).reshape(-1, size)


def _first_rows(indptr: Array, tiles: int) -> Array:
    """For each tile, and one past the last: the count of rows that end in the tiles before it."""
    first_rows = cupy.searchsorted(indptr[1:], cupy.arange(tiles + 1) * TILE, side="right")
    first_rows[0] = 0  # Leading empty rows belong to the first tile.
    return first_rows.astype(np.int32)


def _kernel(name: str, offset_bits: int) -> Any:
    threads = {"IN_ORDER_THREADS": IN_ORDER_THREADS, "SORTED_THREADS": SORTED_THREADS}
    return load_kernel("spmv.cu", name, TILE=TILE, OFFSET_BITS=offset_bits, **threads)


def _most_shared_bytes() -> int:
    return int(SHARED_SHARE * cupy.cuda.Device().attributes["MaxSharedMemoryPerBlockOptin"])
