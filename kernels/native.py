"""Calls into NVIDIA libraries that CuPy does not bind."""

import ctypes
import weakref
from functools import cache

import cupy
from cuda.pathfinder import load_nvidia_dynamic_lib

from kernels import Array, UnsupportedError


class Library:
    """A library whose functions return a status. Plain `int` arguments pass as C's `int`."""

    def __init__(self, name: str, unsupported: tuple[int, ...]) -> None:
        self._name = name  # Also the prefix of its functions.
        self._unsupported = unsupported  # The statuses that mean "not on this GPU or shape".

    def has(self, function: str) -> bool:
        return hasattr(_load(self._name), self._name + function)

    def call(self, function: str, *arguments: object) -> None:
        status = getattr(_load(self._name), self._name + function)(*arguments)
        if status in self._unsupported:
            raise UnsupportedError(f"{self._name}{function} does not support this case here")
        if status != 0:
            raise RuntimeError(f"{self._name}{function} failed with status {status}")

    def create(self, owner: object, create: str, destroy: str, *arguments: object) -> object:
        """Return a new handle or descriptor, which is destroyed along with `owner`."""
        handle = ctypes.c_void_p()
        self.call(create, ctypes.byref(handle), *arguments)
        weakref.finalize(owner, self.call, destroy, handle)
        return handle


def address(array: Array) -> ctypes.c_void_p:
    return ctypes.c_void_p(array.data.ptr)


def current_stream() -> ctypes.c_void_p:
    return ctypes.c_void_p(cupy.cuda.get_current_stream().ptr)


@cache
def _load(name: str) -> ctypes.CDLL:
    return ctypes.CDLL(load_nvidia_dynamic_lib(name).abs_path)
