from types import SimpleNamespace

import pytest

from benchtrail.cli.action.__main__ import main
from tests.support.action_runner import STEPS, input_values, read_outputs, step_variables
from tests.support.histories import imported, write_results
from tests.support.remotes import head_commit

NOISE = (10.0, 10.1, 9.9, 10.05, 9.95, 10.0, 10.1, 9.9, 10.0, 10.05, 9.95, 10.0)


@pytest.fixture
def past():
    """What github-action-benchmark leaves: gemm near 10 ms, a re-run, and a pull request's run."""
    runs = [imported(n, {"gemm": level, "spmv": 2 * level}) for n, level in enumerate(NOISE)]
    slow = imported(99, {"gemm": 50, "spmv": 20}, url="https://example.org/pull/3/commits/1")
    return [*runs, runs[-1], slow]


@pytest.fixture
def pushed(start_job, remote, checkout, past):
    """A job for a push to main, whose pages branch has that past. Gives the commit."""
    remote.put({"docs/index.html": b"Docs"}, past)
    commit = checkout.git("rev-parse", "HEAD")
    start_job("push", commit, head_commit=head_commit(commit))
    return commit


@pytest.fixture
def use(in_process, monkeypatch, tmp_path):
    """One use of the action, with the variables that its last step sets. `_` stands for `-`."""

    def run(values=None, *, status=0, **inputs):
        results = write_results(tmp_path / "output.json", values or {"gemm": 10, "spmv": 20})
        given = {"tool": "customSmallerIsBetter", "output-file-path": results}
        given |= {name.replace("_", "-"): value for name, value in inputs.items()}
        outputs = tmp_path / "outputs"
        outputs.write_bytes(b"")
        monkeypatch.setenv("GITHUB_OUTPUT", str(outputs))
        for name, value in step_variables(STEPS[-1], input_values(given)).items():
            monkeypatch.setenv(name, value)
        done = in_process(main, status)
        return SimpleNamespace(log=done.stdout + done.stderr, outputs=read_outputs(outputs))

    return run
