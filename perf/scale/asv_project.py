"""The same generated values as an asv project, for timing `asv publish`."""

import json
import subprocess
from collections.abc import Mapping
from pathlib import Path

from perf.scale.generate import REPO_URL, Size, commit_time, timings

_MACHINE = {"machine": "generated", "arch": "x86_64", "cpu": "Generated CPU", "os": "Linux"}
_ENVIRONMENT = {"python": "3.11", "env_name": "py", "requirements": {}, "env_vars": {}}
_COLUMNS = ["result", "params", "version", "stats_ci_99_a", "stats_ci_99_b"]


def write_asv_project(folder: Path, size: Size) -> None:
    results = folder / "results" / _MACHINE["machine"]
    results.mkdir(parents=True)
    names = [f"library.time_case_{number}" for number in range(size.benchmarks)]
    described = {"type": "time", "unit": "seconds", "params": [], "param_names": [], "version": "1"}
    benchmarks = {name: {"name": name, **described} for name in names}
    project = {"project": "kernels", "repo": ".", "branches": ["main"], "show_commit_url": REPO_URL}
    _dump(folder / "asv.conf.json", 1, project)
    _dump(results.parent / "benchmarks.json", 2, benchmarks)
    _dump(results / "machine.json", 1, _MACHINE)

    commits = _empty_commits(folder, size.runs)
    for run, seconds in enumerate(timings(size, size.runs)):
        rows = [[[mean], [], "1", [mean * 0.96], [mean * 1.04]] for mean in seconds]
        content = {
            "commit_hash": commits[run],
            "date": commit_time(run) * 1000,
            "params": _MACHINE,
            "result_columns": _COLUMNS,
            "results": dict(zip(names, rows, strict=True)),
            "durations": {},
        }
        _dump(results / f"{commits[run][:8]}-py.json", 2, content | _ENVIRONMENT)


def _dump(path: Path, version: int, content: Mapping[str, object]) -> None:
    path.write_text(json.dumps({**content, "version": version}), encoding="utf-8")


def _empty_commits(folder: Path, count: int) -> list[str]:
    script = "".join(
        f"commit refs/heads/main\ncommitter D <d@example.org> {commit_time(run)} +0000\ndata 0\n"
        for run in range(count)
    )
    git = ["git", "-C", str(folder)]
    subprocess.run([*git, "init", "-q", "-b", "main"], check=True)
    subprocess.run([*git, "fast-import", "--quiet"], input=script, text=True, check=True)
    return subprocess.check_output([*git, "rev-list", "--reverse", "main"], text=True).split()
