"""Six calls under each timer, for timer_accuracy.py. A test's group names its timer."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import cupy
import pytest
import torch
import triton
import triton.language as tl
from cupyx.profiler import benchmark as cupyx_benchmark

from benchtrail.plugin import GpuBenchmark
from benchtrail.plugin.replay import replay

Call = Callable[[], object]
ROUNDS = 100


def timer(name: str) -> pytest.MarkDecorator:
    return pytest.mark.benchmark(group=name, max_time=0.2)


@triton.jit  # type: ignore[untyped-decorator]
def triton_add(x: tl.tensor, y: tl.tensor, out: tl.tensor, block: tl.constexpr) -> None:
    at = tl.program_id(0) * block + tl.arange(0, block)
    tl.store(out + at, tl.load(x + at) + tl.load(y + at))


def cupy_call(function: Any, *shapes: tuple[int, ...]) -> Call:
    return partial(function, *(cupy.random.rand(*shape, dtype="float32") for shape in shapes))


def torch_call() -> Call:
    a = torch.rand(4096, 4096, dtype=torch.bfloat16, device="cuda")
    return partial(torch.matmul, a, a)


def triton_call() -> Call:
    x, y, out = torch.rand(3, 2**25, device="cuda")
    return partial(triton_add[(2**15,)], x, y, out, 2**10)


CASES: dict[str, Callable[[], Call]] = {
    "add 128K": partial(cupy_call, cupy.add, (2**17,), (2**17,)),
    "sgemv 2560": partial(cupy_call, cupy.matmul, (2560, 2560), (2560,)),
    "sgemm 1280": partial(cupy_call, cupy.matmul, (1280, 1280), (1280, 1280)),
    "sgemm 3712": partial(cupy_call, cupy.matmul, (3712, 3712), (3712, 3712)),
    "PyTorch bf16 4096": torch_call,
    "Triton add 32M": triton_call,
}

pytestmark = pytest.mark.parametrize("case", CASES)


@pytest.fixture
def call(case: str) -> Iterator[Call]:
    call = CASES[case]()
    call()
    torch.cuda.synchronize()
    yield call
    torch.cuda.synchronize()


@timer("gpu_benchmark")
def test_ours(gpu_benchmark: GpuBenchmark, call: Call) -> None:
    gpu_benchmark(call)


@timer("pytest-benchmark")
def test_plain(benchmark: Any, call: Call) -> None:
    # Left to itself it would queue minutes of work, having taken the launch for the kernel.
    benchmark.pedantic(call, rounds=ROUNDS)


@timer("pytest-benchmark, synchronised")
def test_synchronised(benchmark: Any, call: Call) -> None:
    benchmark.pedantic(lambda: (call(), cupy.cuda.runtime.deviceSynchronize()), rounds=ROUNDS)


# The next two name gpu_benchmark only for its clock, which lets their samples into the results.
@timer("cupyx.profiler.benchmark")
@pytest.mark.usefixtures("gpu_benchmark")
def test_cupyx(benchmark: Any, call: Call) -> None:
    replay(benchmark, cupyx_benchmark(call, n_repeat=ROUNDS, name="call").gpu_times[0].tolist())


@timer("triton.testing.do_bench")
@pytest.mark.usefixtures("gpu_benchmark")
def test_do_bench(benchmark: Any, call: Call) -> None:
    replay(benchmark, [ms / 1000 for ms in triton.testing.do_bench(call, return_mode="all")])


# CUPTI comes last, so that it is not yet loaded while the others are measured.
@pytest.mark.parametrize(
    "cache",
    [pytest.param(cache, marks=timer(f"CUPTI, {cache}")) for cache in ("cold", "warm")],
)
def test_cupti(gpu_benchmark: GpuBenchmark, benchmark: Any, call: Call, cache: str) -> None:
    gpu_benchmark.options(method="cupti", cache=cache)(call)
    assert benchmark.extra_info["benchtrail"]["method"] == f"cupti-{cache}"
