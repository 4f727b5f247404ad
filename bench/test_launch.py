"""What it costs to launch a kernel."""

import pytest

from benchtrail.plugin import GpuBenchmark


@pytest.mark.needs_gpu
@pytest.mark.benchmark(group="launch", min_rounds=1000)
def test_launch_overhead(gpu_benchmark: GpuBenchmark) -> None:
    """The main metric is the time between two events, and `wall` is launch plus wait."""
    from kernels.empty import empty_launch

    gpu_benchmark.options(method="ungated", cache="warm")  # The gate would hide the host's share.
    gpu_benchmark(empty_launch())
