"""Comparison with float64 references, computed by NumPy on the host."""

import numpy as np

from kernels import Array
from kernels.backend import to_host

# The largest error allowed, as a share of the reference's norm, by the coarsest type involved.
TOLERANCES = {"fp64": 1e-12, "fp32": 1e-4, "tf32": 2e-3, "fp16": 2e-3, "bf16": 1e-2}
SAMPLE_SIZE = 48


def to_float64(array: Array) -> Array:
    """Return a dense or sparse array, of either backend, as a dense float64 NumPy array."""
    host = to_host(array)
    return np.asarray(host.toarray() if hasattr(host, "toarray") else host, np.float64)


def op(matrix: Array, letter: str) -> Array:
    """BLAS's op(): the matrix itself for the letter N, and its transpose for T."""
    return matrix.T if letter == "T" else matrix


def sample_indices(size: int) -> Array:
    """Return the indices to check in a large result: both ends, and a seeded sample between."""
    between = np.random.default_rng(size).choice(size, min(size, SAMPLE_SIZE), replace=False)
    return np.union1d(between, [0, size - 1])


def assert_close(result: Array, reference: Array, tolerance: float) -> None:
    """Fail unless the shapes agree and |result - reference| <= tolerance * |reference|."""
    result = to_float64(result)
    assert result.shape == np.shape(reference)
    error, scale = np.linalg.norm(result - reference), np.linalg.norm(reference)
    assert error <= tolerance * scale, f"off by {error:.3g}, where the reference is {scale:.3g}"
