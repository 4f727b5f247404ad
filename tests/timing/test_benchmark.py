import sys
from itertools import repeat
from types import SimpleNamespace

import numpy as np
import pytest

from benchtrail.timing.benchmark import dtype_name
from benchtrail.timing.clocks import Reading
from benchtrail.timing.device import Activity, Trace
from benchtrail.timing.session import NoGpuError, Session
from site_gen.metrics import Rate, as_json
from tests.timing.fakes import SOFTMAX, TRACE_SECONDS, FakeGpu, benchmark_on, measured


def written(benchmark, call=int):
    benchmark(call)
    return as_json(benchmark.info())


def test_a_result_holds_the_profile_and_declares_each_metric():
    info = written(benchmark_on(FakeGpu()).metric("occupancy", 0.5, "", "higher"))
    (kernel,) = info["profile"]["kernels"]
    assert (kernel["name"], kernel["calls"], kernel["stack"]) == ("softmax", 1, 0)
    assert info["profile"]["syncs"] == 0
    assert info["metrics"]["kernel"] == [TRACE_SECONDS, "s"]
    assert info["declared"]["kernel"] == {"better": "lower", "source": "device", "role": "gate"}
    assert info["declared"]["occupancy"] == {"better": "higher"}
    assert (
        set(info["declared"]) == set(info["metrics"]) == {"kernel", "wall", "launch", "occupancy"}
    )


def test_without_profiles_neither_one_nor_kernel_time_is_kept():
    info = written(benchmark_on(FakeGpu(), profile=False))
    assert "profile" not in info and "kernel" not in info["metrics"]


def test_a_trace_that_lost_records_gives_a_cut_profile_and_no_kernel_time():
    result = measured(FakeGpu(traced=Trace([Activity(SOFTMAX, 0, 1e-6)], dropped=2)))
    assert result.profile.cut == 2 and "kernel" not in result.metrics


def test_without_a_tracer_timing_goes_on_and_one_line_says_what_is_missing():
    benchmark = benchmark_on(FakeGpu(lacks=["attach"]))
    assert "profile" not in written(benchmark.reference("other", int))
    (line,) = benchmark._session.warnings()
    assert line.startswith("No kernel profiles") and "no attach" in line


def test_work_that_outlasts_the_events_is_doubted_where_no_trace_can_place_it(monkeypatch):
    monkeypatch.setattr("benchtrail.timing.methods.Timer.wall_and_launch", lambda *_: (1e-3, 1e-5))
    assert "timed stream" in measured(FakeGpu(lacks=["attach"])).doubts[0].text
    assert not measured(FakeGpu(gives_up=repeat(True))).doubts


@pytest.mark.parametrize(("processes", "margin"), [(1, 0.32), (2, None)])
def test_doubts_say_how_much_they_could_explain(processes, margin):
    gpu = FakeGpu()
    gpu.reading = Reading(1500, 1980, 2619, ("power cap",), processes)
    assert written(benchmark_on(gpu)).get("doubt_margin") == margin


def test_each_rival_has_a_speedup_of_its_own():
    info = written(benchmark_on(FakeGpu()).reference("cuBLAS", int).reference("Triton", int))
    assert info["reference"] == "cuBLAS"
    assert info["metrics"]["speedup"] == info["metrics"]["speedup over Triton"] == [1, "x"]


def fake_torch(held):
    cuda = SimpleNamespace(
        is_initialized=lambda: True,
        reset_peak_memory_stats=held.clear,
        memory_allocated=lambda: 512,
        max_memory_allocated=lambda: 512 + sum(held),
    )
    return SimpleNamespace(cuda=cuda)


@pytest.mark.parametrize("size", [0, 2**31])
def test_memory_is_zero_where_a_watched_allocator_saw_nothing(monkeypatch, size):
    for framework in ("torch", "cupy"):
        monkeypatch.delitem(sys.modules, framework, raising=False)
    assert "memory" not in written(benchmark_on(FakeGpu()))["metrics"]
    monkeypatch.setitem(sys.modules, "torch", fake_torch(held := []))
    info = written(benchmark_on(FakeGpu()), lambda: held.append(size))
    assert info["metrics"]["memory"] == [size, "B"]


def test_a_gpu_that_pytorch_uses_is_never_timed_as_the_cpu(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", fake_torch([]))
    with pytest.raises(NoGpuError, match="rocm extra"):
        benchmark_on(None)(int)
    assert Session("cpu").gpu is None


def test_the_card_is_named_in_the_environment():
    benchmark = benchmark_on(FakeGpu())
    benchmark(int)
    environment = benchmark._session.facts()["environment"]
    assert (environment["card"], environment["clock_sm"]) == ("0123456789", "1980 MHz")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("wall", 1, "s"), "measures 'wall' itself"),
        (("loss", float("nan")), "must be finite"),
        (("loss", 1, "", "smaller"), "better is 'smaller'"),
        ((1, "loss"), "a name, a value and a unit"),
    ],
)
def test_a_wrong_metric_is_refused(arguments, complaint):
    with pytest.raises((TypeError, ValueError), match=complaint):
        benchmark_on(None).metric(*arguments)


def test_shapes_and_dtypes_are_axes_too():
    axes = benchmark_on(None).params(shape=(np.int64(2), 3), a=np.float16, b=np.dtype("int8")).axes
    assert axes == {"shape": [2, 3], "a": "fp16", "b": "int8"}


@pytest.mark.parametrize("dtype", ["int8", "uint8"])
def test_integers_are_counted_in_operations(dtype):
    info = written(benchmark_on(FakeGpu()).work(flops=5e9, dtype=dtype))
    assert info["rates"] == {"TOP/s": pytest.approx(1000)}


@pytest.mark.parametrize(("amount", "shown"), [(1.53e-5, "15.3 MFLOP/s"), (1400, "1,400 TFLOP/s")])
def test_a_small_rate_takes_a_smaller_prefix(amount, shown):
    assert Rate("flops", "TFLOP/s", amount).shown(1) == shown


@pytest.mark.parametrize("amount", [-1, float("nan"), float("inf")])
def test_impossible_work_is_refused(amount):
    with pytest.raises(ValueError, match="flops"):
        benchmark_on(None).work(flops=amount)


@pytest.mark.parametrize(
    ("dtype", "name"),
    [
        (np.float16, "fp16"),
        (np.dtype("float64"), "fp64"),
        ("torch.bfloat16", "bf16"),
        ("torch.float8_e4m3fn", "fp8_e4m3fn"),
        ("TF32", "tf32"),
        (np.int8, "int8"),
    ],
)
def test_types_have_one_name_in_every_framework(dtype, name):
    assert dtype_name(dtype) == name


def test_every_kind_of_fp8_has_one_peak():
    benchmark = benchmark_on(None).work(flops=1, dtype="torch.float8_e5m2").options(max_rounds=1)
    benchmark.time(list)
    assert benchmark.info().work.dtype == "fp8"
