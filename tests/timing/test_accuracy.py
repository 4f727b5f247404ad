from math import inf, nan

import numpy as np
import pytest
import scipy.sparse

from benchtrail.timing import accuracy
from benchtrail.timing.accuracy import relative_error


@pytest.mark.parametrize(
    ("result", "expected", "error"),
    [
        ([3.0, 4.5], [3.0, 4.0], 0.1),
        (np.float32(1.5), 1, 0.5),
        (np.uint8([0, 0]), np.uint8([3, 4]), 1),  # The difference must not wrap around.
        (np.float16([6e4, 6e4]), np.float16([-6e4, -6e4]), 2),  # Nor overflow.
        (np.array([1 + 1j]), np.array([1.0]), 1),
        ([3.0, 4.0], [0.0, 0.0], 5),
        ([-inf, nan, 3], [-inf, nan, 2], 0.5),
        ((np.array([3.0]), np.array([[4.5]])), (np.array([3.0]), np.array([[4.0]])), 0.1),
        (scipy.sparse.eye_array(3) * 2, np.eye(3), 1),
        (np.ones(0), np.ones(0), 0),
    ],
)
def test_the_error_is_the_norm_of_the_difference_over_the_expected(result, expected, error):
    assert relative_error(result, expected) == pytest.approx(error)


def test_pieces_and_layout_do_not_matter(monkeypatch):
    result, expected = np.random.default_rng(0).random((2, 9, 5))
    monkeypatch.setattr(accuracy, "CHUNK", 7)
    whole = np.linalg.norm(result - expected) / np.linalg.norm(expected)
    assert relative_error(np.asfortranarray(result), expected) == pytest.approx(whole)


@pytest.mark.parametrize(("ours", "theirs"), [(nan, 1), (inf, 1), (inf, -inf), (1, nan)])
def test_a_stray_nan_or_infinity_fails(ours, theirs):
    with pytest.raises(AssertionError, match="NaN or infinity"):
        relative_error([1, ours], [1, theirs])


def test_shapes_are_not_broadcast():
    with pytest.raises(ValueError, match=r"shape is \(3, 1\), but \(3,\)"):
        relative_error(np.ones((3, 1)), np.ones(3))
