import json
from pathlib import Path

import pytest

from tests.support.histories import imported, sha, write_history, write_results

TOOL = ("--tool", "customSmallerIsBetter")
GATE = ("--fail-on", "regression")


def stored(**values):
    entries = [imported(number, values) for number in range(10)]
    return write_history(Path("gh-pages-data/data.js"), entries)


def test_only_fail_on_turns_a_regression_into_status_1_and_nothing_is_stored(cli):
    history = stored(a=10, b=10)
    before, new = history.read_bytes(), write_results(Path("new.json"), {"a": 20, "b": 10})
    report = json.loads(cli("compare", new, *TOOL, "--format", "json").stdout)
    assert report["base"] == sha(9)
    assert [(row["verdict"], row["ratio"]) for row in report["rows"]] == [
        ("regression", 2),
        ("unchanged", 1),
    ]
    assert "1 regression" in cli("compare", new, *TOOL, *GATE, status=1).stdout
    assert history.read_bytes() == before


def test_a_first_run_passes(cli):
    new = write_results(Path("new.json"), {"a": 1})
    assert "no earlier run" in cli("compare", new, *TOOL, *GATE).stdout
    assert not Path("gh-pages-data").exists()


def test_a_gate_that_judged_nothing_exits_2_and_a_rename_is_suggested(cli):
    stored(copy_rows=10)
    new = write_results(Path("new.json"), {"copy_all_rows": 10})
    errors = cli("compare", new, *TOOL, *GATE, status=2).stderr
    assert '"copy_rows" = "copy_all_rows"' in errors
    assert "could be judged" in errors


def test_against_needs_no_history(cli, checkout):
    base, head = checkout.commit(), checkout.commit()
    old = write_results(Path("old.json"), {"a": 100, "b": 100})
    new = write_results(Path("new.json"), {"a": 161, "b": 80})
    flags = ("--against", old, "--base", "HEAD~", "--format", "markdown")
    report = cli("compare", new, *flags, *TOOL, *GATE, status=1).stdout
    assert report.startswith(f"Benchmark results for commit {head[:7]} (comparing to {base[:7]}):")
    assert report.index("1.61 (5%) ❌") < report.index("0.80 (5%) ✅")


@pytest.mark.parametrize("flag", ["--suite", "--machine"])
def test_a_name_that_is_not_utf_8_is_refused(cli, flag):
    new = write_results(Path("new.json"), {"a": 1})
    errors = cli("compare", new, *TOOL, flag, "caf\udce9", status=2).stderr
    assert f"'{flag}': it is not valid UTF-8" in errors


def test_a_path_need_not_be_utf_8(cli):
    new = write_results(Path("new.json"), {"a": 1})
    done = cli("compare", new, *TOOL, "--data", "caf\udce9", "--format", "json")
    assert "no earlier run in caf" in json.loads(done.stdout)["notes"][0]


def test_a_commit_in_place_of_a_file_is_pointed_to_the_right_flags(cli, checkout):
    checkout.commit()
    new = write_results(Path("new.json"), {"a": 1})
    assert "--base REV" in cli("compare", new, "--against", "main", status=2).stderr
    assert "can't be read" in cli("compare", new, "--against", "old.json", status=2).stderr
