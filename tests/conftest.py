import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings

from benchtrail.cli import main
from tests.support.repositories import Checkout

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

_OUTSIDE_INFLUENCES = (
    "GITHUB_",
    "GITLAB_",
    "CI_",
    "BUILDKITE",
    "GIT_",
    "RUNNER_",
    "PYTEST_ADDOPTS",
)


def pytest_addoption(parser):
    parser.addoption("--update-goldens", action="store_true", help="Rewrite tests/golden/expected.")


@pytest.fixture(scope="session", autouse=True)
def outside_xdist():
    """pytest-benchmark times nothing in a process that it takes for one of xdist's workers."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTEST_XDIST_WORKER", raising=False)
        yield


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """Every test starts in an empty folder, outside CI, with nobody's git settings."""
    for name in [name for name in os.environ if name.startswith(_OUTSIDE_INFLUENCES)]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def corpus():
    """The folder of real histories and outputs that BENCHTRAIL_CORPUS names."""
    if not os.environ.get("BENCHTRAIL_CORPUS"):
        pytest.skip("BENCHTRAIL_CORPUS names no corpus")
    return Path(os.environ["BENCHTRAIL_CORPUS"])


@pytest.fixture
def benchtrail():
    """Runs the real command, and checks its exit status (None takes any)."""

    def run(*arguments, status=0, cwd=None, env=None):
        done = subprocess.run(
            [sys.executable, "-P", "-m", "benchtrail", *map(str, arguments)],
            capture_output=True,
            encoding="utf-8",
            cwd=cwd,
            env={**os.environ, "BENCHTRAIL_DEBUG": "1", **(env or {})},
        )
        assert status in (None, done.returncode), done.stdout + done.stderr
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run


@pytest.fixture
def cli(capfd, monkeypatch):
    """As `benchtrail`, but in this process, which saves the start-up."""

    def run(*arguments, status=0):
        monkeypatch.setenv("BENCHTRAIL_DEBUG", "1")
        monkeypatch.setattr(sys, "argv", ["benchtrail", *map(str, arguments)])
        capfd.readouterr()
        code = 0
        try:
            main()
        except SystemExit as end:
            code = end.code or 0
        stdout, stderr = capfd.readouterr()
        assert status in (None, code), stdout + stderr
        assert "Traceback" not in stderr, stderr
        return SimpleNamespace(stdout=stdout, stderr=stderr, returncode=code)

    return run


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """A new repository on branch main, as the current folder."""
    made = Checkout.create(tmp_path / "project")
    monkeypatch.chdir(made.root)
    return made
