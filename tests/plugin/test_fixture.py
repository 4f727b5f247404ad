"""The fixture in real pytest runs, on the host's clock so that they need no card."""

import json
import re

import pytest

from tests.plugin.support import NO_GPU, run_pytest

ON_CPU = ("--benchtrail-device=cpu", "--benchmark-max-time=0.02")
USERS_TESTS = r"""
import time
import numpy
import pytest

@pytest.mark.benchmark(group="mine", min_rounds=12)
def test_described(gpu_benchmark):
    gpu_benchmark.work(flops=2e6, bytes=1000, dtype="float16").params(n=numpy.int64(4))
    gpu_benchmark.reference("slow", time.sleep, 0.005)
    assert gpu_benchmark(dict, function=1, self=2) == {"function": 1, "self": 2}
    gpu_benchmark.accuracy([1.0, 0.01], [1.0, 0.0]).note(config="BLOCK=128")

def test_overwrites_its_input(gpu_benchmark):
    data = []
    theirs = set()
    gpu_benchmark.options(setup=data.clear).reference("other", theirs.add, 1)(data.append, 1)
    assert data == list(theirs) == [1]

def test_ordinary(benchmark):
    benchmark(time.sleep, 0.001)

def test_wrong(gpu_benchmark):
    assert gpu_benchmark(abs, -1) == -1

def test_misuse(gpu_benchmark):
    with pytest.raises(ValueError, match="cache is 'hot'"):
        gpu_benchmark.options(cache="hot")
    with pytest.raises(TypeError, match="the axis dtype"):
        gpu_benchmark.params(dtype=numpy.ones(3))
    with pytest.raises(TypeError, match="label first"):
        gpu_benchmark.reference(max, abs)
    with pytest.raises(TypeError, match=r"and not \(fn\(x"):
        gpu_benchmark(abs(1))
    gpu_benchmark(abs, 1)
    with pytest.raises(RuntimeError, match="already timed"):
        gpu_benchmark.work(flops=1)
"""
SLEEPER = "import time\ndef test_sleep(gpu_benchmark): gpu_benchmark(time.sleep, {})"


def write(folder, source):
    (folder / "test_user.py").write_text(source, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    return run_pytest(write(tmp_path_factory.mktemp("user"), USERS_TESTS), *ON_CPU, status=1)


def test_what_the_test_declares_reaches_the_json(session):
    extra = session.extra("test_described")
    assert extra["method"] == "host"
    assert extra["work"] == {"flops": 2e6, "bytes": 1000, "dtype": "fp16"}
    assert extra["params"] == {"n": 4}
    assert extra["reference"] == "slow"
    assert list(extra["metrics"]) == ["speedup", "error"]
    assert extra["metrics"]["error"] == [pytest.approx(0.01), ""]
    assert extra["notes"] == {"config": "BLOCK=128"}
    assert extra["metrics"]["speedup"][0] > 1


def test_the_summary_shows_rates_rivals_and_further_metrics(session):
    assert re.search(r"test_described +host .*FLOP/s.* x slow +error 0.01\n", session.output)


def test_the_users_marker_still_counts(session):
    benchmark = session.benchmark("test_described")
    assert benchmark["group"] == "mine"
    assert len(benchmark["stats"]["data"]) >= 12


def test_the_samples_are_the_ones_measured(session):
    rate = session.extra("test_described")["rates"]["GB/s"]
    assert rate == pytest.approx(1000 / session.median("test_described") / 1e9)


def test_ordinary_benchmarks_keep_their_clock(session):
    assert session.median("test_ordinary") >= 0.001
    assert session.benchmark("test_ordinary")["extra_info"] == {}


def test_a_wrong_result_is_not_recorded(session):
    assert "1 failed, 4 passed" in session.output
    assert "test_wrong" not in session.names


def test_the_output_says_that_no_gpu_was_used(session):
    assert "No GPU was used" in session.output
    assert session.results["machine_info"]["benchtrail"]["machine"] == "cpu"


def test_ordinary_benchmarks_keep_their_machine_when_they_run_alone(tmp_path):
    session = run_pytest(write(tmp_path, USERS_TESTS), *ON_CPU, "-k", "ordinary")
    assert session.results["machine_info"]["benchtrail"]["machine"] == "cpu"


def test_disabled_benchmarks_still_set_up_and_make_both_calls(tmp_path):
    session = run_pytest(write(tmp_path, USERS_TESTS), "--benchmark-disable", "-k", "overwrites")
    assert "1 passed" in session.output
    assert "warning" not in session.output


def test_pytest_benchmarks_comparison_fails_a_slower_call(tmp_path):
    run_pytest(write(tmp_path, SLEEPER.format(0)), *ON_CPU, "--benchmark-save=before")
    compare = ("--benchmark-compare", "--benchmark-compare-fail=median:50%")
    session = run_pytest(write(tmp_path, SLEEPER.format(0.01)), *ON_CPU, *compare, status=1)
    assert "Performance has regressed" in session.output


@pytest.mark.skipif(not NO_GPU, reason="needs a machine without a GPU")
def test_a_gpu_that_was_asked_for_is_not_replaced(tmp_path):
    flags = ("--benchtrail-device=gpu", "--benchmark-max-time=0.01")
    session = run_pytest(write(tmp_path, USERS_TESTS), *flags, status=1)
    assert "A GPU was asked for" in session.output
    assert session.names == ["test_ordinary"]
    assert "benchtrail" not in session.results["machine_info"]


def test_unused_the_plugin_imports_nothing_heavy_and_adds_nothing(tmp_path):
    source = """
import sys
def test_plain(benchmark):
    benchmark.pedantic(abs, (1,))
    assert not {"cupy", "numpy", "torch", "msgspec"} & set(sys.modules)
"""
    session = run_pytest(write(tmp_path, source))
    assert "gpu_benchmark" not in session.output
    assert "benchtrail" not in session.results["machine_info"]
    assert "replay" not in json.dumps(session.results["benchmarks"])
