"""Ten benchmarks: one writes out of bounds, one segfaults, and one hangs."""

import ctypes

import pytest
import torch
import triton
import triton.language as tl


@triton.jit
def store_kernel(target, offset):
    tl.store(target + offset, 1)


CALLS = {
    2: lambda x: store_kernel[(1,)](x, 2**44),
    5: lambda x: ctypes.string_at(0),
    7: lambda x: torch.cuda._sleep(40_000_000_000),  # Cycles: about 20 s for each call.
}


@pytest.mark.parametrize("number", range(10))
def test_kernel(gpu_benchmark, number):
    x = torch.zeros(1 << 20, dtype=torch.int32, device="cuda")
    gpu_benchmark(CALLS.get(number, torch.neg), x)
