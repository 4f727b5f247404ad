"""Compiles the `.cu` files of this folder, once for each set of macros."""

from functools import cache
from pathlib import Path
from typing import Any

import cupy


@cache
def load_kernel(file: str, name: str, **macros: int) -> Any:
    source = Path(__file__).with_name(file).read_text(encoding="utf-8")
    options = [f"-D{macro}={value}" for macro, value in macros.items()]
    if "#include" in source:
        options += _include_options()
    return cupy.RawKernel(source, name, options=tuple(options))


def _include_options() -> list[str]:
    """`mma.h` needs the `crt` headers, which NVIDIA's wheels can keep apart from it."""
    from cuda.pathfinder import find_nvidia_header_directory

    folders = map(find_nvidia_header_directory, ("cudart", "nvcc"))
    return [f"-I{folder}" for folder in folders if folder]
