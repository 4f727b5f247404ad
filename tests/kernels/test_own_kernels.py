"""Every element of our kernels' results, on awkward shapes. Also the run for compute-sanitizer."""

import numpy as np
import pytest
import scipy.sparse

from bench.checks import op, to_float64
from bench.inputs import random_csr, random_dense, square_csr
from kernels.backend import cpu_backend
from tests.plugin.support import NEEDS_GPU

pytestmark = NEEDS_GPU


def with_row_lengths(lengths, columns=9001):
    rng = np.random.default_rng(0)
    indices = np.concatenate([np.sort(rng.choice(columns, n, replace=False)) for n in lengths])
    values = rng.uniform(-1, 1, indices.size).astype(np.float32)
    arrays = (values, indices.astype(np.int32), np.cumsum([0, *lengths], dtype=np.int32))
    return scipy.sparse.csr_matrix(arrays, shape=(len(lengths), columns))


def with_columns(columns):
    """One row, whose entries keep this order."""
    values = np.arange(1, len(columns) + 1, dtype=np.float32)
    return scipy.sparse.csr_matrix((values, columns, [0, len(columns)]))


MATRICES = {
    "no entries": lambda: with_row_lengths([0, 0, 0]),
    "one entry": lambda: random_csr(1, 1, 1, seed=0),
    "odd sizes": lambda: random_csr(333, 517, 0.07, seed=0),
    "full": lambda: random_csr(65, 129, 1, seed=0),
    "mostly empty rows": lambda: with_row_lengths([0] * 700 + [3] + [0] * 700 + [1, 0, 0]),
    "rows longer than a tile": lambda: with_row_lengths([1, 9001, 0, 2, 5000]),
    "rows that end with a tile": lambda: with_row_lengths([2048, 0, 1024, 1024, 0, 4096, 0]),
}


def dense(gpu, *shape, dtype=np.float32):
    return gpu.xp.asarray(random_dense(np, shape, dtype, seed=sum(shape)))


def assert_all_close(result, reference):
    np.testing.assert_allclose(to_float64(result), reference, rtol=1e-4, atol=1e-3)


SPMV_MATRICES = MATRICES | {
    "the widest 16-bit offset": lambda: with_columns([5, 5 + 2**16 - 1]),
    "the first 32-bit offset": lambda: with_columns([5, 5 + 2**16]),
    "unsorted and repeated columns": lambda: with_columns([70, 3, 3, 69, 0, 70]),
    "many tiles in each block": lambda: square_csr(cpu_backend(), "skewed", 400_001),
}


@pytest.mark.parametrize("sort", [False, True], ids=["in_order", "sorted"])
@pytest.mark.parametrize("name", SPMV_MATRICES)
def test_spmv(gpu, name, sort):
    from kernels.spmv import Spmv

    matrix = SPMV_MATRICES[name]()
    on_gpu, x = gpu.csr(matrix), dense(gpu, matrix.shape[1])
    spmv = Spmv(on_gpu, x, sort)
    expected = matrix @ to_float64(x)
    assert_all_close(spmv(), expected)
    # A second call reads the new values, and does not add to the first.
    on_gpu.data *= 2
    x *= -1
    assert_all_close(spmv(), -2 * expected)


@pytest.mark.parametrize(("pattern", "kernel"), [("banded", "in_order"), ("random", "sorted")])
def test_spmv_sorts_only_scattered_patterns(gpu, pattern, kernel):
    from kernels.spmv import _plan

    assert _plan(square_csr(gpu, pattern, 2**17).indices, sort=None).kernel == f"spmv_{kernel}"


@pytest.mark.parametrize("k", [4, 100, 1024])
@pytest.mark.parametrize("name", MATRICES)
def test_sddmm(gpu, name, k):
    from kernels.sddmm import Sddmm

    pattern = MATRICES[name]()
    a, b = dense(gpu, pattern.shape[0], k), dense(gpu, pattern.shape[1], k).T
    entries = pattern.tocoo()
    reference = (to_float64(a)[entries.row] * to_float64(b).T[entries.col]).sum(axis=1)
    assert_all_close(Sddmm(gpu.csr(pattern), a, b)(), reference)


@pytest.mark.parametrize("shape", [(128, 128, 64), (384, 1152, 448), (2304, 2304, 320)])
@pytest.mark.parametrize("layout", ["NN", "NT", "TN", "TT"])
def test_wmma_gemm(gpu, layout, shape):
    from kernels.wmma_gemm import wmma_gemm

    m, n, k = shape
    left, right = dense(gpu, m, k, dtype=np.float16), dense(gpu, k, n, dtype=np.float16)
    a, b = op(left, layout[0]).copy(order="F"), op(right, layout[1]).copy(order="F")
    assert_all_close(wmma_gemm(layout, a, b), to_float64(left) @ to_float64(right))


@pytest.mark.parametrize("shape", [(100, 128, 64), (128, 136, 64), (128, 128, 65)])
def test_wmma_gemm_refuses_partial_tiles(gpu, shape):
    from kernels.wmma_gemm import wmma_gemm

    m, n, k = shape
    with pytest.raises(ValueError, match="multiples of"):
        wmma_gemm("NN", dense(gpu, k, m, dtype=np.float16).T, dense(gpu, n, k, dtype=np.float16).T)


def test_operands_that_would_be_misread_are_refused(gpu):
    from kernels.sddmm import Sddmm
    from kernels.spmv import Spmv

    matrix = gpu.csr(random_csr(8, 8, 0.5, seed=0))
    with pytest.raises(ValueError, match="float32"):
        Spmv(matrix, dense(gpu, 8, dtype=np.float64))
    with pytest.raises(ValueError, match="each column"):
        Spmv(matrix, dense(gpu, 9))
    strided = matrix.copy()
    strided.data = dense(gpu, 2 * matrix.nnz)[::2]
    with pytest.raises(ValueError, match="contiguous arrays"):
        Spmv(strided, dense(gpu, 8))
    with pytest.raises(ValueError, match="F-contiguous"):
        Sddmm(matrix, dense(gpu, 8, 8), dense(gpu, 8, 8))
    with pytest.raises(ValueError, match="steps of 4"):
        Sddmm(matrix, dense(gpu, 8, 6), dense(gpu, 8, 6).T)
