"""Planted steps, spikes and drifts."""

import warnings

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.planted import findings_of, noisy, only_fit, steps

SEEDS = pytest.mark.parametrize("seed", range(4))


@SEEDS
def test_a_step_is_placed_and_measured(seed):
    found = findings_of(noisy([8, 10], [40, 20], seed=seed), unit="us")
    (change,) = found.changes
    assert (change.previous_run, change.run, change.kind) == (39, 40, "regression")
    assert (change.before, change.after) == pytest.approx((8e-6, 10e-6), rel=0.01)
    assert change.ratio == pytest.approx(1.25, rel=0.01)
    assert change.confidence > 0.99
    assert only_fit(found).levels[-1].last_value == change.after
    assert only_fit(found).noise == pytest.approx(0.01, rel=0.35)


@SEEDS
def test_three_quiet_runs_on_either_side_are_enough(seed):
    assert steps(findings_of(noisy([1, 1.05], 3, noise=0.003, seed=seed))) == [(3, "regression")]
    faster = findings_of(noisy([10, 7, 4], 3, noise=0.003, seed=seed))
    assert steps(faster) == [(3, "improvement"), (6, "improvement")]


@SEEDS
def test_noise_and_spikes_are_no_findings(seed):
    values = noisy([1], 100, noise=0.03, seed=seed)
    values[[0, 20, 50, 51, 97]] *= 5
    assert findings_of(values).groups == ()


def test_a_bad_day_of_the_whole_suite_is_no_finding():
    day = np.repeat([1, 1.5, 1], [30, 2, 30])
    assert findings_of({f"k/{n}": noisy(day, seed=n) for n in range(20)}).groups == ()


@SEEDS
def test_a_two_speed_runner_is_labelled_and_hides_no_step(seed):
    speeds = np.random.default_rng(seed).choice([1, 1.4], 90, p=[0.6, 0.4])
    found = findings_of(noisy(speeds, seed=seed))
    assert (found.groups, only_fit(found).labels) == ((), ("two-level",))
    speeds[60:] *= 2
    assert steps(findings_of(noisy(speeds, seed=seed))) == [(60, "regression")]


def test_a_series_that_grew_noisy_is_labelled():
    found = findings_of(np.append(noisy([1], 70, noise=0.005), noisy([1], 25, noise=0.08)))
    assert (found.changes, only_fit(found).labels) == ((), ("newly noisy",))
    assert only_fit(findings_of(noisy([1], 95, noise=0.08))).labels == ()


def test_a_small_step_shows_under_noise_that_the_suite_shares():
    runner = noisy([1], 80, noise=0.06, seed=99)
    suite = {f"k{n}": runner * noisy([1], 80, noise=0.004, seed=n) for n in range(16)}
    suite["k3"][50:] *= 1.06
    assert [(c.benchmark, c.run) for c in findings_of(suite).changes] == [("k3", 50)]
    assert findings_of(suite["k3"]).changes == ()


def test_a_family_finds_together_what_few_members_show_alone():
    family = {f"k/{n}": noisy([1, 1.04], [36, 4], noise=0.02, seed=n) for n in range(12)}
    assert sum(len(findings_of(values).changes) for values in family.values()) <= 4
    assert steps(findings_of(family)).count((36, "regression")) >= 10


@pytest.mark.parametrize("runs", [1, 2])
def test_a_jump_in_the_newest_runs_is_unconfirmed_and_moves_no_level(runs):
    found = findings_of(noisy([1, 1.5], [30, runs]), unit="s")
    (jump,) = found.unconfirmed
    assert (found.changes, jump.run, jump.kind) == ((), 30, "regression")
    assert only_fit(found).levels[-1].last_value == pytest.approx(1, rel=0.01)


def test_the_third_run_confirms_a_jump():
    found = findings_of(noisy([1, 1.5], [30, 3]))
    assert (steps(found), found.unconfirmed) == ([(30, "regression")], ())


@SEEDS
def test_slow_drift_is_told_once(seed):
    found = findings_of(noisy(np.geomspace(1, 1.3, 300), seed=seed))
    (drift,) = found.drifts
    assert found.changes == ()
    assert drift.ratio == pytest.approx(1.3, abs=0.04)
    assert drift.run - drift.previous_run > 240


