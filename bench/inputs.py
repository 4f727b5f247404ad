"""Seeded inputs. Never zeros or small integers: those draw less power, and so run faster."""

from collections.abc import Callable

import numpy as np
import scipy.sparse

from kernels import Array
from kernels.backend import Backend

ROW_LENGTHS: dict[str, Callable[[np.random.Generator, int], Array]] = {
    "random": lambda rng, rows: rng.poisson(16, rows),
    "banded": lambda rng, rows: np.full(rows, 17),
    "skewed": lambda rng, rows: 4 * rng.pareto(1.2, rows),  # Many empty, a few of 100,000.
}


def random_dense(xp: Array, shape: tuple[int, ...], dtype: object, seed: int) -> Array:
    """Return a row-major array of `xp` (NumPy or CuPy), uniform in [-1, 1)."""
    values = xp.random.default_rng(seed).random(shape, dtype=np.float32)
    values *= 2
    values -= 1
    return values.astype(dtype, copy=False)


def random_csr(rows: int, columns: int, fill: float, seed: int) -> Array:
    """Return a SciPy matrix with exactly this fill, since cuSPARSE picks its kernel by that."""
    rng = np.random.default_rng(seed)
    positions = np.sort(rng.choice(rows * columns, round(fill * rows * columns), replace=False))
    values = rng.uniform(-1, 1, positions.size).astype(np.float32)
    row, column = np.divmod(positions, columns)
    coordinates = (row.astype(np.int32), column.astype(np.int32))
    return scipy.sparse.csr_matrix((values, coordinates), shape=(rows, columns))


def square_csr(backend: Backend, pattern: str, size: int) -> Array:
    """Return the backend's CSR matrix for a key of `ROW_LENGTHS`, with about 16 entries a row."""
    xp, rng = backend.xp, np.random.default_rng(size)
    lengths = xp.asarray(ROW_LENGTHS[pattern](rng, size).clip(0, size // 8).astype(np.int32))
    indptr = xp.concatenate([xp.zeros(1, np.int32), xp.cumsum(lengths, dtype=np.int32)])
    entries = xp.arange(int(indptr[-1]), dtype=np.int32)
    row = xp.searchsorted(indptr, entries, side="right") - 1
    position, length = entries - indptr[row], lengths[row]
    if pattern == "banded":
        column = xp.clip(row - length // 2, 0, size - length) + position
    else:  # One entry in each of `length` equal intervals, so columns are sorted and distinct.
        width = size // length
        draws = xp.random.default_rng(1).integers(0, size, entries.size, dtype=np.int32)
        column = position * width + draws % width
    values = random_dense(xp, entries.shape, np.float32, seed=2)
    return backend.csr((values, column.astype(np.int32), indptr), shape=(size, size))
