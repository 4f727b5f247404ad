"""Readable names for C++ kernels. Imports nothing of benchtrail, so the timing code may use it."""


def demangle(symbol: str) -> str:
    """`_Z4gemmIfEvPT_` as `void gemm<float>(float*)`. Any other name is returned as it is."""
    if not symbol.startswith("_Z"):  # The demangler would read a kernel named `f` as `float`.
        return symbol
    import pycxxfilt

    try:
        return pycxxfilt.demangle(symbol) or symbol
    except ValueError:
        return symbol
