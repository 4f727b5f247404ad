import pytest

from kernels.backend import gpu_backend


@pytest.fixture(scope="module")
def gpu():
    """The CUDA backend, without CuPy's pool.

    Each array is then an allocation of its own, whose bounds a sanitizer knows. It starts full of
    NaN, so that reading padding or leaving a result unwritten fails the check.
    """
    backend = gpu_backend()
    if backend.platform != "cuda":
        pytest.skip("needs an NVIDIA GPU")
    cuda = backend.xp.cuda

    def allocate(size):
        pointer = cuda.MemoryPointer(cuda.Memory(size), 0)
        pointer.memset(0xFF, size)
        return pointer

    with cuda.using_allocator(allocate):
        yield backend
