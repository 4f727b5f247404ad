"""Seeded inputs. Never zeros or small integers: those draw less power, and so run faster."""

import numpy as np
import scipy.sparse

from kernels import Array


def random_dense(xp: Array, shape: tuple[int, ...], dtype: object, seed: int) -> Array:
    """Uniform in [-1, 1), in row-major order, drawn where it will be used."""
    values = xp.random.default_rng(seed).random(shape, dtype=np.float32)
    values *= 2
    values -= 1
    return values.astype(dtype, copy=False)


def random_csr(rows: int, columns: int, fill: float, seed: int) -> Array:
    """A SciPy matrix with an exact count of entries, since cuSPARSE picks its kernel by that."""
    rng = np.random.default_rng(seed)
    places = np.sort(rng.choice(rows * columns, int(np.ceil(fill * rows * columns)), replace=False))
    values = rng.uniform(-1, 1, places.size).astype(np.float32)
    row, column = np.divmod(places, columns)
    coordinates = (row.astype(np.int32), column.astype(np.int32))
    return scipy.sparse.csr_matrix((values, coordinates), shape=(rows, columns))
