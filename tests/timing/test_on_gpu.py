import subprocess
import sys
from pathlib import Path

import pytest

from tests.plugin.support import NEEDS_GPU, run_pytest

pytestmark = NEEDS_GPU

ILLEGAL_ACCESS = """
import benchtrail, cupy
from benchtrail.timing.backends.driver import context_error
bad = cupy.RawKernel('extern "C" __global__ void bad(int* at) { *at = 1; }', "bad")
good, calls = cupy.ones(1, "int32"), iter(range(1000))
with benchtrail.Recorder("results.json", max_warmup=0) as recorder:
    recorder.time("good", bad, (1,), (1,), (good,))
    print(context_error())
    try:  # The second call is the first traced one.
        recorder.time("bad", lambda: bad((1,), (1,), (cupy.uint64(8) if next(calls) else good,)))
    except RuntimeError:
        print(context_error())
"""


def run_cases(tmp_path_factory, name):
    cases = Path(__file__).with_name(name)
    return run_pytest(tmp_path_factory.mktemp("gpu"), cases, "--benchmark-max-time=0.1")


@pytest.fixture(scope="module")
def cupy(tmp_path_factory):
    return run_cases(tmp_path_factory, "cupy_cases.py")


@pytest.fixture(scope="module")
def frameworks(tmp_path_factory):
    pytest.importorskip("triton")
    return run_cases(tmp_path_factory, "framework_cases.py")


def kernels(session, name):
    return session.extra(name)["profile"]["kernels"]


def metric(session, name, metric):
    return session.extra(name)["metrics"][metric][0]


@pytest.mark.parametrize(
    ("name", "method"),
    [
        ("test_spin[events]", "events-cold"),
        ("test_spin[ungated]", "ungated-cold"),
        ("test_spin[host]", "host"),
        ("test_waits", "cupti-cold"),
        ("test_current_stream", "events-cold"),
        ("test_other_stream", "cupti-cold"),
    ],
)
def test_every_method_finds_the_kernel_and_not_its_launch(cupy, name, method):
    assert cupy.extra(name)["method"] == method
    assert cupy.median(name) == pytest.approx(cupy.median("test_spin[cupti]"), rel=0.1)
    assert metric(cupy, name, "kernel") == pytest.approx(cupy.median("test_spin[cupti]"), rel=0.02)


def test_a_call_that_launches_nothing_is_timed_on_the_host(cupy):
    assert cupy.extra("test_on_the_host")["method"] == "host"
    assert "profile" not in cupy.extra("test_on_the_host")


def test_wall_time_holds_the_kernel_and_launch_time_does_not(cupy):
    name = "test_spin[events]"
    assert metric(cupy, name, "launch") * 5 < cupy.median(name) < metric(cupy, name, "wall")


def test_each_speedup_is_a_rivals_time_over_ours(cupy):
    assert metric(cupy, "test_reference", "speedup") == pytest.approx(2, rel=0.05)
    assert metric(cupy, "test_reference", "speedup over once") == pytest.approx(1, rel=0.05)


def test_the_flush_empties_the_cache(cupy):
    assert cupy.median("test_cache[cold]") > 1.1 * cupy.median("test_cache[warm]")


def test_setup_is_neither_timed_nor_profiled(cupy):
    assert cupy.median("test_setup") < cupy.median("test_spin[events]") / 10
    assert len(kernels(cupy, "test_setup")) == 1


def test_impossible_work_is_warned_of(cupy):
    assert cupy.extra("test_allocates")["work"]["peak_flops"] > 1e12
    assert "warning: test_allocates" in cupy.output


def test_the_card_and_its_software_are_named(cupy):
    facts = cupy.results["machine_info"]["benchtrail"]
    assert facts["machine"] != "cpu"
    expected = {"driver", "card", "cuda", "cupy", "cublas", "clock_sm", "throttle"}
    assert expected <= set(facts["environment"])


def test_memory_is_what_the_call_allocates_even_if_nothing(cupy, frameworks):
    assert metric(cupy, "test_allocates", "memory") == 2**20
    assert metric(cupy, "test_spin[events]", "memory") == 0
    assert metric(frameworks, "test_torch[events]", "memory") == 4 * 2048**2
    assert metric(frameworks, "test_triton[events]", "memory") == 0


