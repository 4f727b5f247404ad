"""Benchmarks as users write them. test_on_gpu.py runs this file, and reads its results."""

from contextlib import suppress
from functools import cache

import cupy
import cupy.cublas
import pytest

with suppress(ImportError):  # Triton finds `tl` among a kernel's globals.
    import triton.language as tl

SPIN_SOURCE = """extern "C" __global__ void spin(long long cycles) {
  for (const long long start = clock64(); clock64() - start < cycles;) {}
}"""
SPIN_CYCLES = 2_000_000

spin_kernel = cupy.RawKernel(SPIN_SOURCE, "spin")


def spin():
    spin_kernel((1,), (1,), (cupy.int64(SPIN_CYCLES),))


@pytest.fixture
def torch():
    """PyTorch, on a stream of its own."""
    torch = pytest.importorskip("torch")
    with torch.cuda.stream(torch.cuda.Stream()):
        yield torch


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
    gpu_benchmark.reference("twice", lambda: (spin(), spin()))(spin)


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


def test_raises(gpu_benchmark):
    calls = iter(range(4))  # Runs out behind the closed gate.
    with pytest.raises(StopIteration):
        gpu_benchmark.options(max_warmup=0)(next, calls)


@pytest.mark.parametrize("method", ["events", "cupti"])
def test_torch(gpu_benchmark, torch, method):
    a = torch.rand(2048, 2048, device="cuda")
    product = gpu_benchmark.options(method=method)(torch.matmul, a, a)
    torch.testing.assert_close(product, a @ a)


@cache
def autotuned_double():
    triton = pytest.importorskip("triton")

    @triton.autotune([triton.Config({"block": block}) for block in (1024, 4096)], key=[])
    @triton.jit
    def double(x, out, block: tl.constexpr):
        at = tl.program_id(0) * block + tl.arange(0, block)
        tl.store(out + at, 2 * tl.load(x + at))

    return double


@pytest.mark.parametrize("method", ["events", "cupti"])
def test_triton(gpu_benchmark, torch, method):
    x, out = torch.rand(2, 2**26, device="cuda")
    launch = autotuned_double()[lambda meta: (len(x) // meta["block"],)]
    gpu_benchmark.options(method=method)(launch, x, out)
    torch.testing.assert_close(out, 2 * x)


def test_after_profiler(gpu_benchmark, torch):
    with torch.profiler.profile():
        spin()
    gpu_benchmark.options(method="cupti")(spin)
