"""Benchmarks without CuPy. test_on_gpu.py runs this file, in this order, and reads its results."""

import os
import sys

import numpy
import pytest
import torch
import triton
import triton.language as tl

os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"


@triton.jit
def scale(x, out, factor: tl.constexpr, block: tl.constexpr):
    at = tl.program_id(0) * block + tl.arange(0, block)
    tl.store(out + at, factor * tl.load(x + at))


@triton.jit
def softmax(x, out, columns: tl.constexpr):
    at = tl.program_id(0) * columns + tl.arange(0, columns)
    row = tl.load(x + at)
    powers = tl.exp(row - tl.max(row))
    tl.store(out + at, powers / tl.sum(powers))


tuned_scale = triton.autotune([triton.Config({"block": size}) for size in (1024, 4096)], [])(scale)


@pytest.fixture
def a():
    return torch.rand(2048, 2048, device="cuda")


@pytest.mark.parametrize("method", ["events", "cupti"])
def test_torch(gpu_benchmark, method):
    with torch.cuda.stream(torch.cuda.Stream()):
        a = torch.rand(2048, 2048, device="cuda")
        gpu_benchmark.accuracy(gpu_benchmark.options(method=method)(torch.matmul, a, a), a @ a)


@pytest.mark.parametrize("method", ["events", "cupti"])
def test_triton(gpu_benchmark, method):
    x, out = torch.rand(2, 2**26, device="cuda")
    launch = tuned_scale[lambda meta: (len(x) // meta["block"],)]
    gpu_benchmark.options(method=method)(launch, x, out, 2)
    torch.testing.assert_close(out, 2 * x)


def test_side_stream(gpu_benchmark, a):
    side = torch.cuda.Stream()

    def multiply_aside():
        with torch.cuda.stream(side):
            return a @ a

    gpu_benchmark(multiply_aside)


@pytest.mark.parametrize("factors", ["3", "5", "353"])
def test_variants(gpu_benchmark, a, factors):
    out = torch.empty_like(a)
    gpu_benchmark(lambda: [scale[(8,)](a, out, int(factor), 1024) for factor in factors])


@pytest.mark.parametrize("warps", [2, 16])
def test_spills(gpu_benchmark, warps):
    x, out = torch.rand(2, 256, 2**15, device="cuda")
    compiled = gpu_benchmark(softmax[(256,)], x, out, 2**15, num_warps=warps)
    gpu_benchmark.note(registers=compiled.n_regs, stack=4 * compiled.n_spills)


def test_items(gpu_benchmark, a):
    gpu_benchmark(lambda: [a[row].sum().item() for row in range(3)])


def test_thousands_of_kernels(gpu_benchmark, a):
    out = torch.empty_like(a)
    gpu_benchmark(lambda: [scale[(1 + at % 50,)](a, out, 3, 1024) for at in range(3000)])


def test_graph(gpu_benchmark, a):
    graph = torch.cuda.CUDAGraph()
    a.relu() @ a
    with torch.cuda.graph(graph):
        a.relu() @ a
    gpu_benchmark(graph.replay)


@pytest.mark.parametrize("mode", ["default", "reduce-overhead"])
def test_compiled(gpu_benchmark, a, mode):
    gpu_benchmark(torch.compile(lambda x: x.sin().cos() + 1, mode=mode), a)


def test_backward(gpu_benchmark, a):
    loss = (a.requires_grad_() @ a).sum()
    gpu_benchmark(loss.backward, retain_graph=True)  # It launches from a thread of its own.


@pytest.mark.parametrize("layers", [1, 8])  # XLA makes a graph of many kernels.
def test_jax(gpu_benchmark, layers):
    jax = pytest.importorskip("jax")

    @jax.jit
    def network(x):
        for _ in range(layers):
            x = jax.numpy.tanh(x @ x)
        return x

    x = jax.numpy.ones((2048, 2048))
    gpu_benchmark.accuracy(gpu_benchmark(network, x), torch.ones(2048, 2048, dtype=torch.bfloat16))


def test_numba(gpu_benchmark, monkeypatch):
    # NumPy 2.5 has dropped this name, which numba-cuda 0.30 still looks up.
    monkeypatch.setattr(numpy, "row_stack", numpy.vstack, raising=False)
    cuda = pytest.importorskip("numba.cuda")

    def double(x):
        x[cuda.grid(1)] *= 2

    x = cuda.to_device(numpy.zeros(2**24, "float32"))
    gpu_benchmark(cuda.jit(double)[2**16, 256], x)
    gpu_benchmark.accuracy(x, torch.zeros(2**24))


def test_cupy_was_not_needed():
    assert "cupy" not in sys.modules


def kernels_seen(profiler):
    return [event for event in profiler.events() if event.device_type.name == "CUDA"]


def test_within_a_profiler(gpu_benchmark, a):
    with torch.profiler.profile() as profiler:
        gpu_benchmark(torch.matmul, a, a)
    assert len(kernels_seen(profiler)) > 5


def test_after_a_profiler(gpu_benchmark, a):
    gpu_benchmark.options(method="cupti")(torch.matmul, a, a)
    with torch.profiler.profile() as profiler:
        a @ a
        torch.cuda.synchronize()
    assert kernels_seen(profiler)
