"""The steps of action.yml, in bash, with the inputs of typical workflows."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.action_runner import STEPS, preinstall, read_outputs, run_steps
from tests.support.github_api import REPOSITORY, TOKEN
from tests.support.histories import write_results
from tests.support.remotes import pull_request

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-in runner needs bash")

TYPICAL = {
    "tool": "customSmallerIsBetter",
    "output-file-path": "output.json",
    "github-token": TOKEN,
    "alert-threshold": "200%",
    "comment-on-alert": True,
    "fail-on-alert": True,
    "alert-comment-cc-users": "@ada",
}
ALERT = "<!-- github-benchmark-action-comment(start): Benchmark Alert -->"


@pytest.fixture(autouse=True)
def runner(pushed, github, checkout, monkeypatch):
    checkout.git("remote", "set-url", "origin", f"{github.url}/{REPOSITORY}")
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    # The measured project has modules by the names of ours.
    for module in ("benchtrail", "site_gen", "numpy", "hashlib"):
        Path(f"{module}.py").write_text("raise SystemExit('shadowed')", encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(checkout.root))
    if not os.environ.get("BENCHTRAIL_REAL_INSTALL"):
        preinstall()


def test_a_push_is_stored_before_its_alert_fails_the_step(pushed, github, remote, past):
    write_results(Path("output.json"), {"gemm": 25, "spmv": 20})
    Path("kernel.cu").write_text("stamped by the job", encoding="utf-8")
    done = run_steps(TYPICAL | {"auto-push": True})
    assert (done.status, done.outputs["verdict"]) == (1, "regression"), done.log
    *earlier, stored = remote.entries()
    assert (earlier, stored["commit"]["id"]) == (past, pushed)
    assert "dirty" not in stored["benchtrail"]
    assert {"docs/index.html", "dev/bench/index.html"} <= set(remote.files())
    (comment,) = github.bodies(f"commits/{pushed}/comments")
    assert comment.startswith(ALERT) and "CC: @ada" in comment and "2.50" in comment
    assert "::warning::Performance alert: gemm" in done.log and TOKEN not in done.log
    assert "2.50" in done.outputs["report"]
    assert Path(done.outputs["report-path"]).read_text("utf-8").strip() == done.outputs["report"]
    assert json.loads(Path(done.outputs["json-path"]).read_bytes())["rows"][0]["ratio"] > 2


def test_a_pull_request_gets_a_review_and_pushes_nothing(
    pushed, github, remote, checkout, start_job
):
    head, before = "f" * 40, remote.tip()
    checkout.git("checkout", "-q", "--detach")
    merge = checkout.commit("Trial merge")
    runner = start_job(
        "pull_request", merge, "refs/pull/7/merge", pull_request=pull_request(head, pushed)
    )
    write_results(Path("output.json"), {"gemm": 10, "spmv": 20})
    done = run_steps(TYPICAL | {"comment-always": True, "summary-always": True})
    assert (done.status, done.outputs["verdict"], remote.tip()) == (0, "unchanged", before), (
        done.log
    )
    (review,) = github.bodies("pulls/7/reviews")
    assert review.startswith(ALERT.replace("Alert", "Summary"))
    for report in (review, (runner / "summary.md").read_text("utf-8")):
        assert "commit fffffff" in report and "`spmv`" in report
    assert checkout.git("rev-parse", "HEAD") == merge


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n", encoding="utf-8")
    path.chmod(0o755)
    return path


@pytest.fixture
def only_old_pythons(tmp_path, monkeypatch):
    for name in ("python", "python3", *(f"python3.{minor}" for minor in range(11, 16))):
        script(tmp_path / "old" / name, "exit 1")
    monkeypatch.setenv("PATH", f"{tmp_path / 'old'}:{os.environ['PATH']}")


def test_every_action_that_it_uses_is_pinned_to_a_commit():
    used = [step["uses"] for step in STEPS if "uses" in step]
    assert used and all(re.fullmatch(r"[\w/-]+@[0-9a-f]{40}", name) for name in used)


@pytest.mark.parametrize("place", ["old/python3.11", "cache/Python/3.12.9/x64/bin/python3"])
def test_a_python_that_the_runner_has_under_another_name_is_found(
    only_old_pythons, tmp_path, monkeypatch, place
):
    suitable = script(tmp_path / place, f'exec "{sys.executable}" "$@"')
    monkeypatch.setenv("RUNNER_TOOL_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("GITHUB_OUTPUT", str(tmp_path / "found"))
    subprocess.run(["bash", "-eo", "pipefail", "-c", STEPS[0]["run"]], check=True)
    assert shutil.which(read_outputs(tmp_path / "found")["python"]) == str(suitable)


@pytest.mark.skipif(Path("/opt/conda/bin/python").exists(), reason="that Python would be used")
def test_with_no_suitable_python_a_fetched_one_is_shown_its_library(only_old_pythons, tmp_path):
    needs_library = f'[ "${{LD_LIBRARY_PATH%%:*}}" = "{tmp_path}/x64/lib" ]'
    fetched = script(tmp_path / "x64/bin/python", f'{needs_library} && "{sys.executable}" "$@"')
    write_results(Path("output.json"), {"gemm": 10})
    done = run_steps(TYPICAL | {"external-data-json-path": "data.json"}, fetched)
    assert (done.status, done.outputs["verdict"]) == (0, "new"), done.log


def test_a_dispatch_records_the_commit_that_it_names(pushed, github, remote, start_job):
    named, signed = "e" * 40, {"name": "Grace", "date": "2024-06-01T00:00:00Z"}
    github.commits["nightly"] = {
        "sha": named,
        "commit": {"message": "Built elsewhere", "author": signed, "committer": signed},
        "author": {"login": "grace"},
        "committer": None,
        "parents": [{"sha": pushed}],
    }
    start_job("repository_dispatch", pushed, action="measured", client_payload={"ref": "nightly"})
    write_results(Path("output.json"), {"gemm": 7, "spmv": 20})
    done = run_steps(TYPICAL | {"auto-push": True, "ref": "nightly"})
    assert (done.status, done.outputs["verdict"]) == (0, "improvement"), done.log
    stored = remote.entries()[-1]
    assert (stored["commit"]["id"], stored["commit"]["message"]) == (named, "Built elsewhere")
    assert stored["commit"]["author"]["username"] == "grace"
    assert stored["benchtrail"]["parents"] == [pushed]
    assert not github.comments
