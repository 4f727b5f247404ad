"""The scripts' points again, through the fixture."""

import bench_matmul
import bench_softmax
import pytest


@pytest.mark.parametrize("provider", ["triton", "torch"])
@pytest.mark.parametrize("size", bench_softmax.SIZES)
def test_softmax(gpu_benchmark, size, provider):
    gpu_benchmark(bench_softmax.make_call(provider, 4096, size))


@pytest.mark.parametrize("provider", ["cublas", "triton"])
@pytest.mark.parametrize("size", bench_matmul.SIZES)
def test_matmul(gpu_benchmark, size, provider):
    gpu_benchmark(bench_matmul.make_call(provider, size))
