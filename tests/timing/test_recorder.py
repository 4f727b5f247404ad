from pathlib import Path

import numpy as np
import pytest

import benchtrail as package
from benchtrail.timing import recorder, session
from site_gen.errors import BenchtrailError
from site_gen.model import Declared, unpack_profile
from site_gen.readers import read_results
from tests.timing.fakes import EVENT_SECONDS, FakeGpu

QUICK = {"max_rounds": 2, "max_warmup": 0}


@pytest.fixture(autouse=True)
def fake_machine(monkeypatch):
    monkeypatch.setattr(session, "find_gpu", FakeGpu)
    monkeypatch.setattr(recorder.cpuinfo, "get_cpu_info", lambda: {"brand_raw": "Fake CPU"})
    monkeypatch.setattr(recorder, "get_commit_info", dict)


def read(path="out.json"):
    (results,) = read_results([Path(path)], "auto", all_may_fail=True)
    return results


def test_all_that_a_script_says_reaches_the_pipeline():
    with package.Recorder("out.json", **QUICK) as record:
        assert record.time("plain", dict, name=1, function=2) == EVENT_SECONDS
        gemm = record.benchmark("gemm", group="blas").params(shape=(2, 3), provider="triton")
        assert gemm.work(flops=12, dtype="float16")(abs, -1) == 1
        gemm.metric("hits", 0.9, "", "higher", tolerance=0.1)
        gemm.metric("tiles", 4, better=None).note(block=128)
    results = read()
    plain, gemm = results.measurements
    assert (plain.name, gemm.name) == ("plain", "gemm[2x3-triton]")
    assert (results.machine, results.environment["cpu"]) == ("Fake H100", "Fake CPU")
    details = gemm.details
    assert (details.median, details.method, details.group) == (EVENT_SECONDS, "events-cold", "blas")
    assert details.params == {"shape": "2×3", "provider": "triton"}
    assert (details.work.flops, details.work.dtype, details.notes) == (12, "fp16", {"block": "128"})
    assert details.declared == {
        "hits": Declared("higher", tolerance=0.1),
        "tiles": Declared(role="info"),
    }
    assert unpack_profile(details.profile).kernels[0].code == "c0de"


def test_without_a_with_block_each_change_is_on_disk_at_once(capsys):
    record = package.Recorder("out.json", device="cpu", **QUICK)
    record.time("first", int)
    second = record.benchmark("second")
    second.time(int)
    second.note(late="yes")
    assert [each.details.notes for each in read().measurements] == [{}, {"late": "yes"}]
    assert read().machine == "cpu"
    assert capsys.readouterr().err.count("No GPU was used") == 1


def test_an_error_is_recorded_and_raised_and_earlier_results_are_kept():
    with pytest.raises(ZeroDivisionError), package.Recorder("out.json", **QUICK) as record:
        record.time("good", int)
        record.time("bad", divmod, 1, 0)
    assert [each.name for each in read().measurements] == ["good"]
    assert read().failed["bad"].startswith("ZeroDivisionError") and read().partial


def test_a_result_with_a_nan_is_a_failure_and_not_a_time():
    with package.Recorder("out.json", **QUICK) as record:
        wrong = record.benchmark("wrong")
        with pytest.raises(AssertionError):
            wrong.accuracy(wrong(float, "nan"), 1.0)
        wrong.note(after="the failure")
    assert not read().measurements and "NaN" in read().failed["wrong"]


@pytest.mark.parametrize("held", ['window.BENCHMARK_DATA = {"entries": {}}', "[1]", '{"a": 1}'])
def test_only_a_results_file_is_replaced(held):
    Path("data.js").write_text(held)
    with pytest.raises(BenchtrailError, match="no results file"):
        package.Recorder("data.js")
    assert Path("data.js").read_text() == held
    with pytest.raises(BenchtrailError, match="a history's"):
        package.Recorder("new/data.js")
    for name in ("earlier", "later"):
        package.Recorder("out.json", **QUICK).time(name, int)
    assert [each.name for each in read().measurements] == ["later"]


def test_summing_in_fp16_fails_the_gate_on_its_error_and_another_order_does_not(benchtrail):
    a, b = np.random.default_rng(0).standard_normal((2, 200, 1024)).astype("float16")
    products = a.astype("float32") * b
    sums = {
        "old": products.sum(1),
        "reordered": products[:, ::-1].cumsum(1)[:, -1],
        "fp16": products.astype("float16").cumsum(1)[:, -1],
    }
    for name, result in sums.items():
        with package.Recorder(f"{name}.json", **QUICK) as record:
            dot = record.benchmark("dot")
            dot.accuracy(dot(result.astype, "float16"), products.sum(1, dtype="float64"))
            del dot.result.metrics["wall"], dot.result.metrics["launch"]  # They are real times.
            record.keep(dot)
    gate = ("--against", "old.json", "--fail-on", "regression")
    benchtrail("compare", "reordered.json", *gate)
    assert "dot (error)" in benchtrail("compare", "fp16.json", *gate, status=1).stdout
