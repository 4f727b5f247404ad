"""A step gets the right commit, and keeps it as the history grows."""

from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from site_gen.history.load import OnDisk, load_history
from site_gen.settings import Acknowledgement, Settings
from tests.support.histories import sha
from tests.support.planted import findings_in, findings_of, noisy, steps


@pytest.mark.parametrize("offset", [-1, 1, 2])
@pytest.mark.parametrize(("size", "noise"), [(2, 0.003), (0.3, 0.003), (1.16, 0.02)])
def test_neighbours_do_not_pull_a_step_to_their_commit(offset, size, noise):
    suite = {f"op[{n}]": noisy([1, 1.05], 12, noise=0.003, seed=n) for n in range(12)}
    suite["op[own]"] = noisy([1, size], [12 + offset, 12 - offset], noise=noise, seed=99)
    (own,) = (change for change in findings_of(suite).changes if change.benchmark == "op[own]")
    assert (own.run, own.uncertain) == (12 + offset, False)


def test_a_run_at_the_old_level_is_not_blamed_though_the_step_takes_two_runs():
    suite = {f"op{n}": noisy([1, 1.05], [3, 6], noise=0.003, seed=n) for n in range(10)}
    suite["own"] = [100, 101, 99, 100, 106, 112, 113, 111, 112]
    (own,) = (change for change in findings_of(suite).changes if change.benchmark == "own")
    assert (own.earliest_run, own.latest_run) == (4, 5)


def test_a_jump_in_the_newest_runs_is_not_dated_back_by_its_neighbours():
    suite = {f"op[{n}]": noisy([1, 1.05], [20, 3], noise=0.003, seed=n) for n in range(12)}
    suite["op[own]"] = noisy([1, 2], [21, 2], noise=0.003, seed=99)
    found = findings_of(suite)
    assert [(c.benchmark, c.run) for c in found.unconfirmed] == [("op[own]", 21)]
    assert "op[own]" not in {change.benchmark for change in found.changes}


def test_a_run_halfway_between_the_levels_leaves_a_range_and_either_end_acknowledges_it():
    values = noisy([1, 1.1, 1.21], [20, 1, 20])
    for commit in (20, 21):
        settings = Settings(acknowledged=(Acknowledgement(sha(commit), "Known."),))
        (change,) = findings_of(values, settings).changes
        assert (change.earliest_run, change.latest_run, change.note) == (20, 21, "Known.")


def test_a_slow_run_just_before_a_step_of_the_whole_suite_leaves_the_commit_open():
    machine = noisy([1, 1.4], 30, noise=0.08, seed=1)
    machine[28:32] = 1, 1.22, 1.4, 1.4
    found = findings_of({f"k{n}": machine * noisy([1], 60, seed=n) for n in range(12)})
    assert len(found.changes) == 12
    assert all(change.earliest_run <= 29 < change.latest_run for change in found.changes)


def test_a_short_level_between_two_large_steps_keeps_both():
    found = findings_of(noisy([100, 85, 6, 60], [20, 4, 4, 20]))
    assert [change.run for change in found.changes] == [20, 24, 28]


def test_old_findings_of_a_long_history_never_change():
    rng = np.random.default_rng(0)
    wandering = np.exp(np.repeat(rng.normal(0, 0.03, (40, 6)), 10, axis=0))
    suite = {f"k{n}": noisy(wandering[:, n], noise=0.01, seed=n) for n in range(6)}

    def old_steps(runs):
        found = findings_of({name: values[:runs] for name, values in suite.items()})
        return {(c.benchmark, c.run) for c in found.changes if c.run < 100}

    assert old_steps(230) == old_steps(400) != set()


@pytest.fixture(scope="module")
def released_history():
    """This project's first ten runs, with only the benchmarks of its own kernels."""
    entries = load_history(OnDisk(Path(__file__).parents[3] / "gh-pages-data/data.js")).entries
    return [
        replace(each, measurements=[m for m in each.measurements if "own_kernels" in m.name])
        for each in entries[:10]
    ]


@pytest.mark.parametrize("added", [1, 3, 6, 12])
def test_this_projects_steps_stay_as_runs_like_its_last_are_added(released_history, added):
    def large_steps(entries):
        changes = findings_in(entries).changes
        return {(c.benchmark, c.commit[:7]) for c in changes if c.main and c.ratio < 0.95}

    entries = sorted(released_history, key=lambda each: (each.commit.committed, each.date))
    for number in range(added):
        like, newest = entries[-3], entries[-1].commit
        commit = replace(newest, id=sha(number), parents=(newest.id,))
        entries.append(replace(like, provenance=replace(like.provenance, commit=commit)))
    before = large_steps(released_history)
    assert {commit for _, commit in before} == {"779d03a", "7c78c0b", "5abfe0e", "542b3fc"}
    assert large_steps(entries) >= before


def test_a_rise_in_noise_is_no_step():
    def series(seed):
        return np.append(
            noisy([1], 50, noise=0.005, seed=seed), noisy([1], 16, noise=0.06, seed=seed)
        )

    assert len(findings_of({f"k{seed}": series(seed) for seed in range(100)}).changes) <= 1


def test_a_step_that_brings_noise_with_it_is_found():
    values = np.append(noisy([1], 50, noise=0.005), noisy([1.3], 12, noise=0.04))
    assert steps(findings_of(values)) == [(50, "regression")]
