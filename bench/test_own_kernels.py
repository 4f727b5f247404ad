"""Our own kernels, each beside the vendor's library."""

from collections.abc import Callable

import numpy as np
import pytest

from bench.checks import TOLERANCES, assert_close, op, sample_indices, to_float64
from bench.inputs import ROW_LENGTHS, random_csr, random_dense, square_csr
from benchtrail.plugin import GpuBenchmark
from kernels import Array
from kernels.backend import Backend

Gemm = Callable[[str, Array, Array], Array]

LAYOUTS = ["NN", "NT", "TN", "TT"]
SPMV_ROWS = 2**20

pytestmark = pytest.mark.needs_cuda


def full_only(n: int) -> object:
    return pytest.param(n, marks=pytest.mark.full_only)


@pytest.mark.benchmark(group="wmma_gemm")
@pytest.mark.parametrize("n", [128, 4096, full_only(16384)])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_wmma_gemm(gpu_benchmark: GpuBenchmark, backend: Backend, layout: str, n: int) -> None:
    from kernels.wmma_gemm import wmma_gemm

    run_gemm(gpu_benchmark, backend, wmma_gemm, layout, n)


@pytest.mark.benchmark(group="wgmma_gemm")
@pytest.mark.parametrize("n", [1024, full_only(2048), 4096, full_only(8192), full_only(16384)])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_wgmma_gemm(gpu_benchmark: GpuBenchmark, backend: Backend, layout: str, n: int) -> None:
    from kernels.wgmma_gemm import wgmma_gemm

    run_gemm(gpu_benchmark, backend, wgmma_gemm, layout, n)


def run_gemm(
    gpu_benchmark: GpuBenchmark, backend: Backend, gemm: Gemm, layout: str, n: int
) -> None:
    """Time `gemm` beside cuBLAS on n × n fp16 matrices, with an fp32 result, and check it."""
    a, b = (random_dense(backend.xp, (n, n), np.float16, seed).T for seed in (1, 2))
    vendor_result = backend.xp.empty((n, n), np.float32, order="F")
    gpu_benchmark.work(
        flops=2 * n**3, bytes=a.nbytes + b.nbytes + vendor_result.nbytes, dtype="fp16"
    )
    gpu_benchmark.reference(
        "cuBLAS", backend.blas.gemm, layout, 1, a, b, 0, vendor_result, np.float32
    )

    c = gpu_benchmark(gemm, layout, a, b)

    sample = sample_indices(n)
    reference = to_float64(op(a, layout[0])[sample]) @ to_float64(op(b, layout[1])[:, sample])
    assert_close(c[sample][:, sample], reference, TOLERANCES["fp32"])


@pytest.mark.benchmark(group="csr_sddmm")
@pytest.mark.parametrize(
    ("n", "fill", "k"),
    [
        pytest.param(1024, 0.2, 1024, id="1024-20%"),
        pytest.param(1024, 0.01, 1024, id="1024-1%"),
        pytest.param(16384, 0.004, 128, id="16384-0.4%"),
    ],
)
def test_csr_sddmm(
    gpu_benchmark: GpuBenchmark, backend: Backend, n: int, fill: float, k: int
) -> None:
    from kernels import cusparse, sddmm

    pattern = random_csr(n, n, fill, seed=1)
    a, b_transposed = (random_dense(backend.xp, (n, k), np.float32, seed) for seed in (2, 3))
    operands = (backend.csr(pattern), a, b_transposed.T)
    moved = 2 * a.nbytes + 8 * pattern.nnz + pattern.indptr.nbytes
    gpu_benchmark.work(flops=2 * k * pattern.nnz, bytes=moved, dtype="fp32")
    gpu_benchmark.reference("cuSPARSE", cusparse.Sddmm(*operands))

    values = gpu_benchmark(sddmm.Sddmm(*operands))

    sample, entries = sample_indices(pattern.nnz), pattern.tocoo()
    products = to_float64(a[entries.row[sample]]) * to_float64(b_transposed[entries.col[sample]])
    assert_close(values[sample], products.sum(axis=1), TOLERANCES["fp32"])


@pytest.mark.benchmark(group="csr_spmv")
@pytest.mark.parametrize("pattern", ROW_LENGTHS)
def test_csr_spmv(gpu_benchmark: GpuBenchmark, backend: Backend, pattern: str) -> None:
    from kernels import cusparse, spmv

    matrix = square_csr(backend, pattern, SPMV_ROWS)
    x = random_dense(backend.xp, (SPMV_ROWS,), np.float32, seed=3)
    gpu_benchmark.work(flops=2 * matrix.nnz, bytes=8 * matrix.nnz + 12 * SPMV_ROWS, dtype="fp32")
    gpu_benchmark.reference("cuSPARSE", cusparse.Spmv(matrix, x))

    y = gpu_benchmark(spmv.Spmv(matrix, x))

    assert_close(y, matrix.get() @ to_float64(x), TOLERANCES["fp32"])
