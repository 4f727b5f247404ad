import pytest

from site_gen.model import Details, Measurement, Quantity
from site_gen.report.comparison import as_markdown, as_text
from site_gen.series.build import build_timelines
from site_gen.series.export import rows
from site_gen.settings import Rule, Settings
from tests.analysis.compare.support import fails_on_regression, judge
from tests.support.histories import entry

OVER_TORCH = Settings(benchmarks=(Rule(baseline="provider=torch"),))


def family(values, unit="us", **details):
    return [
        Measurement(
            f"softmax[{n}-{provider}]",
            value,
            unit,
            details=Details(params={"n": n, "provider": provider}, **details),
        )
        for (n, provider), value in values.items()
    ]


def speedups(*runs, **more):
    entries = [entry(number, values, **more) for number, values in enumerate(runs)]
    (timeline,) = build_timelines(entries, OVER_TORCH)
    return {
        (benchmark.name, series.rival): pytest.approx(series.points.values.tolist())
        for benchmark in timeline.benchmarks
        for series in benchmark.series
        if series.rival
    }


def test_each_member_is_set_against_the_one_that_differs_only_there():
    first = family({(1, "torch"): 10, (1, "triton"): 5, (2, "torch"): 20, (3, "triton"): 1})
    second = family({(1, "torch"): 10, (1, "triton"): 4, (2, "torch"): 20, (2, "triton"): 40})
    assert speedups(first, second) == {
        ("softmax[1-triton]", "provider=torch"): [2, 2.5],
        ("softmax[2-triton]", "provider=torch"): [0.5],
    }


def test_a_higher_rate_is_a_speed_up():
    rates = family({(1, "torch"): 100, (1, "triton"): 300}, "GB/s")
    assert [*speedups(rates, tool="customBiggerIsBetter").values()] == [[3]]


def test_imported_names_need_no_labels():
    found = speedups({"softmax[1-torch]": 10, "softmax[1-triton]": 5, "gelu[1-triton]": 1})
    assert found == {("softmax[1-triton]", "provider=torch"): [2]}


def test_stored_rivals_stand_beside_the_derived_one():
    metrics = {"speedup": Quantity(0.6, "x"), "speedup over CUTLASS": Quantity(0.7, "x")}
    run = family({(1, "torch"): 10})
    run += family({(1, "triton"): 5}, metrics=metrics, reference="cuBLAS")
    assert {rival: values for (_, rival), values in speedups(run).items()} == {
        "cuBLAS": [0.6],
        "CUTLASS": [0.7],
        "provider=torch": [2],
    }


def test_exports_and_reports_show_them_and_the_gate_leaves_them_alone():
    old = family({(1, "torch"): 10, (1, "triton"): 5, (2, "torch"): 20, (2, "triton"): 40})
    derived = [row for row in rows([entry(0, old)], OVER_TORCH) if row.metric == "speedup"]
    assert [(row.value, row.unit, row.digest) for row in derived] == [
        (2, "x", None),
        (0.5, "x", None),
    ]
    new = family({(1, "torch"): 2.5, (1, "triton"): 5, (2, "torch"): 20, (2, "triton"): 40})
    comparison = judge([old] * 10, new, settings=OVER_TORCH)
    sentence = "Speed-up over provider=torch: 0.50× (geometric mean), faster in 0 of 2"
    assert sentence in as_text(comparison)
    assert sentence in as_markdown(comparison)
    assert not fails_on_regression(comparison)
