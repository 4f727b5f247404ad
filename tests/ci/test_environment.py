import pytest

from benchtrail.ci.environment import current_job
from benchtrail.git.repository import Repository
from benchtrail.workflows.pages import Pages
from site_gen.errors import BenchtrailError
from site_gen.settings import Settings
from tests.support.histories import sha, write_results
from tests.support.remotes import head_commit, pull_request

HEAD, MERGE, BASE = sha("head"), sha("merge"), sha("base")


def facts():
    job = current_job()
    return job.commit.id, job.branch, job.pull_request, job.trial_merge


@pytest.mark.parametrize(
    ("event", "job_sha", "ref", "payload", "expected"),
    [
        ("push", HEAD, "refs/heads/a/b", {"head_commit": head_commit(HEAD)}, ("a/b", None, None)),
        ("push", HEAD, "refs/tags/v1", {"head_commit": None}, (None, None, None)),
        ("schedule", HEAD, "refs/heads/main", {}, ("main", None, None)),
        (
            *("pull_request", MERGE, "refs/pull/7/merge"),
            {"pull_request": pull_request(HEAD, BASE)},
            ("faster", 7, MERGE),
        ),
        (
            *("pull_request_target", BASE, "refs/heads/main"),
            {"pull_request": pull_request(HEAD, BASE) | {"merge_commit_sha": MERGE}},
            ("faster", 7, MERGE),
        ),
        (
            *("pull_request", HEAD, "main"),
            {"pull_request": pull_request(sha("squashed"), BASE) | {"merged": True}},
            ("main", None, None),
        ),
        (
            *("workflow_run", BASE, "refs/heads/main"),
            {
                "workflow_run": {
                    "event": "pull_request",
                    "head_sha": HEAD,
                    "head_branch": "main",
                    "head_repository": {"full_name": "grace/kernels"},
                }
            },
            ("grace/kernels:main", None, None),
        ),
    ],
)
def test_github_actions(start_job, event, job_sha, ref, payload, expected):
    start_job(event, job_sha, ref, **payload)
    assert facts() == (HEAD, *expected)


GITLAB = {"GITLAB_CI": "true", "CI_COMMIT_SHA": HEAD, "CI_MERGE_REQUEST_SOURCE_BRANCH_SHA": ""}
MERGE_REQUEST = {"CI_MERGE_REQUEST_IID": "7", "CI_MERGE_REQUEST_SOURCE_BRANCH_NAME": "faster"}
MERGED_RESULTS = {"CI_COMMIT_SHA": MERGE, "CI_MERGE_REQUEST_SOURCE_BRANCH_SHA": HEAD}
BUILDKITE = {"BUILDKITE": "true", "BUILDKITE_COMMIT": HEAD, "BUILDKITE_PULL_REQUEST": "false"}


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        (GITLAB | {"CI_COMMIT_BRANCH": "main"}, ("main", None, None)),
        (GITLAB | MERGE_REQUEST, ("faster", 7, None)),
        (GITLAB | MERGE_REQUEST | MERGED_RESULTS, ("faster", 7, MERGE)),
        (BUILDKITE | {"BUILDKITE_BRANCH": "main"}, ("main", None, None)),
        (BUILDKITE | {"BUILDKITE_BRANCH": "v1", "BUILDKITE_TAG": "v1"}, (None, None, None)),
        (BUILDKITE | {"BUILDKITE_BRANCH": "x", "BUILDKITE_PULL_REQUEST": "7"}, ("x", 7, None)),
    ],
)
def test_gitlab_and_buildkite(monkeypatch, variables, expected):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert facts() == (HEAD, *expected)


def test_buildkites_word_head_means_the_checkout(checkout, monkeypatch):
    monkeypatch.setenv("BUILDKITE", "true")
    monkeypatch.setenv("BUILDKITE_COMMIT", "HEAD")
    assert checkout.commit() == current_job(Repository(checkout.root)).commit.id


def test_a_missing_payload_is_borne_but_a_damaged_one_is_named(start_job):
    payload = start_job("push", HEAD) / "event.json"
    payload.write_bytes(b"{")
    with pytest.raises(BenchtrailError, match="GITHUB_EVENT_PATH"):
        current_job()
    payload.unlink()
    assert facts() == (HEAD, "main", None, None)


def test_publish_takes_the_job_unless_flags_say_otherwise(cli, start_job, remote, tmp_path):
    start_job("pull_request", MERGE, "refs/pull/7/merge", pull_request=pull_request(HEAD, BASE))
    results = write_results(tmp_path / "results.json", {"gemm": 1})
    words = ("publish", results, "--tool", "customSmallerIsBetter", "--no-site")
    cli(*words)
    cli(*words, "--commit", BASE, "--branch", "release")
    own, flagged = remote.entries()
    assert own["commit"]["url"].endswith(f"/pull/7/commits/{HEAD}")
    assert (own["commit"]["message"], own["benchtrail"]["pull_request"]) == ("Make it faster", 7)
    assert (flagged["commit"]["id"], flagged["benchtrail"]["branch"]) == (BASE, "release")
    assert "pull_request" not in flagged["benchtrail"]


def test_a_checkout_of_another_commit_than_the_jobs_is_mentioned(cli, start_job, checkout):
    head = checkout.commit()
    results = write_results(checkout.root / "results.json", {"gemm": 1})
    for job_commit in (head, BASE):
        start_job("workflow_dispatch", job_commit)
        said = cli("record", results, "--tool", "customSmallerIsBetter").stderr
        assert (f"HEAD is {head[:7]}; using HEAD" in said) == (job_commit != head)


@pytest.mark.parametrize(
    ("server", "repository", "remote_name", "expected"),
    [
        ("https://github.com", "Acme/kernels", "origin", "https://acme.github.io/kernels"),
        ("https://github.com", "acme/acme.github.io", "origin", "https://acme.github.io"),
        ("https://github.com", "acme/a", "git@github.com:lab/b.git", "https://lab.github.io/b"),
        ("https://github.com", "acme/a", "data", "https://lab.github.io/data"),
        ("https://git.example", "acme/a", "origin", "https://pages.git.example/acme/a"),
    ],
)
def test_the_dashboards_address(checkout, monkeypatch, server, repository, remote_name, expected):
    checkout.git("remote", "add", "data", f"{server}/lab/data.git")
    monkeypatch.setenv("GITHUB_SERVER_URL", server)  # Only spelled into a link, never contacted.
    monkeypatch.setenv("GITHUB_REPOSITORY", repository)
    pages = Pages(remote_name, "gh-pages", "dev/bench")
    assert pages.site_url(Settings()) == f"{expected}/dev/bench/"
    assert pages.site_url(Settings(site_url="https://perf.example/")) == "https://perf.example/"
