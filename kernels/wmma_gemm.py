"""Our tensor-core GEMM."""

import cupy
import numpy as np

from kernels import Array, UnsupportedError
from kernels.compiler import load_kernel
from kernels.operands import require, require_dense

BLOCK_M, BLOCK_N, BLOCK_K = 128, 128, 64
WARP_M, WARP_N = 64, 64


def wmma_gemm(layout: str, a: Array, b: Array) -> Array:
    """`op(a) @ op(b)` in fp32, for column-major fp16 matrices. See `kernels.cublas` for layouts."""
    if int(cupy.cuda.Device().compute_capability) < 80:
        raise UnsupportedError("the WMMA kernel needs sm_80 or later")
    m, n, k = _sizes(layout, a, b)
    kernel = load_kernel(
        "wmma_gemm.cu",
        "wmma_gemm",
        A_TRANSPOSED=int(layout[0] == "T"),
        B_TRANSPOSED=int(layout[1] == "T"),
        BLOCK_M=BLOCK_M,
        BLOCK_N=BLOCK_N,
        BLOCK_K=BLOCK_K,
        WARP_M=WARP_M,
        WARP_N=WARP_N,
    )
    c = cupy.empty((m, n), np.float32, order="F")
    blocks = (m // BLOCK_M) * (n // BLOCK_N)
    threads = 32 * (BLOCK_M // WARP_M) * (BLOCK_N // WARP_N)
    kernel((blocks,), (threads,), (*map(np.int32, (m, n, k)), a, b, c))
    return c


def _sizes(layout: str, a: Array, b: Array) -> tuple[int, int, int]:
    require(layout in ("NN", "NT", "TN", "TT"), "the layout NN, NT, TN or TT")
    for operand in (a, b):
        require_dense(operand, np.float16, "F")
    m, k = a.shape[::-1] if layout[0] == "T" else a.shape
    inner, n = b.shape[::-1] if layout[1] == "T" else b.shape
    require(inner == k, "operands whose inner sizes agree")
    is_tiled = min(m, n, k) > 0 and m % BLOCK_M == n % BLOCK_N == k % BLOCK_K == 0
    require(is_tiled, f"m, n and k in multiples of {BLOCK_M}, {BLOCK_N} and {BLOCK_K}")
    return m, n, k
