"""The code under test: library calls, our own CUDA kernels, and their NumPy/SciPy stand-ins."""

from typing import Any

Array = Any  # A dense or CSR array, of CuPy or of NumPy and SciPy.


class UnsupportedError(Exception):
    """This backend, GPU or library cannot run this case. The message says why."""
