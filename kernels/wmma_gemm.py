"""Our tensor-core GEMM."""

from functools import cache
from typing import Any, NamedTuple

import cupy
import numpy as np

from kernels import Array, UnsupportedError
from kernels.compiler import load_kernel
from kernels.operands import require, require_dense

BLOCK_M, BLOCK_K = 128, 64
WARP_M, WARP_N = 64, 64
PADDING = 8  # Halves after each line of a tile.
BAND = 8


class Tiling(NamedTuple):
    block_n: int
    stages: int

    @property
    def shared_bytes(self) -> int:
        """For lines along k, which have the most padding."""
        return 2 * self.stages * (BLOCK_M + self.block_n) * (BLOCK_K + PADDING)


WIDE = Tiling(block_n=256, stages=3)  # Reads a quarter less from the L2 cache, which is the limit.
NARROW = Tiling(block_n=128, stages=2)


def wmma_gemm(layout: str, a: Array, b: Array) -> Array:
    """`op(a) @ op(b)` in fp32, for column-major fp16 matrices. See `kernels.cublas` for layouts."""
    if int(cupy.cuda.Device().compute_capability) < 80:
        raise UnsupportedError("the WMMA kernel needs sm_80 or later")
    m, n, k = _sizes(layout, a, b)
    tiling = _tiling(m, n)
    c = cupy.empty((m, n), np.float32, order="F")
    blocks = (m // BLOCK_M) * (n // tiling.block_n)
    threads = 32 * (BLOCK_M // WARP_M) * (tiling.block_n // WARP_N)
    arguments = (*map(np.int32, (m, n, k)), a, b, c)
    _kernel(layout, tiling)((blocks,), (threads,), arguments, shared_mem=tiling.shared_bytes)
    return c


def _tiling(m: int, n: int) -> Tiling:
    card = cupy.cuda.Device().attributes
    fits = WIDE.shared_bytes <= card["MaxSharedMemoryPerBlockOptin"]
    fills_the_card = m * n >= card["MultiProcessorCount"] * BLOCK_M * WIDE.block_n
    return WIDE if fits and fills_the_card and n % WIDE.block_n == 0 else NARROW


@cache
def _kernel(layout: str, tiling: Tiling) -> Any:
    kernel = load_kernel(
        "wmma_gemm.cu",
        "wmma_gemm",
        A_TRANSPOSED=int(layout[0] == "T"),
        B_TRANSPOSED=int(layout[1] == "T"),
        BLOCK_M=BLOCK_M,
        BLOCK_N=tiling.block_n,
        BLOCK_K=BLOCK_K,
        WARP_M=WARP_M,
        WARP_N=WARP_N,
        STAGES=tiling.stages,
        BAND=BAND,
    )
    kernel.max_dynamic_shared_size_bytes = tiling.shared_bytes
    return kernel


def _sizes(layout: str, a: Array, b: Array) -> tuple[int, int, int]:
    require(layout in ("NN", "NT", "TN", "TT"), "the layout NN, NT, TN or TT")
    for operand in (a, b):
        require_dense(operand, np.float16, "F")
    m, k = a.shape[::-1] if layout[0] == "T" else a.shape
    inner, n = b.shape[::-1] if layout[1] == "T" else b.shape
    require(inner == k, "operands whose inner sizes agree")
    is_tiled = min(m, n, k) > 0 and m % BLOCK_M == n % NARROW.block_n == k % BLOCK_K == 0
    require(is_tiled, f"m, n and k in multiples of {BLOCK_M}, {NARROW.block_n} and {BLOCK_K}")
    return m, n, k
