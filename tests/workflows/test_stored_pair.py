import json
from pathlib import Path

import pytest

from site_gen.history.append import append_entries
from tests.support.histories import entry, sha


@pytest.fixture
def compare(cli):
    runs = [entry(n, {"a": 10 * n}, machine="H100", suite="CUDA") for n in (1, 2, 3)]
    runs += [entry(n, {"a": 10}, machine="A100", suite="CUDA") for n in (1, 3)]
    append_entries(Path("gh-pages-data/data.js"), runs)

    def run(*flags, status=0):
        done = cli("compare", *flags, "--format", "json", status=status)
        return done.stderr if status == 2 else json.loads(done.stdout)

    return run


def ratios(report):
    return {row["machine"]: (row["ratio"], row["verdict"]) for row in report["rows"]}


def test_each_machine_that_has_both_commits_is_judged(compare):
    report = compare("--base", sha(1)[:7], "--head", sha(3), "--fail-on", "regression", status=1)
    assert ratios(report) == {"H100": (3, "regression"), "A100": (1, "unchanged")}
    report = compare("--base", sha(2), "--head", sha(1))
    assert ratios(report) == {"H100": (0.5, "improvement")} and "A100" in report["notes"][0]
    assert list(ratios(compare("--base", sha(1), "--head", sha(3), "--machine", "A100"))) == [
        "A100"
    ]


def test_without_a_base_it_is_the_run_before(compare):
    assert [used["commit"] for used in compare("--head", sha(3))["baselines"]] == [sha(2), sha(1)]


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("", "nothing to compare"),
        (f"new.json --head {sha(1)}", "takes no results files"),
        (f"--head {sha(9)}", "names no measured commits"),
        (f"--head {sha(1)} --base {sha(1)}", "no machine of suite 'CUDA'"),
        (f"--head {sha(2)} --suite ROCm", "one of CUDA"),
        (f"--head {sha(2)} --machine T4", "It has H100, A100"),
        (f"--head {sha(2)} --data typo", "There is one in gh-pages-data"),
    ],
)
def test_what_names_no_two_runs_is_refused(compare, flags, complaint):
    assert complaint in compare(*flags.split(), status=2)


def test_an_earlier_run_stands_in_for_the_base_but_never_for_the_head(life, cli):
    (first,) = life.measured()
    life.commit()
    life.measured(1, 20)
    words = "compare", "--data", life.data, "--base", "HEAD~", "--head", "HEAD"
    assert f"HEAD~ was not measured; {first[:7]}" in cli(*words).stdout
    life.commit()
    assert "--head HEAD: that names no" in cli(*words, status=2).stderr
