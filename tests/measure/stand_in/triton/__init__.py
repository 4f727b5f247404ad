"""As much of Triton's interface as a `perf_report` script needs, for machines without a GPU."""

from triton import testing

__all__ = ["testing"]
