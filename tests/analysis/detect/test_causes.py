"""What the environment did blames no commit."""

import json

import pytest

from site_gen.model import Details, Measurement
from site_gen.report.changes import as_json, as_text
from tests.analysis.compare.support import kernel
from tests.support.histories import entry, sha
from tests.support.planted import findings_in, noisy


def history(*spells):
    """Each spell is its commits, their level and their environment."""
    rows = [(commit, level, noted) for commits, level, noted in spells for commit in commits]
    values = noisy([level for _, level, _ in rows], noise=0.004).tolist()
    return [
        entry(commit, [Measurement("k", value, "ms", details=Details())], environment=noted)
        for (commit, _, noted), value in zip(rows, values, strict=True)
    ]


def causes(*spells):
    found = findings_in(history(*spells))
    return [(group.lead.cause, group.lead.shape, group.lead.commit) for group in found.groups]


OLD, NEW = {"torch": "2.9"}, {"torch": "2.10"}


@pytest.mark.parametrize("commits_before", [0, 2, 11])
@pytest.mark.parametrize("commits_after", [0, 1, 6])
def test_an_upgrade_at_a_commit_measured_every_night_is_found_in_three(
    commits_before, commits_after
):
    assert causes(
        (range(11 - commits_before, 11), 1, OLD),
        ([11] * 7, 1, OLD),
        ([11] * 3, 1.6, NEW),
        (range(12, 12 + commits_after), 1.6, NEW),
    ) == [("environment", "step", sha(11))]


def test_the_first_night_is_unconfirmed_and_an_upgrade_with_no_effect_is_nothing():
    past = range(12), 1, OLD
    assert causes(past, ([11], 1.6, NEW)) == [("environment", "unconfirmed", sha(11))]
    assert causes(past, ([11] * 5, 1, NEW)) == []


def test_an_old_commit_measured_after_an_upgrade_clears_the_commits_around_it():
    def blamed(level):
        spells = (range(12), 1, OLD), (range(12, 18), level, NEW), ([5] * 4, 1.3, NEW)
        return [commit for cause, _, commit in causes(*spells) if cause == "commit"]

    assert blamed(1.3) == []
    assert blamed(2.0) == [sha(12)]


@pytest.mark.parametrize(("wall", "blamed"), [(280, []), (340, [sha(10)])])
def test_wall_time_differs_more_between_the_hosts_of_a_pool(wall, blamed):
    walls = noisy([200] * 10 + [wall] * 10, noise=0.004)
    found = findings_in(
        entry(commit, kernel(20, wall=value), environment={"card": "ab"[commit // 10]})
        for commit, value in enumerate(walls)
    )
    assert [change.commit for change in found.changes] == blamed


def test_commits_next_to_an_upgrade_keep_their_own_steps():
    assert causes(
        (range(11), 1, OLD), ([11] * 4, 1.2, OLD), ([11] * 4, 2, NEW), (range(12, 16), 1.3, NEW)
    ) == [
        ("commit", "step", sha(12)),
        ("environment", "step", sha(11)),
        ("commit", "step", sha(11)),
    ]


def test_reports_put_it_down_to_the_upgrade():
    found = findings_in(history((range(12), 1, OLD), ([11] * 3, 1.6, NEW)))
    lines = as_text([found]).splitlines()
    assert lines[0] == "Benchmark: 1 environment effect in 1 benchmark over 13 runs."
    assert lines[3] == f"  torch 2.9 → 2.10  (first measured at {sha(11)[:7]})"
    document = json.loads(as_json([found]))
    (row,) = document["environment_effects"]
    assert row["environment"] == [{"key": "torch", "before": "2.9", "after": "2.10"}]
    assert document["changes"] == []


def test_a_step_with_another_cpu_is_the_environments():
    spells = (range(10), 1, {"cpu": "Xeon"}), (range(10, 20), 1.4, {"cpu": "EPYC"})
    assert causes(*spells) == [("environment", "step", sha(10))]


@pytest.mark.parametrize("first", [{"card": "a"}, {}])
@pytest.mark.parametrize("runs", [1, 6])
def test_another_card_excuses_a_small_step_but_not_a_large_one(first, runs):
    def after(level):
        return causes((range(12), 1, first), (range(12, 12 + runs), level, {"card": "b"}))

    assert after(0.945) == after(1.055) == []
    assert [cause for cause, *_ in after(1.15)] == ["commit"]


def test_a_small_step_on_one_card_or_on_every_card_of_a_pool_is_the_commits():
    one = (range(10), 1, {"card": "a"}), (range(10, 20), 1.04, {"card": "a"})
    pool = [([n], 1 + 0.04 * (n >= 10), {"card": "abc"[n % 3]}) for n in range(20)]
    assert causes(*one) == causes(*pool) == [("commit", "step", sha(10))]


def test_a_missing_variant_is_no_change_of_environment():
    def measured(commit, python):
        value = 1.4 if commit >= 6 else 1
        measurement = Measurement("k", value, "ms", details=Details(variant=python))
        return entry(commit, [measurement], tool="asv", environment={"python": python})

    pairs = ((commit, python) for commit in range(12) for python in ("3.12", "3.13"))
    found = findings_in(measured(*pair) for pair in pairs if pair != (6, "3.13"))
    assert [(change.run, change.environment) for change in found.changes] == [(6, ()), (7, ())]
    assert found.environment == ()


def test_a_step_stays_when_later_runs_begin_to_name_their_card():
    spells = (range(6), 1, {}), (range(6, 10), 1.05, {}), (range(10, 20), 1.05, {"card": "a"})
    assert causes(*spells) == [("commit", "step", sha(6))]
