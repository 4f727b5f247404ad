"""Peak device memory of one call, as CuPy's and PyTorch's allocators see it."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

import cupy

T = TypeVar("T")


class _PoolWatch(cupy.cuda.MemoryHook):  # type: ignore[misc]
    name = "benchtrail"

    def __init__(self) -> None:
        self.peak = 0
        self._held = 0
        self._sizes: dict[int, int] = {}

    def malloc_postprocess(self, *, pmem_id: int, mem_size: int, **_: Any) -> None:
        if pmem_id:  # Zero when the allocation failed.
            self._sizes[pmem_id] = mem_size
            self._held += mem_size
            self.peak = max(self.peak, self._held)

    def free_postprocess(self, *, pmem_id: int, **_: Any) -> None:
        self._held -= self._sizes.pop(pmem_id, 0)


def call_with_peak_memory(call: Callable[[], T]) -> tuple[T, int | None]:
    """The call's result, and the most bytes that it held at once, its result included.

    None stands for no allocation seen: the call may have used an allocator that we cannot watch.
    """
    torch_peak = _watch_torch()
    with _PoolWatch() as pool:
        result = call()
    # The larger, not the sum: CuPy can be set to allocate through PyTorch.
    return result, max(pool.peak, torch_peak()) or None


def _watch_torch() -> Callable[[], int]:
    torch = sys.modules.get("torch")
    if not (torch and torch.cuda.is_initialized()):
        return lambda: 0
    torch.cuda.reset_peak_memory_stats()
    before = torch.cuda.memory_allocated()
    return lambda: int(torch.cuda.max_memory_allocated() - before)
