"""Tensor maps, which describe a column-major matrix to Hopper's tensor memory accelerator (TMA)."""

from ctypes import CDLL, c_uint32, c_uint64, c_void_p
from functools import lru_cache

import cupy
import numpy as np

from kernels import Array
from kernels.operands import ceil_div, require

ALIGNMENT = 16  # Bytes. TMA needs each column to start at a multiple of this.
MAP_BYTES = 128  # The size of a CUtensorMap, and its alignment.
# The driver's enums.
DATA_TYPES = {"e": 6, "f": 7}  # fp16 and fp32, by NumPy's type character.
NO_INTERLEAVE, SWIZZLE_128_BYTES, FETCH_128_BYTES, ZEROS_PAST_THE_EDGE = 0, 3, 2, 0


def aligned_matrix(rows: int, columns: int, dtype: type) -> Array:
    """Return an uninitialised column-major matrix whose columns are padded as TMA needs."""
    step = ALIGNMENT // np.dtype(dtype).itemsize
    return cupy.empty((ceil_div(rows, step) * step, columns), dtype, order="F")[:rows]


def tensor_map(matrix: Array, box: tuple[int, int]) -> Array:
    """Return the kernel argument with which TMA copies `matrix` in boxes of these rows and columns.

    Raises ValueError for a matrix that TMA would misread.
    """
    rows, columns = matrix.shape
    column_bytes = rows * matrix.itemsize
    # The stride along an axis of length one can be anything.
    pitch = matrix.strides[1] if columns > 1 else ceil_div(column_bytes, ALIGNMENT) * ALIGNMENT
    has_contiguous_columns = rows == 1 or matrix.strides[0] == matrix.itemsize
    require(has_contiguous_columns and pitch >= column_bytes, "column-major matrices")
    require(
        matrix.data.ptr % ALIGNMENT == pitch % ALIGNMENT == 0,
        f"columns that start at multiples of {ALIGNMENT} bytes; copy into an `aligned_matrix`",
    )
    return _encode(matrix.data.ptr, DATA_TYPES[matrix.dtype.char], matrix.shape, pitch, box)


# A map holds nothing but these arguments, and encoding one takes as long as a small GEMM.
@lru_cache
def _encode(
    address: int, data_type: int, shape: tuple[int, int], pitch: int, box: tuple[int, int]
) -> Array:
    space = np.zeros(2 * MAP_BYTES, np.uint8)
    encoded = space[-space.ctypes.data % MAP_BYTES :][:MAP_BYTES]
    status = CDLL("libcuda.so.1").cuTensorMapEncodeTiled(
        *(c_void_p(encoded.ctypes.data), data_type, len(shape), c_void_p(address)),
        *((c_uint64 * 2)(*shape), (c_uint64 * 1)(pitch)),
        *((c_uint32 * 2)(*box), (c_uint32 * 2)(1, 1)),  # Every element of the box.
        *(NO_INTERLEAVE, SWIZZLE_128_BYTES, FETCH_128_BYTES, ZEROS_PAST_THE_EDGE),
    )
    if status != 0:
        raise RuntimeError(f"cuTensorMapEncodeTiled failed with status {status}")
    return encoded.view(f"V{MAP_BYTES}")  # CuPy passes an array of one element by value.
