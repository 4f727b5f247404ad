"""The relative error of a result, for arrays of any framework."""

import math
import sys
from collections.abc import Iterator
from typing import Any

CHUNK = 2**22  # Elements widened to 64 bits at a time, which bounds the memory needed.


def relative_error(result: Any, expected: Any) -> float:
    """‖result − expected‖ / ‖expected‖ in the 2-norm, over an array or a tuple of arrays.

    If `expected` is all zeros, this is the plain norm of the difference. A NaN or an infinity
    must be the same in both; otherwise no norm exists, and this raises an AssertionError.
    """
    difference = size = 0.0
    for library, ours, theirs in _chunks(result, expected):
        finite = library.isfinite(ours) & library.isfinite(theirs)
        if not finite.all():
            same = (ours == theirs) | (library.isnan(ours) & library.isnan(theirs))
            if not (finite | same).all():
                raise AssertionError("the result and the expected one differ in a NaN or infinity")
            ours, theirs = ours[finite], theirs[finite]
        difference += float((abs(ours - theirs) ** 2).sum())
        size += float((abs(theirs) ** 2).sum())
    return math.sqrt(difference / size if size else difference)


def _chunks(result: Any, expected: Any) -> Iterator[tuple[Any, Any, Any]]:
    """An array library, and matching flat pieces of both arrays in its widest type."""
    if isinstance(result, tuple | list) and any(hasattr(part, "shape") for part in result):
        if len(result) != len(expected):
            raise ValueError(
                f"the result has {len(result)} parts, but {len(expected)} are expected"
            )
        for parts in zip(result, expected, strict=True):
            yield from _chunks(*parts)
        return
    library, ours, theirs = _in_one_library(result, expected)
    if tuple(ours.shape) != tuple(theirs.shape):
        raise ValueError(
            f"the result's shape is {tuple(ours.shape)}, but {tuple(theirs.shape)} is expected"
        )
    is_complex = "complex" in f"{ours.dtype}{theirs.dtype}"
    wide = library.complex128 if is_complex else library.float64
    ours, theirs = ours.reshape(-1), theirs.reshape(-1)
    for start in range(0, len(ours), CHUNK):
        piece = slice(start, start + CHUNK)
        yield (
            library,
            library.asarray(ours[piece], dtype=wide),
            library.asarray(theirs[piece], dtype=wide),
        )


def _in_one_library(result: Any, expected: Any) -> tuple[Any, Any, Any]:
    """Both arrays stay on the GPU if they are both PyTorch's or both CuPy's."""
    result, expected = (
        each.toarray() if hasattr(each, "toarray") else each for each in (result, expected)
    )
    if _is("torch", "Tensor", result) and _is("torch", "Tensor", expected):
        return sys.modules["torch"], result.detach(), expected.detach().to(result.device)
    if _is("cupy", "ndarray", result) and _is("cupy", "ndarray", expected):
        return sys.modules["cupy"], result, expected
    import numpy

    return numpy, numpy.asarray(_on_host(result)), numpy.asarray(_on_host(expected))


def _on_host(array: Any) -> Any:
    if _is("torch", "Tensor", array):
        array = array.detach().cpu()
        # NumPy has neither bf16 nor fp8.
        return array.float() if array.is_floating_point() and array.element_size() < 4 else array
    if _is("cupy", "ndarray", array):
        return array.get()
    return array.copy_to_host() if hasattr(array, "copy_to_host") else array  # Numba's.


def _is(module: str, class_name: str, value: object) -> bool:
    return isinstance(value, getattr(sys.modules.get(module), class_name, ()))
