from site_gen.series.runs import group_runs
from site_gen.settings import Settings
from tests.support.histories import entry


def entries_per_run(*nights):
    """Each night is the benchmarks that measured commit 1, and their environment."""
    entries = [entry(1, dict.fromkeys(names, 1), environment=noted) for names, noted in nights]
    (runs,) = group_runs(entries, Settings()).values()
    return [len(run.entries) for run in runs]


def test_a_commit_measured_again_in_another_environment_has_another_run():
    old, new = {"torch": "2.9"}, {"torch": "2.10"}
    assert entries_per_run(*[("a", old)] * 3, *[("a", new)] * 2, ("a", old)) == [3, 2, 1]
    assert entries_per_run(("a", old), ("b", old), ("a", new), ("b", new)) == [2, 2]


def test_shards_clocks_and_newly_noted_keys_split_no_run():
    assert entries_per_run(("a", {"card": "1"}), ("b", {"card": "2"})) == [2]
    assert entries_per_run(("a", {"clock_sm": "1"}), ("a", {"clock_sm": "2", "card": "1"})) == [2]
