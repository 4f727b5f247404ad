"""Our own kernels read raw memory, so they refuse the operands that they would misread."""

import numpy as np

from kernels import Array

MAX_ENTRIES = 2**30  # Leaves room to count past the last one in an int.


def require(condition: object, what: str) -> None:
    if not condition:
        raise ValueError(f"this kernel needs {what}")


def require_csr(matrix: Array) -> None:
    require(matrix.format == "csr" and matrix.dtype == np.float32, "an fp32 CSR matrix")
    require(matrix.indices.dtype == matrix.indptr.dtype == np.int32, "int32 indices")
    require(matrix.nnz <= MAX_ENTRIES, f"at most {MAX_ENTRIES:,} entries")


def require_dense(array: Array, dtype: type, order: str) -> None:
    """`order` is C for row-major and F for column-major."""
    require(array.dtype == dtype, f"{np.dtype(dtype).name} arrays")
    require(array.flags[f"{order}_CONTIGUOUS"], f"a {order}-contiguous array")
    require(array.data.ptr % 16 == 0, "arrays aligned to 16 bytes")


def parts_for(items: int, per_part: int) -> int:
    """At least one, since a launch cannot have an empty grid."""
    return max(1, -(-items // per_part))
