"""The writers of tables that need no flags."""

import pytest

from site_gen.metrics import Kernel, Work
from site_gen.model import unpack_profile
from site_gen.series.spelling import folded

SUM = "tritonbench[input=({0}, {0}), provider={1}_sum]"
TRITONBENCH = {
    SUM.format(512, "torch"): (0.00812, "ms"),
    SUM.format(512, "triton"): (0.00406, "ms"),
    SUM.format(4096, "torch"): (0.09105, "ms"),
    SUM.format(4096, "triton"): "CUDA OOM",
}
GATHER = "all_gather[placement={}-place, ranks=2, size={}, type=float]"
HELION = "softmax[benchmark=Helion Benchmark, provider=triton, shape=({0}, {0})]"
SGEMM = "cutlass_sgemm_128x128[k=512, m=1024, n=1024{}]"
EXPECTED = {
    "tritonbench.csv": TRITONBENCH,
    "tritonbench.2.txt": TRITONBENCH,
    "liger.csv": {
        "rope[heads=32, metric=speed, mode=forward, provider=liger, T=1024]": (0.0525, "ms"),
        "rope[heads=32, metric=memory, mode=full, provider=liger, T=1024]": (40.25, "MB"),
    },
    "flashinfer.csv": {
        "top_k_sampling[backend=cuda, batch_size=32, case_tag=small, top_k=50]": (0.0215, "ms"),
        "rmsnorm[backend=cuda, batch_size=32]": (0.0031, "ms"),
    },
    "cutlass.txt": {
        SGEMM.format(""): (0.125125, "ms"),
        SGEMM.format(", split_k_slices=2"): "Disposition is incorrect",
    },
    "llama-bench.json": {
        "llama 1B F16[flash_attn=1, model=tiny, n_gen=0, n_prompt=512]": (20480.25, "tok/s"),
        "llama 1B F16[flash_attn=1, model=tiny, n_gen=128, n_prompt=0]": (320.125, "tok/s"),
    },
    "vllm.json": {"acme/tiny[num_prompts=100, request_rate=inf, tp=2]": (960.125, "tok/s")},
    "pytorch.json": {
        "add[backend=eager, benchmark=compile, metric=time_ms]": (10.375, "ms"),
        HELION.format(64): (0.00525, "ms"),
        HELION.format(512): "accuracy is 0",
    },
    "nccl.txt": {
        GATHER.format("out-of", 8): (10.25, "us"),
        GATHER.format("in", 8): (10.15, "us"),
        GATHER.format("out-of", 1048576): (25.5, "us"),
        GATHER.format("in", 1048576): "wrong values: 3",
    },
}


@pytest.fixture
def results_of(read, samples):
    return lambda name, saved_as="results": read((samples / name).read_bytes(), name=saved_as)


@pytest.mark.parametrize("name", EXPECTED)
def test_each_case_has_its_value_or_its_failure(results_of, name):
    results = results_of(name)
    assert {m.name: (m.value, m.unit) for m in results.measurements} | results.failed == EXPECTED[
        name
    ]
    assert not any(word in repr(results.measurements) for word in ("/home", "node7"))


@pytest.mark.parametrize("name", ["tritonbench.csv", "liger.csv", "flashinfer.csv"])
def test_a_writer_is_known_by_its_header_in_another_spelling(read, results_of, samples, name):
    header, rows = (samples / name).read_text().split("\n", 1)
    clean, respelled = results_of(name), read(f"{header.replace('_', ' ').title()}\n{rows}")
    assert respelled.tool == clean.tool
    assert [(folded(m.name), m.value, m.unit) for m in respelled.measurements] == [
        (folded(m.name), m.value, m.unit) for m in clean.measurements
    ]


@pytest.mark.parametrize("tag", ["[1,0]<stdout>:", " 0: "])
def test_a_launcher_may_tag_the_lines_of_nccl_tests(read, results_of, samples, tag):
    lines = (samples / "nccl.txt").read_text().splitlines(keepends=True)
    tagged = read("".join(tag + line for line in lines))
    assert (tagged.measurements, tagged.machine) == (
        results_of("nccl.txt").measurements,
        "NVIDIA H100",
    )


def test_a_printed_table_that_cannot_be_split_is_named(read, samples):
    results = read((samples / "triton.txt").read_text().replace("fp16", "float16"))
    assert "results:6: left a table" in results.warnings["unaligned"]


def test_tritons_printed_table_and_its_csv_give_the_same_series(results_of):
    printed = results_of("triton.txt")
    saved = results_of("triton.2.csv", "softmax-performance.csv")
    assert printed.measurements[:4] == saved.measurements
    first = saved.measurements[0]
    assert first.name == "softmax-performance[M=256, N=512, provider=Torch eager]"
    assert (first.value, first.unit) == (212.964737, "GB/s")
    assert printed.gaps == ("norm[dtype=bf16, N=1024, provider=Torch]",)


def test_further_figures_are_kept(results_of):
    assert results_of("cutlass.txt").measurements[0].details.work == Work(1075838976, 8388608)
    served = results_of("vllm.json").measurements[0].details.metrics
    assert {name: each.value for name, each in served.items()} == {
        "request_throughput": 7.84,
        "failed requests": 2,
        "mean_ttft_ms": 55.125,
        "p99_ttft_ms": 90.25,
    }


@pytest.mark.parametrize("name", ["ncu.csv", "ncu.raw.csv", "ncu.summary.csv"])
def test_each_nsight_compute_export_gives_durations_and_a_profile(results_of, name):
    by_name = {each.name: each for each in results_of(name).measurements}
    blend = by_name.pop("blend<64>[block=256×1×1, grid=132×1×1]")
    assert list(by_name) == ["gather[block=256×1×1, grid=1×1×1]"]
    assert (blend.value, blend.unit) == (pytest.approx(582.66, abs=0.01), "us")
    assert blend.details.metrics["compute throughput"].value == pytest.approx(19.68, abs=0.01)
    (kernel,) = unpack_profile(blend.details.profile).kernels
    assert kernel == Kernel(
        "blend<64>", 1, kernel.time, (132, 1, 1), (256, 1, 1), 32, shared=kernel.shared
    )
    assert kernel.time == pytest.approx(582.66e-6, rel=1e-4)


def test_an_nsight_compute_export_of_other_metrics_is_no_plain_table(refusal):
    header = "ID,Process ID,Kernel Name,Metric Name,Metric Unit,Metric Value"
    assert "holds no duration" in refusal(f"{header}\n0,4242,k,gpu__time_active.sum,us,5.25")
