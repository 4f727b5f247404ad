"""Readable names for C++ kernels. Imports nothing of benchtrail, so the timing code may use it."""

import re


def demangle(symbol: str) -> str:
    """`_Z4gemmIfEvPT_` as `void gemm<float>(float*)`. Any other name is returned as it is."""
    if not symbol.startswith("_Z"):  # The demangler would read a kernel named `f` as `float`.
        return symbol
    import pycxxfilt

    try:
        return pycxxfilt.demangle(symbol) or symbol
    except ValueError:
        return symbol


def without_namespaces(name: str) -> str:
    """`at::native::reduce_kernel<c10::Half>` as `reduce_kernel<Half>`."""
    return re.sub(r"(?:\(anonymous namespace\)|\b\w+)::", "", name)


def split_signature(signature: str) -> tuple[str, str]:
    """`void gemm<float>(float*)` as `gemm<float>` and `(float*)`, less anonymous namespaces."""
    signature = signature.replace("(anonymous namespace)::", "").removeprefix("void ")
    depth = 0
    for position in reversed(range(len(signature))) if signature.endswith(")") else ():
        depth += {")": 1, "(": -1}.get(signature[position], 0)
        if depth == 0:
            return (signature[:position], signature[position:]) if position else (signature, "")
    return signature, ""
