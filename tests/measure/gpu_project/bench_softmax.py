"""A row-wise softmax and its benchmark, written as Triton's users write them."""

import sys

import torch
import triton
import triton.language as tl


@triton.jit
def softmax_kernel(source, target, columns, block: tl.constexpr):
    lanes = tl.arange(0, block)
    at = tl.program_id(0) * columns + lanes
    row = tl.load(source + at, mask=lanes < columns, other=-float("inf"))
    powers = tl.exp(row - tl.max(row, 0))
    tl.store(target + at, powers / tl.sum(powers, 0), mask=lanes < columns)


def softmax(x):
    y, block = torch.empty_like(x), triton.next_power_of_2(x.shape[1])
    softmax_kernel[(x.shape[0],)](x, y, x.shape[1], block=block, num_warps=8)
    return y


def make_call(provider, rows, columns):
    x = torch.randn(rows, columns, device="cuda")
    return (lambda: softmax(x)) if provider == "triton" else (lambda: torch.softmax(x, -1))


SIZES = [256, 1024, 4096, 8192]


@triton.testing.perf_report(
    triton.testing.Benchmark(
        x_names=["N"],
        x_vals=SIZES,
        line_arg="provider",
        line_vals=["triton", "torch"],
        line_names=["Triton", "Torch"],
        styles=[("blue", "-"), ("green", "-")],
        ylabel="GB/s",
        plot_name="softmax-performance",
        args={"M": 4096},
    )
)
def benchmark(M, N, provider):  # noqa: N803
    call = make_call(provider, M, N)
    torch.cuda.synchronize()
    torch.cuda.set_stream(torch.cuda.Stream())
    milliseconds = triton.testing.do_bench(call)
    return 2 * M * N * 4e-6 / milliseconds


if __name__ == "__main__":
    benchmark.run(show_plots=True, print_data=True, save_path="".join(sys.argv[1:]))
