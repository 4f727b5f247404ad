import json
from pathlib import Path

import pytest

from tests.support.histories import imported, sha, write_history, write_results


def write_two_suites(folder):
    def runs(step):
        return [
            imported(run, {"gemm[64]": 1 + (run >= step), "copy": 4 - (run >= 4), "broken": None})
            for run in range(16)
        ]

    return write_history(Path(folder, "data.js"), {"GPU": runs(8), "CPU": runs(12)})


def test_json_has_a_row_for_each_change_and_one_warning(cli):
    write_two_suites("gh-pages-data")
    done = cli("changes", "--format", "json")
    document = json.loads(done.stdout)
    assert (len(document["changes"]), document["drifts"], document["unconfirmed"]) == (4, [], [])
    expected = {
        "suite": "GPU",
        "machine": None,
        "benchmark": "gemm[64]",
        "metric": "time",
        "commit": sha(8),
        "previous_commit": sha(7),
        "ratio": 2,
        "kind": "regression",
    }
    assert expected.items() <= document["changes"][1].items()
    assert done.stderr.count("warning") == done.stderr.count("32 measurements") == 1


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        (["--suite", "G*", "--benchmark", "gemm"], [("GPU", sha(8))]),
        (["--last", "4"], [("CPU", sha(12))]),
    ],
)
def test_filters(cli, filters, expected):
    write_two_suites("gh-pages-data")
    rows = json.loads(cli("changes", "--format", "json", *filters).stdout)["changes"]
    assert [(row["suite"], row["commit"]) for row in rows] == expected


@pytest.mark.parametrize(
    ("flag", "hint"),
    [("--suite", "'GPU', 'CPU'"), ("--benchmark", "'copy'"), ("--machine", "none")],
)
def test_a_filter_that_matches_nothing_lists_what_there_is(cli, flag, hint):
    write_two_suites("gh-pages-data")
    assert hint in cli("changes", flag, "typo", status=2).stderr


def test_a_git_location_is_read_under_the_checkouts_settings(cli, checkout, tmp_path):
    stored = write_two_suites(tmp_path).read_text(encoding="utf-8")
    settings = f'[[acknowledged]]\ncommit = "{sha(8)}"\nnote = "On purpose"\n'
    checkout.commit(files={"dev/bench/data.js": stored, "benchtrail.toml": settings})
    report = cli("changes", "--data", "main:dev/bench").stdout
    assert "gemm[64], 2.0× slower" in report
    assert report.count("acknowledged: On purpose") == 1


def test_from_a_subfolder_the_checkouts_history_is_read_and_written(cli, checkout, monkeypatch):
    checkout.commit()
    write_history(checkout.root / "gh-pages-data/data.js", [imported(1, {"a": 1})])
    (checkout.root / "src").mkdir()
    monkeypatch.chdir("src")
    results = write_results(Path("new.json"), {"a": 1})
    assert "in ../gh-pages-data/data.js" in cli("record", results).stderr
    assert "2 runs" in cli("changes").stdout and not Path("gh-pages-data").exists()
    cli("record", results, "--data", "./gh-pages-data")
    assert "1 run" in cli("changes").stdout
