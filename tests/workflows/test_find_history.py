"""A gate passes without a baseline only on a project's true first run."""

from pathlib import Path

import pytest

from tests.support.histories import imported, write_history, write_results
from tests.support.projects import here
from tests.support.remotes import Remote


@pytest.fixture
def gate(life, cli):
    def run(*flags, status):
        words = *life.results(100), "--fail-on", "regression", *flags
        done = cli("compare", *words, status=status)
        return done.stdout + done.stderr

    return run


@pytest.mark.parametrize("flags", ["", "--data new", "--pages-branch gh-pages", "--dir perf"])
def test_a_first_run_passes_and_its_first_line_says_so(gate, remote, flags):
    remote.put({"index.html": b"Docs", "search/data.js": b"var words = {}"})
    assert "nothing was compared" in gate(*flags.split(), status=0).splitlines()[0]


def test_the_pages_branch_is_used_though_the_checkout_has_only_this_commits_run(
    life, remote, gate, cli
):
    life.publish()
    life.commit()
    assert "Using the history in origin/gh-pages" in gate(status=1)
    cli("record", *life.results(100))
    gate(status=1)


@pytest.mark.parametrize("flags", ["--data typo", "--pages-branch ghpages", "--dir dev/bnech"])
@pytest.mark.parametrize("backup", [True, False])
def test_a_mistyped_flag_is_answered_with_where_the_history_is(life, remote, gate, flags, backup):
    life.publish()
    if not backup:  # As an earlier release left it.
        remote.git("update-ref", "-d", "refs/benchtrail/gh-pages/dev%2Fbench")
    life.commit()
    assert "runs in origin/gh-pages:dev/bench/data.js" in gate(*flags.split(), status=2)


def test_a_history_on_a_branch_of_its_own_is_named(life, remote, gate):
    life.publish(10, "--pages-branch", "perf/data", "--dir", ".")
    life.commit()
    assert "runs in origin/perf/data:data.js" in gate(status=2)


def test_from_a_subfolder_the_checkouts_history_is_used(life, gate, cli, monkeypatch):
    life.commit()
    cli("record", *life.results(10))
    life.commit()
    Path("src").mkdir()
    monkeypatch.chdir("src")
    gate(status=1)
    gate("--data", "gh-pages-data", status=1)
    assert "gh-pages-data/data.js: to use them" in gate("--data", "gh-pages-dta", status=2)


@pytest.mark.parametrize(
    ("branch", "flags"), [("benchmark-data", ""), ("gpu-times", "--pages-branch gpu-time")]
)
def test_so_is_one_with_no_backup_on_a_branch_that_was_never_fetched(
    life, remote, gate, branch, flags
):
    life.publish(10, "--pages-branch", branch)
    remote.git("update-ref", "-d", f"refs/benchtrail/{branch}/dev%2Fbench")
    life.commit()
    assert f"runs in origin/{branch}:dev/bench" in gate(*flags.split(), status=2)


def test_a_remote_need_not_be_called_origin(life, remote, gate):
    life.publish()
    life.commit()
    life.git("remote", "rename", "origin", "github")
    assert "Using the history in github/gh-pages" in gate(status=1)


def test_a_subprojects_history_is_used_from_below_and_named_from_above(
    life, gate, cli, monkeypatch
):
    Path("libs/gemm/bench").mkdir(parents=True)
    life.commit()
    cli("record", *life.results(10), "--data", "libs/gemm/gh-pages-data")
    life.commit()
    assert "runs in libs/gemm/gh-pages-data/data.js" in gate(status=2)
    monkeypatch.chdir("libs/gemm/bench")
    gate(status=1)


def test_a_merge_request_in_a_fork_on_gitlab_is_no_first_run(life, remote, gate, monkeypatch):
    job = {"GITLAB_CI": "true", "CI_COMMIT_SHA": life.commit(), "CI_MERGE_REQUEST_IID": "3"}
    for name, value in (job | {"CI_MERGE_REQUEST_PROJECT_URL": "https://lab.invalid/a/k"}).items():
        monkeypatch.setenv(name, value)
    for owner, status in (("a", 0), ("fork", 2)):
        monkeypatch.setenv("CI_PROJECT_URL", f"https://lab.invalid/{owner}/k")
        gate(status=status)


def test_the_summary_of_a_gate_that_missed_says_so_too(life, remote, gate, start_job, monkeypatch):
    life.publish()
    summary = start_job("push", life.commit()) / "summary.md"
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    gate("--comment", "--dir", "typo", status=2)
    assert "But there are runs in" in summary.read_text(encoding="utf-8")


def test_files_that_are_left_in_a_folder_of_old_results_are_named(gate):
    Path("old").mkdir()
    write_results(Path("old/a.json"), {"gemm": 10})
    Path("old/build.log").write_text("All went well.")
    assert "build.log" in gate("--against", "old", status=1)


def test_a_fork_uses_its_upstreams_history_or_asks_for_it(life, remote, gate, start_job):
    life.publish()
    fork = Remote.create(life.folder / "fork.git", "--bare")
    head = life.commit()
    life.git("push", "-q", fork.root, "main")
    with life.clone(source=fork):
        payload = start_job("push", head) / "event.json"
        payload.write_text('{"repository": {"fork": true}}')
        assert "is a fork" in gate("--pages-branch", "gh-pages", status=2)
        here().git("remote", "add", "upstream", remote.root)
        assert "upstream/gh-pages" in gate("--pages-branch", "gh-pages", status=1)


def test_with_no_connection_the_last_fetch_serves_and_nothing_else_passes(life, remote, gate):
    life.publish()
    life.commit()
    life.git("remote", "set-url", "origin", "../gone.git")
    assert "could not be looked for" in gate(status=2)
    life.git("fetch", "-q", remote.root, "gh-pages:refs/remotes/origin/gh-pages")
    gate(status=1)


def test_an_ignored_entry_has_no_effect_on_the_baseline(life):
    write_history(life.data, [imported(1, {"gemm": 10}, id=life.commit())])
    mislabelled = life.commit()
    life.record(10, "--machine", "H10O")
    Path("benchtrail.toml").write_text(f'ignore = ["{mislabelled}"]')
    life.commit()
    life.gate(20, "--machine", "H100", status=1)