def test_a_step_within_a_drift_keeps_its_commit():
    values = noisy(np.geomspace(1, 1.2, 200))
    values[120:] *= 1.4
    found = findings_of(values)
    assert (steps(found), len(found.drifts)) == ([(120, "regression")], 2)


def test_steps_too_small_to_tell_add_up_to_a_drift():
    found = findings_of(np.repeat(1000 * 1.006 ** np.arange(10), 12), unit="B")
    assert found.changes == ()
    assert [drift.ratio for drift in found.drifts] == [pytest.approx(1.055, abs=0.005)]


def test_a_long_history_loses_no_step_and_doubles_none():
    edges = [90, 199, 400, 601, 700, 802, 997]  # Some are where the history is cut into panels.
    levels = [1, 2, 1.5, 3, 2.5, 1, 4, 5]
    found = findings_of(noisy(levels, np.diff([0, *edges, 1000]), noise=0.004))
    assert [change.run for change in found.changes] == edges


@pytest.mark.parametrize("every", [2, 70])
def test_gaps_widen_the_range_of_suspects(every):
    sparse = np.full(12 * every, np.nan)
    sparse[::every] = noisy([1, 1.3], 6, noise=0.004)
    (change,) = findings_of({"dense": noisy([1], len(sparse)), "sparse": sparse}).changes
    assert (change.previous_run, change.run) == (5 * every, 6 * every)


@pytest.mark.parametrize(
    ("before", "after", "kind", "ratio"),
    [
        (4096, 4160, "regression", 4160 / 4096),
        (0, 3, "regression", None),
        (3, 0, "improvement", None),
        (-5, -8, "improvement", None),
        (-2, 2, "regression", None),
    ],
)
def test_exact_values_zeros_and_negatives(before, after, kind, ratio):
    (change,) = findings_of(np.repeat([before, after], 4), unit="B").changes
    assert (change.run, change.before, change.after) == (4, before, after)
    assert (change.kind, change.ratio) == (kind, ratio)


@pytest.mark.parametrize("values", [[0] * 20, [7] * 20, [1], [1, 9], [5, 5, 6, 5, 6, 6, 5] * 5])
def test_constant_flickering_and_very_short_series_are_quiet(values):
    assert findings_of(values).groups == ()


_VALUES = st.floats(-1e300, 1e300) | st.sampled_from([0, 1, 1.5, -1, 1e-300, 1e300])
_SPELLS = st.lists(st.tuples(_VALUES, st.integers(1, 12)), min_size=1, max_size=10)


@given(st.lists(_SPELLS, min_size=1, max_size=3))
def test_any_numbers_give_coherent_findings(all_spells):
    columns = [np.repeat(*zip(*spells, strict=True)).astype(float) for spells in all_spells]
    with warnings.catch_warnings(action="error"):
        found = findings_of({f"k/{n}": np.resize(c, 60) for n, c in enumerate(columns)}, unit="B")
    every = [*found.changes, *found.drifts, *found.unconfirmed]
    assert sum(len(group.changes) for group in found.groups) == len(every)
    for change in every:
        assert change.previous_run < change.run
        assert change.before != change.after
        assert change.ratio is None or (change.ratio > 1) == (change.kind == "regression")
        assert 0.5 <= change.confidence <= 1
    for series, fit in found.fits.items():
        assert np.isfinite(fit.fitted).all()
        assert len(fit.fitted) == len(series.points)
        assert fit.noise is None or np.isfinite(fit.noise)


@pytest.mark.parametrize("runs", [5, 6, 8, 12])
def test_the_first_few_runs_raise_hardly_any_false_alarm(runs):
    found = findings_of({f"k{n}": noisy([1], runs, noise=0.05, seed=n) for n in range(300)})
    assert len(found.changes) <= 1
    assert len(found.unconfirmed) <= 8


def test_a_plain_step_is_found_in_the_first_six_runs():
    assert steps(findings_of(noisy([1, 1.3], 3))) == [(3, "regression")]
