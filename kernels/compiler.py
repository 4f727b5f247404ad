"""Compiles the `.cu` files of this folder, once for each set of macros."""

from functools import cache
from pathlib import Path
from typing import Any

import cupy


@cache
def load_kernel(file: str, name: str, *flags: str, **macros: int) -> Any:
    """Return the `cupy.RawKernel` called `name` in `file`. NVRTC compiles it at its first use."""
    source = Path(__file__).with_name(file).read_text(encoding="utf-8")
    options = [*flags, *(f"-D{macro}={value}" for macro, value in macros.items())]
    if "#include" in source:
        options += _include_options()
    return cupy.RawKernel(source, name, options=tuple(options))


def _include_options() -> list[str]:
    """Return `-I` flags for `mma.h` and the `crt` headers, which can be in separate wheels."""
    from cuda.pathfinder import find_nvidia_header_directory

    folders = map(find_nvidia_header_directory, ("cudart", "nvcc"))
    return [f"-I{folder}" for folder in folders if folder]
