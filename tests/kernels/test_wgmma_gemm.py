"""The Hopper GEMM against float64, element by element, and the operands that it refuses."""

from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest

from bench.checks import op, to_float64
from bench.inputs import random_dense
from kernels import UnsupportedError
from tests.plugin.support import NEEDS_GPU

pytestmark = NEEDS_GPU

SHAPES = {
    "one_element": (1, 1, 1),
    "odd_sizes": (333, 517, 129),
    "more_tiles_than_multiprocessors": (2501, 2190, 1100),
    "one_step_along_k": (2501, 2190, 8),
}


@pytest.fixture(scope="module")
def gemm(gpu):
    from kernels import wgmma_gemm

    if gpu.xp.cuda.Device().compute_capability != "90":
        pytest.skip("needs a Hopper GPU")
    return wgmma_gemm


@cache
def problem(m, n, k):
    a, b = (
        random_dense(np, (m, k), np.float16, seed=1),
        random_dense(np, (k, n), np.float16, seed=2),
    )
    return a, b, to_float64(a) @ to_float64(b)


def upload(gpu, matrix):
    from kernels.tensor_map import aligned_matrix

    aligned = aligned_matrix(*matrix.shape, matrix.dtype.type)
    aligned[...] = gpu.xp.asarray(matrix)
    return aligned


def assert_all_close(result, expected):
    assert result.shape == expected.shape
    assert np.abs(to_float64(result) - expected).max() < 1e-3  # False for NaN too.


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("layout", ["NN", "NT", "TN", "TT"])
@pytest.mark.parametrize("tiling", [0, 1, 2], ids=["large", "medium", "small"])
def test_every_element_is_right(gpu, gemm, monkeypatch, tiling, layout, shape):
    monkeypatch.setattr(gemm, "TILINGS", [gemm.TILINGS[tiling]])
    a, b, expected = problem(*SHAPES[shape])
    operands = upload(gpu, op(a, layout[0])), upload(gpu, op(b, layout[1]))
    assert_all_close(gemm.wgmma_gemm(layout, *operands), expected)


@pytest.mark.parametrize("tiling", [0, 1, 2], ids=["large", "medium", "small"])
def test_several_launches_cover_every_tile(gpu, gemm, monkeypatch, tiling):
    monkeypatch.setattr(gemm, "TILINGS", [gemm.TILINGS[tiling]])
    monkeypatch.setattr(gemm, "STEPS_PER_LAUNCH", 1)
    a, b, expected = problem(*SHAPES["one_step_along_k"])
    assert_all_close(gemm.wgmma_gemm("NN", upload(gpu, a), upload(gpu, b)), expected)


@pytest.mark.parametrize(
    ("size", "tile"), [(1024, (128, 64)), (1408, (128, 128)), (2048, (256, 128))]
)
def test_small_results_get_small_tiles(gemm, size, tile):
    tiling = gemm.choose_tiling(size, size, multiprocessors=132)
    assert (tiling.m, tiling.n) == tile


def test_a_view_reads_nothing_around_it(gpu, gemm):
    a, b, _ = problem(*SHAPES["odd_sizes"])
    rows, inner, columns = slice(8, 301), slice(16, 101), slice(3, 500, 2)
    result = gemm.wgmma_gemm("NN", upload(gpu, a)[rows, inner], upload(gpu, b)[inner, columns])
    assert_all_close(result, to_float64(a[rows, inner]) @ to_float64(b[inner, columns]))


# Each makes the left operand from a column-major 64 x 64 matrix.
MISREAD = {
    "fp32": (lambda a: a.astype(np.float32), "float16 matrices"),
    "a vector": (lambda a: a[:, 0], "float16 matrices"),
    "no rows": (lambda a: a[:0], "sizes of 1 to"),
    "another inner size": (lambda a: a[:, :56], "inner sizes agree"),
    "row-major": (lambda a: a.T, "column-major"),
    "every other row": (lambda a: a[::2], "column-major"),
    "reversed columns": (lambda a: a[:, ::-1], "column-major"),
    "a misaligned start": (lambda a: a[1:], "multiples of 16 bytes"),
    "misaligned columns": (lambda a: a[:60].copy(order="F"), "multiples of 16 bytes"),
}


@pytest.mark.parametrize("fault", MISREAD)
def test_an_operand_that_would_be_misread_is_refused(gpu, gemm, fault):
    spoil, message = MISREAD[fault]
    a, b = (upload(gpu, matrix) for matrix in problem(64, 64, 64)[:2])
    with pytest.raises(ValueError, match=message):
        gemm.wgmma_gemm("NN", spoil(a), b)


@pytest.mark.parametrize("capability", ["80", "100"])
def test_other_gpus_are_unsupported_with_a_reason(gpu, monkeypatch, capability):
    from kernels.wgmma_gemm import wgmma_gemm

    a = gpu.xp.zeros((64, 64), np.float16, order="F")
    device = SimpleNamespace(compute_capability=capability)
    monkeypatch.setattr(gpu.xp.cuda, "Device", lambda: device)
    with pytest.raises(UnsupportedError, match=f"Hopper .* not sm_{capability}"):
        wgmma_gemm("NN", a, a)
