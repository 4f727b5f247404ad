"""cuBLASLt's GEMM in each precision."""

import math
from typing import Any

import numpy as np
import pytest

from bench.checks import TOLERANCES, assert_close, op, sample_indices
from bench.sweep.case import Case
from benchtrail.plugin import GpuBenchmark
from kernels import Array
from kernels.backend import Backend

POOL_SIZE = 2**16


@pytest.mark.needs_cuda
def test_cublaslt_gemm(sweep_benchmark: GpuBenchmark, backend: Backend, case: Case) -> None:
    from kernels.cublaslt import PRECISIONS, Gemm

    precision, (m, n, k) = PRECISIONS[case.precision], case.shape
    a = operand(backend, (*case.a_shape, case.batch), precision.a, seed=1)
    b = operand(backend, (*case.b_shape, case.batch), precision.b, seed=2)
    moved = a.nbytes + b.nbytes + m * n * case.batch * np.dtype(precision.c).itemsize
    sweep_benchmark.work(flops=2 * m * n * k * case.batch, bytes=moved, dtype=case.precision)

    c = sweep_benchmark(Gemm(precision, case.layout, a, b))

    is_exact = case.precision == "int8"
    for index in range(case.batch) if is_exact else {0, case.batch - 1}:
        left, right = op(a[..., index], case.layout[0]), op(b[..., index], case.layout[1])
        if is_exact:
            assert_equal_in_full(c[..., index], left, right)
        else:
            rows, columns = sample_indices(m), sample_indices(n)
            reference = decode(left[rows], precision.a) @ decode(right[:, columns], precision.b)
            result = decode(c[..., index][rows][:, columns], precision.c)
            assert_close(result, reference, TOLERANCES.get(case.precision, TOLERANCES["bf16"]))


def operand(backend: Backend, shape: tuple[int, ...], dtype: Any, seed: int) -> Array:
    """Return a random column-major array of `dtype`, held as unsigned integers.

    Only the host can encode fp8 and bf16, so the GPU draws from a pool of encoded values.
    """
    from kernels.cublaslt import storage

    limit = 128 if dtype is np.int8 else 1
    values = np.random.default_rng(seed).uniform(-limit, limit, POOL_SIZE).astype(dtype)
    draws = backend.xp.random.default_rng(seed).integers(0, POOL_SIZE, math.prod(shape), np.int32)
    return backend.xp.asarray(values.view(storage(dtype)))[draws].reshape(shape[::-1]).T


def decode(stored: Array, dtype: Any) -> Array:
    return stored.get().view(dtype).astype(np.float64)


def assert_equal_in_full(result: Array, left: Array, right: Array) -> None:
    """Check each element of an int8 product; float64 holds such sums exactly."""
    result, left, right = (
        stored.astype(f"i{stored.itemsize}").astype(np.float64) for stored in (result, left, right)
    )
    assert bool((result == left @ right).all())
