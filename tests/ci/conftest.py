import json
import os
import sys
import time
from types import SimpleNamespace

import pytest

from benchtrail import cli
from tests.support.github_api import REPOSITORY, GitHubServer
from tests.support.remotes import Remote


@pytest.fixture(autouse=True)
def no_prompts(isolated, monkeypatch):
    monkeypatch.setenv("GIT_TERMINAL_PROMPT", "0")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    for name in [name for name in os.environ if name.startswith("INPUT_")]:
        monkeypatch.delenv(name)


@pytest.fixture
def waits(monkeypatch):
    """The seconds that benchtrail would have slept."""
    asked = []
    clock = SimpleNamespace(sleep=asked.append, monotonic=time.monotonic, time=time.time)
    for module in ("ci.github.client", "ci.github.delivery", "retry"):
        monkeypatch.setattr(f"benchtrail.{module}.time", clock)
    return asked


@pytest.fixture
def in_process(capfd, waits):
    """Runs an entry point as `benchtrail` runs a command, without the start-up's cost."""

    def run(main, status):
        code = 0
        try:
            main()
        except SystemExit as end:
            code = end.code or 0
        stdout, stderr = capfd.readouterr()
        assert code == status, stdout + stderr
        assert "unexpected" not in stdout + stderr
        assert "0secret" not in stdout + stderr
        return SimpleNamespace(stdout=stdout, stderr=stderr)

    return run


@pytest.fixture
def command(in_process, monkeypatch):
    def run(*arguments, status=0):
        monkeypatch.setattr(sys, "argv", ["benchtrail", *map(str, arguments)])
        return in_process(cli.main, status)

    return run


@pytest.fixture
def remote(tmp_path, checkout):
    """The `origin` of the checkout, which has two commits."""
    made = Remote.create(tmp_path / "server" / f"{REPOSITORY}.git", "--bare")
    made.git("config", "uploadpack.allowFilter", "true")
    checkout.commit("Start", {"kernel.cu": "1"})
    checkout.commit("Tune the kernel", {"kernel.cu": "2"})
    checkout.git("remote", "add", "origin", made.root)
    checkout.git("push", "-q", "origin", "main")
    return made


@pytest.fixture
def github(tmp_path, monkeypatch):
    with GitHubServer(tmp_path / "server") as server:
        for name, value in server.variables.items():
            monkeypatch.setenv(name, value)
        yield server
        server.shutdown()


@pytest.fixture
def start_job(github, tmp_path, monkeypatch):
    """Sets the variables of a GitHub Actions job, and gives the runner's own folder."""
    runner = tmp_path / "runner"
    runner.mkdir()

    def start(event, sha, ref="refs/heads/main", **payload):
        payload["repository"] = {"full_name": REPOSITORY, "default_branch": "main"}
        (runner / "event.json").write_text(json.dumps(payload), encoding="utf-8")
        (runner / "summary.md").write_bytes(b"")
        variables = {
            "GITHUB_ACTIONS": "true",
            "GITHUB_EVENT_NAME": event,
            "GITHUB_EVENT_PATH": runner / "event.json",
            "GITHUB_STEP_SUMMARY": runner / "summary.md",
            "GITHUB_RUN_ID": 77,
            "GITHUB_SHA": sha,
            "GITHUB_REF": ref,
            "RUNNER_TEMP": runner,
        }
        for name, value in variables.items():
            monkeypatch.setenv(name, str(value))
        return runner

    return start
