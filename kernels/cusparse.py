"""cuSPARSE's SpMV and SDDMM in fp32, with all that can be prepared done ahead of the call."""

from ctypes import byref, c_float, c_int64, c_size_t, c_void_p

import cupy
from cupy.cuda.device import get_cusparse_handle

from kernels import Array
from kernels.native import Library, address, current_stream

CUSPARSE = Library("cusparse", unsupported=(4, 10))
AS_STORED = DEFAULT_ALGORITHM = FP32 = ZERO_BASED = 0
INT32_INDICES = 2
COLUMN_MAJOR, ROW_MAJOR = 1, 2
ONE, ZERO = c_float(1), c_float(0)


class _Routine:
    """A cuSPARSE routine with its arguments. Its buffer is made and preprocessed once."""

    def __init__(self, name: str, result: Array, *operands: object) -> None:
        self._name = name
        self._result = result
        self._handle = c_void_p(get_cusparse_handle())
        self._arguments = (self._handle, *operands, FP32, DEFAULT_ALGORITHM)
        size = c_size_t()
        CUSPARSE.call(f"{name}_bufferSize", *self._arguments, byref(size))
        self._buffer = cupy.empty(size.value, cupy.uint8)
        if CUSPARSE.has(f"{name}_preprocess"):  # SpMV's came with CUDA 12.4.
            self._call(f"{name}_preprocess")

    def __call__(self) -> Array:
        self._call(self._name)
        return self._result

    def _call(self, function: str) -> None:
        CUSPARSE.call("SetStream", self._handle, current_stream())
        CUSPARSE.call(function, *self._arguments, address(self._buffer))

    def _csr(self, pattern: Array, values: Array) -> object:
        sizes = map(c_int64, (*pattern.shape, values.size))
        arrays = map(address, (pattern.indptr, pattern.indices, values))
        types = (INT32_INDICES, INT32_INDICES, ZERO_BASED, FP32)
        return CUSPARSE.create(self, "CreateCsr", "DestroySpMat", *sizes, *arrays, *types)

    def _matrix(self, a: Array) -> object:
        order, leading = (
            (ROW_MAJOR, a.shape[1]) if a.flags.c_contiguous else (COLUMN_MAJOR, a.shape[0])
        )
        sizes = map(c_int64, (*a.shape, leading))
        return CUSPARSE.create(self, "CreateDnMat", "DestroyDnMat", *sizes, address(a), FP32, order)

    def _vector(self, x: Array) -> object:
        size = c_int64(x.size)
        return CUSPARSE.create(self, "CreateDnVec", "DestroyDnVec", size, address(x), FP32)


class Spmv(_Routine):
    """Calling this returns `matrix @ x`."""

    def __init__(self, matrix: Array, x: Array) -> None:
        self._inputs = (matrix, x)  # The descriptors hold only addresses.
        y = cupy.zeros(matrix.shape[0], cupy.float32)
        product = (byref(ONE), self._csr(matrix, matrix.data), self._vector(x))
        super().__init__("SpMV", y, AS_STORED, *product, byref(ZERO), self._vector(y))


class Sddmm(_Routine):
    """Calling this returns `a @ b` at the stored entries of `pattern`, in their order."""

    def __init__(self, pattern: Array, a: Array, b: Array) -> None:
        self._inputs = (pattern, a, b)
        values = cupy.zeros(pattern.nnz, cupy.float32)
        product = (byref(ONE), self._matrix(a), self._matrix(b))
        output = (byref(ZERO), self._csr(pattern, values))
        super().__init__("SDDMM", values, AS_STORED, AS_STORED, *product, *output)
