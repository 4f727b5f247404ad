"""Comparison with float64 references, computed by NumPy on the host."""

import numpy as np

from kernels import Array
from kernels.backend import to_host

# The largest error allowed, as a share of the reference's norm, by the coarsest type involved.
TOLERANCES = {"fp64": 1e-12, "fp32": 1e-4, "tf32": 2e-3, "fp16": 2e-3, "bf16": 1e-2}
SPOTS = 48


def exact(array: Array) -> Array:
    """A dense float64 copy on the host."""
    host = to_host(array)
    return np.asarray(host.toarray() if hasattr(host, "toarray") else host, np.float64)


def op(matrix: Array, letter: str) -> Array:
    """The matrix as a layout's letter, N or T, has it used."""
    return matrix.T if letter == "T" else matrix


def spots(size: int) -> Array:
    """Indices to check where all would take too long: both ends, and a random few between."""
    between = np.random.default_rng(size).choice(size, min(size, SPOTS), replace=False)
    return np.union1d(between, [0, size - 1])


def assert_close(result: Array, reference: Array, tolerance: float) -> None:
    result = exact(result)
    assert result.shape == np.shape(reference)
    error, scale = np.linalg.norm(result - reference), np.linalg.norm(reference)
    assert error <= tolerance * scale, f"off by {error:.3g}, where the reference is {scale:.3g}"
