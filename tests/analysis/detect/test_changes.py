"""What is said about a change, and how changes become findings."""

import gzip
from dataclasses import replace

import numpy as np
import pytest

from site_gen.history.load import OnDisk, load_history
from site_gen.model import Details, Measurement, Quantity
from site_gen.report.wording.effects import effect, group_effect, subject, summary
from site_gen.settings import Acknowledgement, Rule, Settings
from tests.support.histories import entry, sha
from tests.support.planted import findings_in, findings_of, noisy, only_fit, steps


def detailed(values, details):
    """An entry for each value, whose details are a function of the run."""
    return [
        entry(run, [Measurement("kernel", float(value), "ms", details=details(run))])
        for run, value in enumerate(values)
    ]


def test_a_revert_undoes_a_change_but_a_partial_recovery_does_not():
    reverted = findings_of(noisy([1, 1.5, 1.3, 1], 15))
    assert [change.undone_by for change in reverted.changes] == [45, None, None]


def on_two_speeds(slow_runs, step=1):
    """A suite on runners that are 30% slower in the given runs of every ten, by half of history."""
    speeds = np.array([1.3 if run % 10 in slow_runs[run // 40] else 1 for run in range(80)])
    suite = {f"k{number}": noisy([10], 80, seed=number) * speeds for number in range(8)}
    suite["k0"][40:] *= step
    return findings_of(suite)


def test_slow_runners_that_come_more_often_are_no_change():
    assert on_two_speeds([(2, 6), (0, 1, 3, 4, 5, 7, 8, 9)]).changes == ()


def test_on_runners_of_two_speeds_a_step_is_sized_at_one_of_them():
    (change,) = on_two_speeds([(2, 5, 8), (0, 1, 3, 4, 6, 8)], step=2).changes
    assert (change.run, change.ratio) == (40, pytest.approx(2, rel=0.02))


def test_a_rate_that_falls_is_a_regression():
    found = findings_of(noisy([100, 80], 10), unit="ops/s", tool="customBiggerIsBetter")
    assert steps(found) == [(10, "regression")]
    assert found.changes[0].ratio == pytest.approx(1.25, rel=0.02)


def test_settings_set_tolerance_direction_and_advisory_by_name():
    rules = (
        Rule(match="lax", tolerance=0.3),
        Rule(match="score", better="higher"),
        Rule(match="flaky*", advisory=True),
    )
    names = ("lax", "score", "flaky_io", "plain")
    found = findings_of({name: noisy([1, 1.2], 10) for name in names}, Settings(benchmarks=rules))
    assert [(c.benchmark, c.kind, c.advisory) for c in found.changes] == [
        ("score", "improvement", False),
        ("flaky_io", "regression", True),
        ("plain", "regression", False),
    ]


def test_a_step_within_the_tolerance_still_moves_the_level():
    settings = Settings(benchmarks=(Rule(tolerance=0.3),))
    found = findings_of(noisy([1, 1.2], [30, 10]), settings, unit="s")
    assert (found.changes, only_fit(found).levels[-1].last_value) == (
        (),
        pytest.approx(1.2, rel=0.01),
    )


def test_a_step_is_acknowledged_at_its_commit_and_a_drift_at_any_of_its_own():
    settings = Settings(acknowledged=(Acknowledgement(sha(50)[:7], "Safer."),))
    found = findings_of(
        {"step": noisy([1, 2, 3], [50, 25, 25]), "creep": noisy(np.geomspace(1, 1.4, 100), seed=1)},
        settings,
    )
    assert [change.note for change in (*found.changes, *found.drifts)] == ["Safer.", None, "Safer."]


def test_a_new_driver_is_named_and_clocks_are_not():
    found = findings_in(
        entry(run, {"k": v}, environment={"driver": f"5{run // 10}", "clock_sm": f"{run} MHz"})
        for run, v in enumerate(noisy([1, 1.2], [10, 20]).tolist())
    )
    assert [str(noted) for noted in found.changes[0].environment] == ["driver 50 → 51"]
    assert [noted.run for noted in found.environment] == [10, 20]


def test_side_runs_do_not_count():
    entries = [entry(run, {"k": v}) for run, v in enumerate(noisy([1], 20).tolist())]
    entries += [entry(run, {"k": 3}, pull_request=7) for run in range(20, 26)]
    assert findings_in(entries).groups == ()


def test_another_timing_method_is_a_break_and_no_change():
    methods = ["events", "cupti"]
    found = findings_in(detailed(noisy([5, 3], 10), lambda run: Details(method=methods[run // 10])))
    (gap,) = found.breaks
    assert (found.groups, gap.run, gap.what, [gap.before, gap.after]) == ((), 10, "method", methods)


def test_doubtful_runs_are_left_out_once_sound_ones_follow():
    values = noisy([1, 1.5, 1], [20, 8, 20])
    entries = detailed(values, lambda run: Details(doubts=("throttled",) * (20 <= run < 28)))
    assert findings_in(entries).groups == ()
    assert [change.doubts for change in findings_in(entries[:28]).changes] == [("throttled",)]


def test_doubtful_runs_that_agree_with_sound_ones_count():
    values = noisy([30, 21, 19], [4, 3, 3], noise=0.002)
    entries = detailed(values, lambda run: Details(doubts=("power cap",) * (run in (0, 3, 4, 7))))
    assert steps(findings_in(entries)) == [(4, "improvement"), (7, "improvement")]


@pytest.mark.parametrize(("runs", "told"), [(1, []), (4, []), (8, ["launch 2.0× slower"])])
def test_a_host_time_that_moves_alone_must_last(runs, told):
    launch = noisy([10, 20], [12, runs], noise=0.001).tolist()
    entries = detailed(
        noisy([1], len(launch)),
        lambda run: Details(metrics={"launch": Quantity(launch[run], "us")}),
    )
    assert [group_effect(group) for group in findings_in(entries).groups] == told


def test_nine_of_twelve_is_one_finding():
    sweep = {
        f"a.py::test_gemm[{dtype}-{size}]": noisy(
            [1, 1.18 if dtype == "fp16" and size < 9 else 1], 30, noise=0.02, seed=size + len(dtype)
        )
        for dtype in ("fp16", "int8x")
        for size in range(12)
    }
    (group,) = findings_of(sweep).groups
    assert summary(group) == "9 of 12 test_gemm (fp16), up to 19% slower"


def test_those_that_only_stood_by_are_not_blamed():
    family = {f"k/{n}": noisy([1, 1.2 if n < 32 else 1], 8, noise=0.03, seed=n) for n in range(40)}
    assert [subject(group) for group in findings_of(family).groups] == ["32 of 40 k"]


def test_one_large_familys_step_is_not_the_suites():
    suite = {f"gemm/{n}": noisy([1, 0.9], [7, 3], noise=0.003, seed=n) for n in range(12)}
    suite |= {f"host{n}": noisy([1], 10, noise=0.05, seed=50 + n) for n in range(24)}
    assert [subject(group) for group in findings_of(suite).groups] == ["all 12 gemm"]


def test_one_slow_down_is_told_once_and_other_news_apart():
    time, memory = noisy([1, 1.5], [10, 20], noise=0.002), np.repeat([1024.0, 2048.0], [20, 10])

    def details(run):
        seconds = float(time[run])
        metrics = {
            "wall": Quantity(seconds + 0.1, "ms"),
            "speedup": Quantity(2 / seconds, "x"),
            "memory": Quantity(float(memory[run]), "B"),
        }
        return Details(method="events", metrics=metrics)

    found = findings_in(detailed(time, details))
    assert len(found.changes) == 4
    assert [
        (group_effect(group), [same.metric for same in group.duplicates]) for group in found.groups
    ] == [
        ("memory 2.0× larger", []),
        ("50% slower", ["wall", "speedup"]),
    ]


@pytest.mark.parametrize(
    ("before", "after", "unit", "ratio", "kind", "words"),
    [
        (1, 1.025, "s", 1.025, "regression", "2.5% slower"),
        (5, 4, "s", 0.8, "improvement", "25% faster"),
        (120, 10, "ops/s", 12, "regression", "12× slower"),
        (5, 4, "B", 0.8, "improvement", "20% smaller"),
        (4, 5, "B/s", 1.25, "regression", "25% higher"),
        (0, 2048, "B", None, "regression", "up from 0 B to 2 KiB"),
    ],
)
def test_an_effect_reads_naturally(before, after, unit, ratio, kind, words):
    (change,) = findings_of([1, 1, 1, 2, 2, 2]).changes
    fields = {"before": before, "after": after, "unit": unit, "ratio": ratio, "kind": kind}
    assert effect(replace(change, **fields)) == words


def test_the_real_history_of_mpact_compiler(corpus, tmp_path):
    packed = (corpus / "histories" / "mpact-compiler.js.gz").read_bytes()
    (tmp_path / "data.js").write_bytes(gzip.decompress(packed))
    found = findings_in(load_history(OnDisk(tmp_path / "data.js")).entries)
    assert {(c.benchmark.split("::")[1], c.commit[:7], c.kind) for c in found.changes} == {
        ("test_nop_dense", "26eb462", "regression"),
        ("test_nop_sparse", "26eb462", "regression"),
    }
    labelled = {s.benchmark.split("::")[1]: f.labels for s, f in found.fits.items() if f.labels}
    assert labelled == {"test_mv_dense": ("two-level",)}


def test_one_step_of_the_last_printed_digit_is_no_change():
    def found(after):
        return findings_in(detailed([3] * 8 + [after] * 8, lambda run: Details(resolution=1)))

    assert (steps(found(4)), steps(found(9))) == ([], [(8, "regression")])
