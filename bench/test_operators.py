"""Six operators on the same 1024 x 1024 fp32 matrices, 80% zeros, held dense and as CSR."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pytest

from bench.checks import TOLERANCES, assert_close, to_float64
from bench.inputs import random_csr, random_dense
from benchtrail.plugin import GpuBenchmark
from kernels import Array, operators
from kernels.backend import Backend

N = 1024
FILL = 0.2
VECTOR_BYTES = 4 * N
DENSE_BYTES = 4 * N * N

pytestmark = pytest.mark.benchmark(group="operators")


@dataclass(frozen=True)
class Operands:
    a: Array
    b: Array
    x: Array
    left: Array  # SDDMM's factors, which are dense in both forms.
    right: Array


def make_operands(backend: Backend, store: Callable[[Array], Array]) -> Operands:
    a, b = (store(random_csr(N, N, FILL, seed)) for seed in (1, 2))
    x, left, right = (
        backend.xp.asarray(random_dense(np, shape, np.float32, seed))
        for seed, shape in enumerate([(N,), (N, N), (N, N)], start=3)
    )
    return Operands(a, b, x, left, right.T)  # cuSPARSE is fastest with `right` column-major.


@pytest.fixture(scope="module")
def dense(backend: Backend) -> Operands:
    return make_operands(backend, lambda matrix: backend.xp.asarray(matrix.toarray()))


@pytest.fixture(scope="module")
def sparse(backend: Backend) -> Operands:
    return make_operands(backend, backend.csr)


def csr_bytes(*entries: int) -> int:
    """The size of CSR matrices with these counts of entries."""
    return sum(8 * count + 4 * (N + 1) for count in entries)


def check(result: Array, reference: Array) -> None:
    assert_close(result, reference, TOLERANCES["fp32"])


def test_mv_dense(gpu_benchmark: GpuBenchmark, dense: Operands) -> None:
    gpu_benchmark.work(flops=2 * N * N, bytes=DENSE_BYTES + 2 * VECTOR_BYTES, dtype="fp32")
    check(
        gpu_benchmark(operators.matmul, dense.a, dense.x), to_float64(dense.a) @ to_float64(dense.x)
    )


def test_mv_sparse(gpu_benchmark: GpuBenchmark, sparse: Operands) -> None:
    a, x = sparse.a, sparse.x
    gpu_benchmark.work(flops=2 * a.nnz, bytes=csr_bytes(a.nnz) + 2 * VECTOR_BYTES, dtype="fp32")
    check(gpu_benchmark(operators.matmul, a, x), to_float64(a) @ to_float64(x))


def test_mm_dense(gpu_benchmark: GpuBenchmark, dense: Operands) -> None:
    gpu_benchmark.work(flops=2 * N**3, bytes=3 * DENSE_BYTES, dtype="fp32")
    check(
        gpu_benchmark(operators.matmul, dense.a, dense.b), to_float64(dense.a) @ to_float64(dense.b)
    )


def test_mm_sparse(gpu_benchmark: GpuBenchmark, sparse: Operands) -> None:
    a, b = to_float64(sparse.a), to_float64(sparse.b)
    reference = a @ b
    products = np.count_nonzero(a, axis=0) @ np.count_nonzero(b, axis=1)
    moved = csr_bytes(sparse.a.nnz, sparse.b.nnz, int(np.count_nonzero(reference)))
    gpu_benchmark.work(flops=2 * products, bytes=moved, dtype="fp32")
    check(gpu_benchmark(operators.matmul, sparse.a, sparse.b), reference)


def test_add_dense(gpu_benchmark: GpuBenchmark, dense: Operands) -> None:
    gpu_benchmark.work(flops=N * N, bytes=3 * DENSE_BYTES, dtype="fp32")
    check(gpu_benchmark(operators.add, dense.a, dense.b), to_float64(dense.a) + to_float64(dense.b))


def test_add_sparse(gpu_benchmark: GpuBenchmark, sparse: Operands) -> None:
    reference = to_float64(sparse.a) + to_float64(sparse.b)
    declare_elementwise_work(gpu_benchmark, sparse, reference)
    check(gpu_benchmark(operators.add, sparse.a, sparse.b), reference)


def test_mul_dense(gpu_benchmark: GpuBenchmark, dense: Operands) -> None:
    gpu_benchmark.work(flops=N * N, bytes=3 * DENSE_BYTES, dtype="fp32")
    check(gpu_benchmark(operators.mul, dense.a, dense.b), to_float64(dense.a) * to_float64(dense.b))


def test_mul_sparse(gpu_benchmark: GpuBenchmark, sparse: Operands) -> None:
    reference = to_float64(sparse.a) * to_float64(sparse.b)
    declare_elementwise_work(gpu_benchmark, sparse, reference)
    check(gpu_benchmark(operators.mul, sparse.a, sparse.b), reference)


def test_nop_dense(gpu_benchmark: GpuBenchmark, dense: Operands) -> None:
    gpu_benchmark.options(method="host")  # It launches nothing.
    check(gpu_benchmark(operators.nop, dense.a), to_float64(dense.a))


def test_nop_sparse(gpu_benchmark: GpuBenchmark, sparse: Operands) -> None:
    gpu_benchmark.options(method="host")
    check(gpu_benchmark(operators.nop, sparse.a), to_float64(sparse.a))


def test_sddmm_dense(gpu_benchmark: GpuBenchmark, dense: Operands) -> None:
    gpu_benchmark.work(flops=2 * N**3 + N * N, bytes=4 * DENSE_BYTES, dtype="fp32")
    check(gpu_benchmark(operators.sddmm, dense.a, dense.left, dense.right), expected_sddmm(dense))


def test_sddmm_sparse(gpu_benchmark: GpuBenchmark, backend: Backend, sparse: Operands) -> None:
    entries = sparse.a.nnz
    moved = 2 * DENSE_BYTES + csr_bytes(entries, entries)
    gpu_benchmark.work(flops=(2 * N + 1) * entries, bytes=moved, dtype="fp32")
    sddmm = operators.plan_sparse_sddmm(backend, sparse.a, sparse.left, sparse.right)
    check(gpu_benchmark(sddmm), expected_sddmm(sparse))


def declare_elementwise_work(gpu_benchmark: GpuBenchmark, sparse: Operands, result: Array) -> None:
    entries = int(np.count_nonzero(result))
    moved = csr_bytes(sparse.a.nnz, sparse.b.nnz, entries)
    gpu_benchmark.work(flops=entries, bytes=moved, dtype="fp32")


def expected_sddmm(operands: Operands) -> Array:
    return to_float64(operands.a) * (to_float64(operands.left) @ to_float64(operands.right))
