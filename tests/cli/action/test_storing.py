import json
from functools import partial
from pathlib import Path

import pytest

from site_gen.site import build
from tests.support.github_api import READ_ONLY_TOKEN, REPOSITORY, TOKEN
from tests.support.histories import sha
from tests.support.remotes import DATA, Remote, pull_request


@pytest.fixture(autouse=True)
def builds(monkeypatch):
    """The sites that were asked for. Building each would take most of these tests' time."""
    asked = []

    def note(history, settings, out, **options):
        asked.append(options)
        return build.Built(out / "index.html", (), ())

    monkeypatch.setattr(build, "build_site", note)
    return asked


@pytest.fixture
def push(use):
    return partial(use, github_token=TOKEN, auto_push=True)


def test_two_uses_without_auto_push_wait_for_the_users_own_push(use, pushed, remote, checkout):
    before = remote.tip()
    use(name="C++")
    use(name="Rust")
    assert remote.tip() == before
    checkout.git("push", "-q", "origin", "gh-pages:gh-pages")
    assert remote.values("C++") == remote.values("Rust") == [10]
    subject = f"add Rust (customSmallerIsBetter) benchmark result for {pushed}"
    assert remote.git("log", "-1", "--format=%s", "gh-pages") == subject


@pytest.mark.parametrize("rival", [False, True])
def test_a_second_use_pushes_the_first_ones_results_too(use, push, pushed, remote, checkout, rival):
    use(name="C++")
    if rival:
        remote.put({"CNAME": b"example.org"})
    log = push(name="Rust", skip_fetch_gh_pages=True).log
    assert remote.values("C++") == remote.values("Rust") == [10]
    assert ("diverged" in log) == rival
    assert (checkout.git("rev-parse", "gh-pages") == remote.tip()) != rival


def test_skipping_the_fetch_needs_no_remote(use, pushed, checkout, past):
    checkout.git("fetch", "-q", "origin")
    checkout.git("remote", "set-url", "origin", "../gone.git")
    use(skip_fetch_gh_pages=True, save_data_file=False)  # That has no effect on a branch.
    assert len(Remote(checkout.root).entries()) == len(past) + 1
    assert "can't fetch" in use(status=2).log


def test_a_pages_branch_that_is_checked_out_moves_only_if_it_must(use, push, pushed, checkout):
    checkout.git("fetch", "-q", "origin")
    checkout.git("checkout", "-q", "gh-pages")
    before = checkout.git("rev-parse", "HEAD")
    push(name="C++")
    assert checkout.git("rev-parse", "HEAD") == before
    use(name="Rust")
    assert '"Rust"' in Path(DATA).read_text("utf-8") and not checkout.git("status", "--porcelain")
    checkout.git("push", "-q")


def test_the_branch_folder_machine_and_chart_length_are_as_asked(push, pushed, remote, builds):
    place = {"gh_pages_branch": "perf", "benchmark_data_dir_path": Path("docs/gpu").resolve()}
    for gemm in (1, 2):
        push({"gemm": gemm}, max_items_in_chart=1, machine="H100", **place)
    entries = remote.entries(where="perf:docs/gpu/data.js")
    assert [entry["benchtrail"]["machine"] for entry in entries] == ["H100"] * 2
    assert [options["max_runs"] for options in builds] == [1, 1]


def test_another_repository_gets_the_data_at_once_or_through_its_clone(
    use, push, pushed, remote, github
):
    other, before = Remote.create(github.repositories / "lab/data.git", "--bare"), remote.tip()
    named = {"gh_repository": github.url.removeprefix("http://") + "/lab/data"}
    push({"gemm": 1}, **named)
    use({"gemm": 2}, github_token=TOKEN, **named)
    clone = Remote(Path("benchmark-data-repository").resolve())
    assert (other.values(), clone.values(), remote.tip()) == ([1], [1, 2], before)
    assert "0secret" not in (clone.root / ".git/config").read_text("utf-8")
    assert f'"repoUrl": "{github.url}/{REPOSITORY}"' in (clone.root / DATA).read_text("utf-8")
    push({"gemm": 3}, **named)
    assert other.values() == [1, 2, 3]


