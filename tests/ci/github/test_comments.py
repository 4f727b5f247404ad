import json
import time

import pytest

from site_gen.history.append import append_entries
from tests.support.github_api import APP_TOKEN, BOT, READ_ONLY_TOKEN, TOKEN, USER_TOKEN, Fault
from tests.support.histories import entry, imported, sha, write_history, write_results
from tests.support.remotes import pull_request

THREAD = "issues/7/comments"
HEAD, BASE = sha("head"), sha(2)


def steady(values):
    return [imported(number, values) for number in range(3)]


@pytest.fixture
def runner(start_job, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", TOKEN)
    pull = pull_request(HEAD, BASE)
    return start_job("pull_request", sha("merge"), "refs/pull/7/merge", pull_request=pull)


@pytest.fixture
def compare(cli, runner, tmp_path):
    write_history(tmp_path / "data.js", steady({"gemm": 10}))

    def run(values=None, *flags, data=("--data", tmp_path), status=0):
        results = write_results(tmp_path / "new.json", values or {"gemm": 20})
        tool = ("--tool", "customSmallerIsBetter")
        return cli("compare", results, "--comment", *tool, *data, *flags, status=status)

    return run


def test_the_history_comes_from_the_pages_branch_and_rows_link_to_it(
    compare, github, remote, checkout, runner
):
    remote.put({"dev/bench/benchtrail.html": b""}, steady({"gemm": 10}))
    compare(None, "--fail-on", "regression", data=(), status=1)
    chart = f"({github.url}/pages/acme/kernels/dev/bench/benchtrail.html#benchmark?"
    for report in (*github.bodies(THREAD), (runner / "summary.md").read_text("utf-8")):
        assert f"[`gemm`]{chart}" in report and "2.00" in report
    assert "pages" not in checkout.git("for-each-ref")


def test_a_missing_branch_is_a_first_run_but_a_missing_remote_is_not(compare, remote, checkout):
    assert "no earlier run" in compare(None, "--fail-on", "regression", data=()).stdout
    checkout.git("remote", "set-url", "origin", "../gone.git")
    assert "can't fetch" in compare(data=(), status=2).stderr


def test_one_comment_for_each_suite_and_machine_is_edited_until_it_clears(compare, github):
    for flags in ((), ("--suite", "Other"), ("--machine", "H100"), ()):
        compare(None, *flags)
    assert len(github.bodies(THREAD)) == 3 and "❌" in github.bodies(THREAD)[0]
    compare({"gemm": 10})
    first, _, third = github.bodies(THREAD)
    assert "Nothing changed" in first and "❌" not in first and "❌" in third


def test_without_a_pull_request_the_commit_gets_it(compare, github, start_job):
    start_job("push", HEAD)
    compare()
    compare()
    assert [comment["thread"] for comment in github.comments] == [f"commits/{HEAD}/comments"]


@pytest.mark.parametrize(
    ("token", "us"), [(TOKEN, BOT), (USER_TOKEN, "ada"), (APP_TOKEN, "perf[bot]")]
)
def test_ours_is_found_on_the_third_page_and_a_copy_is_left_alone(
    compare, github, monkeypatch, token, us
):
    monkeypatch.setenv("GITHUB_TOKEN", token)
    compare()
    body = github.comments.pop()["body"]
    copies = [github.add_comment(THREAD, body, other) for other in ("grace", "echo[bot]")]
    for _ in range(229):
        github.add_comment(THREAD, "Looks good", BOT)
    ours = github.add_comment(THREAD, body, us)
    compare({"gemm": 30})
    assert len(github.comments) == 232 and "3.00" in ours["body"]
    assert [copy["body"] for copy in copies] == [body, body]


def test_3000_benchmarks_with_800_changed_fit_worst_first(compare, github, runner, tmp_path):
    names = [f"tests/test_gemm.py::test_größe[🚀-{number:04}-NT-fp16]" for number in range(3000)]
    write_history(tmp_path / "data.js", steady(dict.fromkeys(names, 10)))
    (tmp_path / "benchtrail.toml").write_text('site-url = "https://perf.example/"', "utf-8")
    compare({name: 20 + n / 10 if n < 800 else 10 for n, name in enumerate(names)})
    (body,) = github.bodies(THREAD)
    rows = [line for line in body.splitlines() if "❌" in line]
    assert len(rows) > 100 and names[799] in rows[0]
    assert f"{800 - len(rows)} more rows" in body and "/actions/runs/77" in body
    assert (runner / "summary.md").read_text("utf-8").count("❌") == 800
    assert [method for method, _ in github.requests] == ["GET", "POST"]


def test_the_summary_keeps_to_its_limit_with_what_the_step_wrote_before(compare, runner):
    (runner / "summary.md").write_bytes(b"." * (2**20 - 2000))
    compare({f"new {number}": 1 for number in range(200)})
    assert (runner / "summary.md").stat().st_size <= 2**20
    assert "the log of this step" in (runner / "summary.md").read_text("utf-8")


def test_a_suites_name_stays_inside_the_marker(compare, github):
    for _ in range(2):
        compare(None, "--suite", "x --> @everyone\n| y")
    (body,) = github.bodies(THREAD)
    assert [line.count("-->") for line in body.splitlines() if "@everyone" in line] == [1, 1]


def test_a_read_only_token_gives_a_file_and_a_hint_and_the_verdicts_status(
    compare, github, runner, monkeypatch, waits
):
    monkeypatch.setenv("GITHUB_TOKEN", READ_ONLY_TOKEN)
    compare()
    said = compare(None, "--fail-on", "regression", status=1).stderr
    (report,) = runner.glob("benchtrail-*.md")
    assert str(report) in said and "workflow_run" in said
    assert "❌" in report.read_text("utf-8") and "❌" in (runner / "summary.md").read_text("utf-8")
    assert not github.comments and not waits


@pytest.mark.parametrize(
    ("faults", "expected"),
    [
        ([Fault("POST", 429, headers={"Retry-After": 7})], [7]),
        ([Fault("GET", 403, headers={"Retry-After": 9})], [9]),
        ([Fault("POST", 403, "You have exceeded a secondary rate limit")] * 2, [60, 120]),
        ([Fault("POST", 429)], [60]),
        ([Fault("POST", 422, "was submitted too quickly")], [60]),
    ],
)
def test_a_rate_limit_is_waited_out(compare, github, waits, faults, expected):
    github.faults += faults
    compare()
    assert (waits, len(github.comments)) == (expected, 1)


@pytest.mark.parametrize(("seconds", "status"), [(200, 0), (3000, 2)])
def test_a_spent_quota_is_waited_for_within_reason(compare, github, waits, seconds, status):
    spent = {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset": int(time.time()) + seconds}
    github.faults.append(Fault("GET", 403, headers=spent))
    assert "rate limit" in compare(status=status).stderr
    assert waits == ([] if status else [pytest.approx(seconds, abs=30)])


@pytest.mark.parametrize("happened", [False, True])
def test_a_server_error_is_retried_without_posting_twice(compare, github, happened):
    github.faults += [Fault("GET", 503), Fault("POST", 502, happens_anyway=happened)]
    compare()
    assert len(github.comments) == 1


def test_a_server_with_a_lower_limit_gets_a_shorter_comment(compare, github):
    github.comment_limit = 6000
    compare({f"new {number}": 1 for number in range(600)})
    assert "more rows" in github.bodies(THREAD)[0]


@pytest.mark.parametrize(("status", "posts"), [(401, 1), (404, 1), (422, 1), (500, 4)])
def test_any_other_failure_exits_2_with_the_report_delivered_elsewhere(
    compare, github, runner, status, posts
):
    github.faults += [Fault("POST", status, "No luck")] * 9
    done = compare(status=2)
    assert f"{status} No luck" in done.stderr and "gemm" in done.stdout
    assert [method for method, _ in github.requests].count("POST") == posts
    assert (runner / "summary.md").read_bytes()


def test_the_token_goes_only_to_the_server_that_the_job_names(compare, github, monkeypatch):
    for _ in range(101):
        github.add_comment(THREAD, "Looks good", "ada")
    github.link_host = github.url.replace("127.0.0.1", "localhost")  # The same, by another name.
    assert "another server" in compare(status=2).stderr
    assert len(github.requests) == 1
    monkeypatch.delenv("GITHUB_TOKEN")
    assert "without GITHUB_TOKEN" in compare(status=2).stderr


@pytest.mark.parametrize(
    ("name", "value"),
    [("GITHUB_API_URL", "/api/v3"), ("GITHUB_REPOSITORY", "é"), ("GITHUB_TOKEN", f"a\n{TOKEN}")],
)
def test_a_malformed_variable_is_named(compare, github, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    assert f"{name} is malformed" in compare(status=2).stderr
    assert not github.requests


def test_the_second_stage_believes_nothing_that_the_artifact_says(
    cli, github, runner, start_job, tmp_path
):
    run = {"event": "pull_request", "head_sha": HEAD, "head_branch": "main", "pull_requests": []}
    start_job("workflow_run", BASE, workflow_run=run | {"head_repository": {"full_name": "x/y"}})
    stats = {"ops": 1, "mean": 1, "stddev": 0, "rounds": 5}
    artifact = {
        "commit_info": {"id": sha("victim"), "branch": "main"},
        "benchmarks": [{"name": "a", "fullname": "a", "stats": stats}],
    }
    (tmp_path / "artifact.json").write_text(json.dumps(artifact), "utf-8")
    words = ("compare", "artifact.json", "--tool", "pytest", "--comment", "--data", "none")
    github.pulls = [pull_request(sha(n), BASE, number=100 + n) for n in range(120)]
    assert "No open pull request" in cli(*words).stderr
    github.pulls.append(pull_request(HEAD, BASE, number=8, origin="copier/y", branch="main"))
    github.pulls.append(pull_request(HEAD, BASE, origin="x/y", branch="main"))
    cli(*words)
    assert [comment["thread"] for comment in github.comments] == [THREAD]
    assert f"commit {HEAD[:7]}" in github.bodies(THREAD)[0]


def test_a_renamed_repository_is_followed_but_not_to_another_server(compare, github, monkeypatch):
    github.old_name = "acme/old-kernels"
    monkeypatch.setenv("GITHUB_REPOSITORY", github.old_name)
    compare()
    compare({"gemm": 30})
    (body,) = github.bodies(THREAD)
    assert "3.00" in body
    github.link_host = github.url.replace("127.0.0.1", "localhost")  # The same, by another name.
    assert "another server" in compare(status=2).stderr


def test_links_go_to_the_address_that_github_gives_the_site(compare, github, remote):
    remote.put(history=steady({"gemm": 10}))
    github.site = "https://quiet-lake.pages.example/"
    compare(data=())
    assert "(https://quiet-lake.pages.example/dev/bench/#" in github.bodies(THREAD)[0]


def test_the_comments_of_several_machines_come_a_second_apart(cli, github, runner, waits, tmp_path):
    runs = [entry(n, {"gemm": n}, machine=name) for n in (1, 2) for name in ("A", "B", "C")]
    append_entries(tmp_path / "data.js", runs)
    cli("compare", "--head", sha(2), "--data", tmp_path, "--comment")
    assert (len(github.comments), waits) == (3, [1, 1])
