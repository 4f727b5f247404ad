"""Benchmarks on CuPy. test_on_gpu.py runs this file, and reads its results."""

import cupy
import cupy.cublas
import numpy
import pytest

SPIN_SOURCE = """extern "C" __global__ void spin(long long cycles) {
  for (const long long start = clock64(); clock64() - start < cycles;) {}
}"""
SPIN_CYCLES = 2_000_000

spin_kernel = cupy.RawKernel(SPIN_SOURCE, "spin")


def spin():
    spin_kernel((1,), (1,), (cupy.int64(SPIN_CYCLES),))


@pytest.mark.parametrize("method", ["events", "cupti", "ungated", "host"])
def test_spin(gpu_benchmark, method):
    gpu_benchmark.options(method=method)(spin)


def test_waits(gpu_benchmark):
    gpu_benchmark(lambda: (spin(), cupy.cuda.runtime.deviceSynchronize()))


def test_current_stream(gpu_benchmark):
    with cupy.cuda.Stream(non_blocking=True):
        gpu_benchmark(spin)


def test_other_stream(gpu_benchmark):
    stream = cupy.cuda.Stream(non_blocking=True)

    def spin_elsewhere():
        with stream:
            spin()

    gpu_benchmark(spin_elsewhere)


def test_reference(gpu_benchmark):
    gpu_benchmark.reference("twice", lambda: (spin(), spin())).reference("once", spin)(spin)


@pytest.mark.parametrize("cache", ["cold", "warm"])
def test_cache(gpu_benchmark, cache):
    x = cupy.ones(cupy.cuda.Device().attributes["L2CacheSize"] // 32, "float64")
    gpu_benchmark.options(cache=cache)(cupy.cublas.dot, x, x)


def test_setup(gpu_benchmark):
    x = cupy.empty(1000)
    gpu_benchmark.options(setup=lambda: (x.fill(1), spin()))
    assert gpu_benchmark(cupy.add, x, x, out=x).max() == 2


def test_allocates(gpu_benchmark):
    gpu_benchmark.work(flops=1e15, bytes=2**20, dtype=cupy.float32)
    gpu_benchmark(cupy.ones, 2**20, "uint8")


def test_on_the_host(gpu_benchmark):
    gpu_benchmark(numpy.sort, numpy.random.default_rng(0).random(10**5))


def test_error(gpu_benchmark):
    x = cupy.linspace(1, 2, 10**4)
    gpu_benchmark.accuracy(gpu_benchmark(cupy.multiply, x, 1.01), x)


def test_raises(gpu_benchmark):
    calls = iter(range(20))  # Runs out behind the closed gate.
    with pytest.raises(StopIteration):
        gpu_benchmark.options(max_warmup=0, min_rounds=20)(lambda: (spin(), next(calls)))