def test_errors_are_computed_on_the_card(cupy, frameworks):
    assert metric(cupy, "test_error", "error") == pytest.approx(0.01)
    assert metric(frameworks, "test_torch[events]", "error") == 0


@pytest.mark.parametrize("framework", ["torch", "triton"])
def test_frameworks_are_timed_on_their_own_stream(frameworks, framework):
    events, cupti = (f"test_{framework}[{method}]" for method in ("events", "cupti"))
    assert frameworks.extra(events)["method"] == "events-cold"
    assert frameworks.median(events) == pytest.approx(frameworks.median(cupti), rel=0.04)


@pytest.mark.parametrize(
    ("name", "method"),
    [
        ("test_side_stream", "cupti-cold"),
        ("test_jax[1]", "cupti-cold"),
        ("test_jax[8]", "cupti-cold"),
        ("test_numba", "events-cold"),
        ("test_graph", "events-cold"),
        ("test_compiled[default]", "events-cold"),
        ("test_compiled[reduce-overhead]", "events-cold"),
        ("test_backward", "events-cold"),
    ],
)
def test_all_of_a_calls_work_is_timed_and_profiled(frameworks, name, method):
    if name not in frameworks.names:
        pytest.skip("its framework is not installed")
    assert frameworks.extra(name)["method"] == method
    kernel_time = metric(frameworks, name, "kernel")
    assert frameworks.median(name) == pytest.approx(kernel_time, rel=0.1, abs=10e-6)


def test_each_launch_is_tied_to_the_code_of_its_own_variant(frameworks):
    (three,), (five,) = (kernels(frameworks, f"test_variants[{factor}]") for factor in "35")
    assert three["name"] == five["name"] == "scale"
    assert three["code"] != five["code"]
    mixed = [(row["code"], row["calls"]) for row in kernels(frameworks, "test_variants[353]")]
    assert mixed == [(three["code"], 2), (five["code"], 1)]


@pytest.mark.parametrize("warps", [2, 16])
def test_registers_and_stack_are_those_that_triton_reports(frameworks, warps):
    (kernel,) = kernels(frameworks, f"test_spills[{warps}]")
    notes = frameworks.extra(f"test_spills[{warps}]")["notes"]
    assert (kernel["grid"], kernel["block"]) == ([256, 1, 1], [32 * warps, 1, 1])
    assert {key: str(kernel[key]) for key in notes} == notes
    assert (kernel["stack"] > 0) == (warps == 2)


def test_the_calls_copies_and_waits_are_counted_and_not_the_timers(frameworks):
    profile = frameworks.extra("test_items")["profile"]
    (copy,) = profile["copies"]
    assert (copy["kind"], copy["calls"], copy["bytes"], profile["syncs"]) == ("DtoH", 3, 12, 3)
    assert frameworks.extra("test_triton[events]")["profile"]["syncs"] == 0


def test_a_long_profile_is_cut(frameworks):
    profile = frameworks.extra("test_thousands_of_kernels")["profile"]
    assert (len(profile["kernels"]), profile["cut"]) == (32, 18)
    assert {kernel["calls"] for kernel in profile["kernels"]} == {60}


def test_a_running_profiler_is_left_alone_and_the_call_still_timed(frameworks):
    assert frameworks.extra("test_within_a_profiler")["method"] == "events-cold"
    assert "profile" not in frameworks.extra("test_within_a_profiler")
    assert frameworks.output.count("another profiler is using CUPTI") == 1


def test_pytorchs_profiler_does_not_rescale_later_times(frameworks):
    before = frameworks.median("test_torch[cupti]")
    assert frameworks.median("test_after_a_profiler") == pytest.approx(before, rel=0.04)


def test_an_illegal_access_under_the_tracer_is_recorded_and_found(tmp_path):
    command = [sys.executable, "-c", ILLEGAL_ACCESS]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    healthy, poisoned = done.stdout.splitlines()
    assert healthy == "None" and "illegal" in poisoned
    assert '"failed": {"bad": ' in (tmp_path / "results.json").read_text("utf-8")
