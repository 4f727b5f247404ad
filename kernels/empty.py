"""The launch of a kernel that does nothing."""

from collections.abc import Callable
from functools import partial

from kernels.compiler import load_kernel


def empty_launch() -> Callable[[], None]:
    """Return a function that launches the kernel, with no Python frame of its own."""
    return partial(load_kernel("empty.cu", "empty").kernel, (1,), (1,), ())
