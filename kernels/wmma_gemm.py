"""Our GEMM for sm_80 and later: checks the operands and launches `wmma_gemm.cu`."""

from functools import cache
from typing import Any, NamedTuple

import cupy
import numpy as np

from kernels import Array, UnsupportedError
from kernels.compiler import load_kernel
from kernels.operands import gemm_sizes, require, require_dense

BLOCK_N, BLOCK_K = 128, 64
WARP_M, WARP_N = 64, 64
PADDING = 8  # Halves after each line of a tile.
BAND = 16  # Columns of tiles, so that the blocks that run together cover a square of C.


class Tiling(NamedTuple):
    block_m: int
    stages: int

    @property
    def shared_bytes(self) -> int:
        """The ring's size when its lines run along k, which gives them the most padding."""
        return 2 * self.stages * (self.block_m + BLOCK_N) * (BLOCK_K + PADDING)


LARGE = Tiling(block_m=256, stages=3)  # Reads a quarter less from the L2 cache, which is the limit.
SMALL = Tiling(block_m=128, stages=2)


def wmma_gemm(layout: str, a: Array, b: Array) -> Array:
    """`op(a) @ op(b)` in fp32, for column-major fp16 matrices. See `kernels.cublas` for layouts."""
    if int(cupy.cuda.Device().compute_capability) < 80:
        raise UnsupportedError("the WMMA kernel needs sm_80 or later")
    m, n, k = gemm_sizes(layout, a, b)
    for operand in (a, b):
        require_dense(operand, np.float16, "F")
    is_tiled = m % SMALL.block_m == n % BLOCK_N == k % BLOCK_K == 0
    require(is_tiled, f"m, n and k in multiples of {SMALL.block_m}, {BLOCK_N} and {BLOCK_K}")
    tiling = _tiling(m, n)
    c = cupy.empty((m, n), np.float32, order="F")
    blocks = (m // tiling.block_m) * (n // BLOCK_N)
    threads = 32 * (tiling.block_m // WARP_M) * (BLOCK_N // WARP_N)
    arguments = (*map(np.int32, (m, n, k)), a, b, c)
    _kernel(layout, tiling)((blocks,), (threads,), arguments, shared_mem=tiling.shared_bytes)
    return c


def _tiling(m: int, n: int) -> Tiling:
    device = cupy.cuda.Device().attributes
    fits = LARGE.shared_bytes <= device["MaxSharedMemoryPerBlockOptin"]
    fills_the_gpu = m * n >= device["MultiProcessorCount"] * LARGE.block_m * BLOCK_N
    return LARGE if fits and fills_the_gpu and m % LARGE.block_m == 0 else SMALL


@cache
def _kernel(layout: str, tiling: Tiling) -> Any:
    kernel = load_kernel(
        "wmma_gemm.cu",
        "wmma_gemm",
        A_TRANSPOSED=int(layout[0] == "T"),
        B_TRANSPOSED=int(layout[1] == "T"),
        BLOCK_M=tiling.block_m,
        BLOCK_N=BLOCK_N,
        BLOCK_K=BLOCK_K,
        WARP_M=WARP_M,
        WARP_N=WARP_N,
        STAGES=tiling.stages,
        BAND=BAND,
    )
    kernel.max_dynamic_shared_size_bytes = tiling.shared_bytes
    return kernel
