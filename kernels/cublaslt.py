"""cuBLASLt's GEMM, from fp64 down to fp8 and int8."""

from ctypes import byref, c_int32, c_int64, c_size_t, c_uint64, c_void_p, sizeof
from dataclasses import dataclass
from typing import Any

import cupy
import ml_dtypes
import numpy as np
from cupy.cuda.device import get_cublas_handle

from kernels import Array, UnsupportedError
from kernels.native import Library, address, current_stream

LT = Library("cublasLt", unsupported=(8, 15))
WORKSPACE_BYTES = 32 * 2**20
TRANSPOSE_A, TRANSPOSE_B = 3, 4  # Attributes of the operation,
BATCH_COUNT, BATCH_STRIDE = 5, 6  # of a matrix,
MAX_WORKSPACE = 1  # and of the search for an algorithm.
HeuristicResult = c_uint64 * 12  # Begins with the algorithm.

BF16, E4M3, E5M2 = ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2
DATA_TYPES = {
    np.float32: 0,
    np.float64: 1,
    np.float16: 2,
    np.int8: 3,
    np.int32: 10,
    BF16: 14,
    E4M3: 28,
    E5M2: 29,
}


@dataclass(frozen=True)
class Precision:
    a: Any
    b: Any
    c: Any
    scalar: Any = np.float32
    compute: int = 68  # A cublasComputeType_t; this one is fp32.
    since: int = 0  # The first compute capability with the hardware for it.


PRECISIONS = {
    "fp64": Precision(np.float64, np.float64, np.float64, np.float64, compute=70),
    "fp32": Precision(np.float32, np.float32, np.float32),
    "tf32": Precision(np.float32, np.float32, np.float32, compute=77, since=80),
    "fp16": Precision(np.float16, np.float16, np.float16),
    "bf16": Precision(BF16, BF16, BF16, since=80),
    "fp8_e4m3": Precision(E4M3, E4M3, BF16, since=89),
    "fp8_e5m2": Precision(E5M2, E4M3, BF16, since=89),  # cuBLASLt has no e5m2 x e5m2.
    "int8": Precision(np.int8, np.int8, np.int32, np.int32, compute=72),
}


def storage(dtype: Any) -> Any:
    """Return the unsigned integer type that stands in for `dtype`: CuPy has no fp8 or bf16."""
    return np.dtype(f"u{np.dtype(dtype).itemsize}")


class Gemm:
    """Calling this returns `op(a) @ op(b)`, with cuBLASLt's first choice of algorithm.

    Arrays are column-major, with the axes rows, columns and batch.
    """

    def __init__(self, precision: Precision, layout: str, a: Array, b: Array) -> None:
        if int(cupy.cuda.Device().compute_capability) < precision.since:
            raise UnsupportedError(f"this precision needs sm_{precision.since} or later")
        m, n = a.shape[layout[0] == "T"], b.shape[layout[1] == "N"]
        self._c = cupy.zeros((m, n, a.shape[2]), storage(precision.c), order="F")
        self._inputs = (a, b)
        self._scalars = [np.array(value, precision.scalar) for value in (1, 0)]
        self._workspace = cupy.empty(WORKSPACE_BYTES, np.uint8)

        handle = c_void_p(get_cublas_handle())  # A cuBLAS handle is also a cuBLASLt one.
        operation = self._operation(precision, layout)
        a_layout, b_layout, c_layout = map(
            self._layout, (a, b, self._c), (precision.a, precision.b, precision.c)
        )
        algorithm = self._algorithm(handle, operation, a_layout, b_layout, c_layout, c_layout)
        alpha, beta = (c_void_p(scalar.ctypes.data) for scalar in self._scalars)
        self._arguments = (
            *(handle, operation, alpha, address(a), a_layout, address(b), b_layout),
            *(beta, address(self._c), c_layout, address(self._c), c_layout),
            *(algorithm, address(self._workspace), c_size_t(WORKSPACE_BYTES)),
        )

    def __call__(self) -> Array:
        LT.call("Matmul", *self._arguments, current_stream())
        return self._c

    def _operation(self, precision: Precision, layout: str) -> object:
        types = (precision.compute, DATA_TYPES[precision.scalar])
        operation = LT.create(self, "MatmulDescCreate", "MatmulDescDestroy", *types)
        _set("MatmulDesc", operation, TRANSPOSE_A, c_int32(layout[0] == "T"))
        _set("MatmulDesc", operation, TRANSPOSE_B, c_int32(layout[1] == "T"))
        return operation

    def _layout(self, array: Array, dtype: Any) -> object:
        rows, columns, batch = array.shape
        arguments = (DATA_TYPES[dtype], c_uint64(rows), c_uint64(columns), c_int64(rows))
        layout = LT.create(self, "MatrixLayoutCreate", "MatrixLayoutDestroy", *arguments)
        _set("MatrixLayout", layout, BATCH_COUNT, c_int32(batch))
        _set("MatrixLayout", layout, BATCH_STRIDE, c_int64(rows * columns))
        return layout

    def _algorithm(self, *problem: object) -> object:
        preference = LT.create(self, "MatmulPreferenceCreate", "MatmulPreferenceDestroy")
        _set("MatmulPreference", preference, MAX_WORKSPACE, c_uint64(WORKSPACE_BYTES))
        best, found = HeuristicResult(), c_int32()
        LT.call("MatmulAlgoGetHeuristic", *problem, preference, 1, best, byref(found))
        if not found.value:
            raise UnsupportedError("cuBLASLt has no algorithm for this case")
        return best


def _set(kind: str, descriptor: object, attribute: int, value: Any) -> None:
    LT.call(f"{kind}SetAttribute", descriptor, attribute, byref(value), c_size_t(sizeof(value)))
