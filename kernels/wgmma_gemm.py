"""Our GEMM for Hopper: checks the operands, chooses the tiles and launches `wgmma_gemm.cu`."""

from functools import cache
from typing import Any, NamedTuple

import cupy
import numpy as np

from kernels import Array, UnsupportedError
from kernels.compiler import load_kernel
from kernels.operands import ceil_div, gemm_sizes
from kernels.tensor_map import aligned_matrix, tensor_map

BOX = (64, 64)  # The rows and columns of A or B in one TMA load, as in the kernel.
CHUNK = (32, 16)  # The rows and columns of C in one TMA store, likewise.
BAND = 16  # Columns of tiles. The 132 tiles in progress on an H100 then cover a square of C.
# Steps along k for each block in one launch: about 1.4 ms. Blocks that run for longer seem to drift
# apart and share less in the L2 cache: on an H100, one launch for 16384 takes 7% longer than eight.
STEPS_PER_LAUNCH = 2048


class Tiling(NamedTuple):
    """How a block works through C."""

    m: int  # Rows of a tile.
    n: int  # Its columns.
    stages: int  # Steps along k that shared memory holds.
    store_buffers: int  # Chunks of C that it holds for each warp.
    speed: float  # Against the largest tile, measured at 2048, where all of them fill an H100.
    cluster: int = 1  # Blocks that share their loads of A.
    deferred: int = 0  # Chunks of C that each warp stores during the next tile.

    @property
    def threads(self) -> int:
        """A consumer warpgroup for each 64 columns, and the producer's."""
        return 128 * (self.n // 64 + 1)

    @property
    def shared_bytes(self) -> int:
        """The size of the kernel's `Shared`."""
        operands, barriers = 2 * (self.m + self.n) * BOX[0], 2 * 8
        return self.stages * (operands + barriers) + self.store_buffers * 4 * CHUNK[0] * self.n

    def tiles(self, m: int, n: int) -> int:
        """How many tiles cover an m × n result, in whole clusters."""
        return ceil_div(m, self.m) * ceil_div(n, self.n * self.cluster) * self.cluster


TILINGS = (
    Tiling(256, 128, stages=4, store_buffers=2, speed=1, cluster=2, deferred=4),
    Tiling(128, 128, stages=5, store_buffers=4, speed=0.92),
    Tiling(128, 64, stages=6, store_buffers=4, speed=0.8),
)


def wgmma_gemm(layout: str, a: Array, b: Array) -> Array:
    """Return `op(a) @ op(b)` in fp32, for column-major fp16 matrices of any size.

    Each column must start at a multiple of 16 bytes, so a matrix whose rows are no multiple of 8
    must be a view of a padded one. The result is padded in that way. See `kernels.cublas` for
    the layouts.
    """
    device = cupy.cuda.Device()
    if device.compute_capability != "90":
        raise UnsupportedError(
            f"the wgmma kernel needs a Hopper GPU (sm_90), not sm_{device.compute_capability}"
        )
    m, n, k = gemm_sizes(layout, a, b)
    operands = (tensor_map(a, BOX), tensor_map(b, BOX))
    c = aligned_matrix(m, n, np.float32)
    multiprocessors = device.attributes["MultiProcessorCount"]
    tiling = choose_tiling(m, n, multiprocessors)
    maps = (*operands, tensor_map(c, CHUNK))
    kernel = _kernel(layout, tiling)

    # The kernel counts the tiles of a cluster as one.
    tiles, clusters = tiling.tiles(m, n) // tiling.cluster, multiprocessors // tiling.cluster
    per_launch = clusters * ceil_div(STEPS_PER_LAUNCH, ceil_div(k, BOX[0]))
    for begin in range(0, tiles, per_launch):
        end = min(begin + per_launch, tiles)
        blocks = min(clusters, end - begin) * tiling.cluster
        arguments = (*map(np.int32, (m, n, k, begin, end)), *maps)
        kernel((blocks,), (tiling.threads,), arguments, shared_mem=tiling.shared_bytes)
    return c


def choose_tiling(m: int, n: int, multiprocessors: int) -> Tiling:
    """Return the tiling that should finish an m × n result first.

    Large tiles are faster for their area, but too few of them leave multiprocessors idle.
    """

    def duration(tiling: Tiling) -> float:
        waves = ceil_div(tiling.tiles(m, n), multiprocessors)
        return waves * tiling.m * tiling.n / tiling.speed

    return min(TILINGS, key=duration)


@cache
def _kernel(layout: str, tiling: Tiling) -> Any:
    kernel = load_kernel(
        "wgmma_gemm.cu",
        "wgmma_gemm",
        "-arch=sm_90a",  # Plain sm_90 has no wgmma.
        A_TRANSPOSED=int(layout[0] == "T"),
        B_TRANSPOSED=int(layout[1] == "T"),
        TILE_M=tiling.m,
        TILE_N=tiling.n,
        STAGES=tiling.stages,
        STORE_BUFFERS=tiling.store_buffers,
        CLUSTER=tiling.cluster,
        DEFERRED=tiling.deferred,
        BAND=BAND,
        SHARED_BYTES=tiling.shared_bytes,
    )
    kernel.max_dynamic_shared_size_bytes = tiling.shared_bytes
    return kernel
