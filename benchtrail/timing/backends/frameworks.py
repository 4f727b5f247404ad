"""What the timer must know of PyTorch, CuPy and JAX. It never imports one: it looks at those that
the user's code has imported."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")

LIBRARIES = ("numpy", "scipy", "torch", "triton", "jax", "numba")


def versions() -> dict[str, str]:
    found = {name: getattr(sys.modules.get(name), "__version__", "") for name in LIBRARIES}
    return {name: str(version) for name, version in found.items() if version}


def gpu_versions() -> dict[str, str]:
    """The versions of the toolkit and libraries that CuPy, or else PyTorch, runs on."""
    if cupy := sys.modules.get("cupy"):
        return _cupy_versions(cupy)
    built_for = getattr(sys.modules.get("torch"), "version", None)
    return {"cuda": str(built_for.cuda)} if built_for and built_for.cuda else {}


def torch_uses_gpu() -> bool:
    torch = sys.modules.get("torch")
    return bool(torch and torch.cuda.is_initialized())


def torch_is_profiling() -> bool:
    torch = sys.modules.get("torch")
    return bool(torch and torch.autograd._profiler_enabled())


def current_stream() -> int:
    """The handle of PyTorch's stream, which Triton shares, or of CuPy's. 0 is the default one."""
    if torch_uses_gpu() and (handle := sys.modules["torch"].cuda.current_stream().cuda_stream):
        return int(handle)
    cupy = sys.modules.get("cupy")
    return int(cupy.cuda.get_current_stream().ptr) if cupy else 0


def awaiter_of(result: object) -> Callable[[object], object] | None:
    """For a result that holds JAX's arrays, a function that waits until they are computed.

    JAX may return before it has launched anything, and launches on streams of its own.
    """
    jax = sys.modules.get("jax")
    if jax and any(isinstance(leaf, jax.Array) for leaf in jax.tree_util.tree_leaves(result)):
        return jax.block_until_ready  # type: ignore[no-any-return]
    return None


def call_with_peak_memory(call: Callable[[], T]) -> tuple[T, int | None]:
    """The call's result, and the most bytes that it held at once, its result included.

    The bytes are None if its allocator is not one that can be watched: PyTorch's or CuPy's.
    """
    watches = {_watch_torch: torch_uses_gpu(), _watch_cupy: sys.modules.get("cupy")}
    with ExitStack() as stack:
        peaks = [stack.enter_context(watch()) for watch, in_use in watches.items() if in_use]
        result = call()
    # The larger, not the sum: CuPy can be set to allocate through PyTorch.
    peak = max((peak() for peak in peaks), default=None)
    return result, None if peak == 0 and awaiter_of(result) else peak


@contextmanager
def _watch_torch() -> Iterator[Callable[[], int]]:
    cuda = sys.modules["torch"].cuda
    cuda.reset_peak_memory_stats()
    before = cuda.memory_allocated()
    yield lambda: int(cuda.max_memory_allocated() - before)


@contextmanager
def _watch_cupy() -> Iterator[Callable[[], int]]:
    sizes: dict[int, int] = {}
    held = peak = 0

    class PoolWatch(sys.modules["cupy"].cuda.MemoryHook):  # type: ignore[misc]
        name = "benchtrail"

        def malloc_postprocess(self, *, pmem_id: int, mem_size: int, **_: Any) -> None:
            nonlocal held, peak
            if pmem_id:  # Zero when the allocation failed.
                sizes[pmem_id] = mem_size
                held += mem_size
                peak = max(peak, held)

        def free_postprocess(self, *, pmem_id: int, **_: Any) -> None:
            nonlocal held
            held -= sizes.pop(pmem_id, 0)

    with PoolWatch():
        yield lambda: peak


@cache
def _cupy_versions(cupy: Any) -> dict[str, str]:
    found = {"cupy": str(cupy.__version__)}
    if cupy.cuda.runtime.is_hip:
        return found | {"hip": str(cupy.cuda.runtime.runtimeGetVersion())}
    with suppress(ImportError, RuntimeError):  # A user's own kernels need neither library.
        major, minor = cupy.cuda.nvrtc.getVersion()  # The toolkit in use, not CuPy's own build.
        found["cuda"] = f"{major}.{minor}"
        from cupy_backends.cuda.libs import cublas, cusparse

        device = cupy.cuda.Device()
        found["cublas"] = _dotted(cublas.getVersion(device.cublas_handle), 10000)
        found["cusparse"] = _dotted(cusparse.getVersion(device.cusparse_handle), 1000)
    return found


def _dotted(version: int, per_major: int) -> str:
    major, rest = divmod(version, per_major)
    return f"{major}.{rest // 100}.{rest % 100}"