def test_a_fork_that_may_not_push_is_still_judged(push, pushed, github, checkout, start_job):
    checkout.git("remote", "set-url", "origin", f"{github.url}/grace/kernels")
    assert "permission is denied" in push(github_token=READ_ONLY_TOKEN, status=2).log
    pull = pull_request(sha("head"), pushed, origin="grace/kernels")
    start_job("pull_request", sha("merge"), "refs/pull/7/merge", pull_request=pull)
    done = push({"gemm": 30}, github_token=READ_ONLY_TOKEN, fail_on_alert=True, status=1)
    assert "judged, but not stored" in done.log


def test_a_pull_requests_gate_does_not_pass_for_a_mistyped_folder(use, pushed, start_job):
    use(benchmark_data_dir_path="new", fail_on_alert=True)  # A push may start another history.
    pull = pull_request(sha("head"), pushed)
    start_job("pull_request", sha("merge"), "refs/pull/7/merge", pull_request=pull)
    done = use({"gemm": 30}, benchmark_data_dir_path="dev/bnech", fail_on_alert=True, status=2)
    assert "gh-pages:dev/bench/data.js" in done.log
    use({"gemm": 30}, name="Other", benchmark_data_dir_path="other", fail_on_alert=True)


def test_the_external_file_is_plain_json_that_a_cache_can_carry(use, start_job):
    path = Path("cache/benchmark-data")
    for number, save in enumerate((True, True, False)):
        start_job("push", sha(number))
        done = use({"gemm": 10 + 9 * number}, external_data_json_path=path, save_data_file=save)
        assert ("does not exist" in done.log) == (number == 0)
    assert done.outputs["verdict"] == "regression"
    assert len(json.loads(path.read_bytes())["entries"]["Benchmark"]) == 2


def test_only_a_branch_needs_a_checkout_that_git_accepts(use, pushed, checkout):
    checkout.git("config", "core.repositoryFormatVersion", "99")
    assert "without the checkout" in use(external_data_json_path="data.json").log
    assert pushed in Path("data.json").read_text("utf-8")
    assert "git rev-parse failed" in use(status=2).log


@pytest.mark.parametrize(
    ("event", "ref", "branch"),
    [
        ("workflow_dispatch", "refs/heads/old", "old"),
        ("schedule", "v1", "old"),
        ("push", "v1", "main"),
    ],
)
def test_ref_is_found_in_the_checkout_and_ignored_on_a_push(
    use, checkout, start_job, event, ref, branch
):
    new = checkout.commit()
    checkout.git("switch", "-qc", "old")
    old = checkout.commit()
    checkout.git("switch", "-q", "main")
    checkout.git("tag", "v1", old)
    start_job(event, new)
    use(ref=ref, external_data_json_path="data.json")
    (stored,) = json.loads(Path("data.json").read_bytes())["entries"]["Benchmark"]
    assert stored["commit"]["id"] == (new if event == "push" else old)
    assert stored["benchtrail"].get("branch") == branch


@pytest.mark.parametrize("forced", [False, True])
def test_the_go_suffix_can_be_forced(use, start_job, forced):
    start_job("push", sha(1))
    packages = "pkg: x.org/a/b\nBenchmarkF/a/b-8 9 1 ns/op\npkg: x.org/c\nBenchmarkG-8 9 1 ns/op\n"
    Path("go.txt").write_text(packages, "utf-8")
    where = {"output_file_path": "go.txt", "external_data_json_path": "data.json"}
    use(tool="go", go_force_package_suffix=forced, **where)
    assert ("BenchmarkF/a/b (x.org/a/b)" in Path("data.json").read_text("utf-8")) == forced
