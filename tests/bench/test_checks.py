import numpy as np
import pytest

from bench.checks import TOLERANCES, assert_close, sample_indices
from bench.inputs import ROW_LENGTHS, random_csr, square_csr
from kernels.backend import cpu_backend


@pytest.mark.parametrize("result", [np.full(4, 1.001), np.full(4, np.nan), np.ones((4, 1))])
def test_a_wrong_result_fails_its_check(result):
    with pytest.raises(AssertionError):
        assert_close(result, np.ones(4), TOLERANCES["fp32"])


def test_spot_checks_include_both_edges():
    assert {0, 8190} <= set(sample_indices(8191))


def test_sparse_inputs_have_an_exact_fill_and_repeat():
    first, second = (random_csr(100, 100, 0.2, seed=1) for _ in range(2))
    assert first.nnz == 2000
    assert (first != second).nnz == 0


@pytest.mark.parametrize("pattern", ROW_LENGTHS)
def test_large_matrices_are_well_formed(pattern):
    matrix = square_csr(cpu_backend(), pattern, 4096)
    matrix.check_format(full_check=True)
    assert matrix.has_canonical_format
