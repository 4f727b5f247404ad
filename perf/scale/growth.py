"""Ten times the input may cost twelve times as much: `python -m perf.scale.growth` checks.

Prints a Markdown table, and exits with status 1 if any cost grows faster.
"""

import argparse
import json
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from perf.scale.generate import Size, commit_id, commit_time, names, timings
from perf.scale.trials import BENCHTRAIL
from perf.scale.usage import Usage, in_turns, measure
from site_gen.history.append import append_entries
from site_gen.history.codec import make_entry
from site_gen.model import Commit, Entry, Provenance
from site_gen.readers import read_results

FACTOR, LIMIT = 10, 12


@dataclass(frozen=True)
class Shape:
    """A history of custom JSON results. Each suite has every run on every machine."""

    benchmarks: int = 10
    runs: int = 20
    machines: int = 1
    suites: int = 1
    metrics: int = 0
    kernels: int = 0
    machine_per_run: bool = False
    names_per_run: bool = False


DIRECTIONS = {
    "benchmarks": (Shape(benchmarks=500), "benchmarks"),
    "runs": (Shape(runs=600), "runs"),
    "machines": (Shape(machines=20), "machines"),
    "suites": (Shape(benchmarks=3, runs=6, suites=200), "suites"),
    "metrics": (Shape(benchmarks=50, metrics=3), "metrics"),
    "kernels in a profile": (Shape(kernels=50), "kernels"),
    "runs, each on a new machine": (Shape(benchmarks=3, runs=600, machine_per_run=True), "runs"),
    "runs, each with new names": (Shape(runs=120, names_per_run=True), "runs"),
}
"""The smaller history of each pair, and the field that the larger one multiplies."""


def _rows(shape: Shape, run: int, seconds: list[float]) -> Iterator[dict[str, object]]:
    for name, time in zip(names(Size(shape.benchmarks, 1)), seconds, strict=True):
        row: dict[str, object] = {"name": name, "value": time, "unit": "s"}
        if shape.names_per_run:
            row["name"] = f"{name} {commit_id(run)[:8]}"
        if shape.metrics:
            phases = range(1, shape.metrics + 1)
            row["metrics"] = {f"phase {n}": {"value": time / n, "unit": "s"} for n in phases}
        if shape.kernels:
            launch = {"calls": 1, "time": time / shape.kernels, "registers": 32 + run // 10}
            row["profile"] = {
                "kernels": [{"name": f"k{n}", **launch} for n in range(shape.kernels)]
            }
        yield row


def _machines(shape: Shape, run: int) -> list[str]:
    return [f"runner-{n}" for n in ([run] if shape.machine_per_run else range(shape.machines))]


def write_workload(folder: Path, shape: Shape) -> None:
    """Writes `data.js`, and in `results.json` the run that follows it."""
    results = folder / "results.json"
    entries: list[Entry] = []
    for run, seconds in enumerate(timings(Size(shape.benchmarks, shape.runs), shape.runs + 1)):
        results.write_text(json.dumps(list(_rows(shape, run, seconds))), encoding="utf-8")
        if run == shape.runs:
            break
        (read,) = read_results([results], "customSmallerIsBetter")
        commit = Commit(commit_id(run), parents=(commit_id(run - 1),), committed=commit_time(run))
        entries += [
            make_entry(read, Provenance(commit), f"suite-{suite}", machine)
            for suite in range(shape.suites)
            for machine in _machines(shape, run)
        ]
    (folder / "history").mkdir()
    append_entries(folder / "history" / "data.js", entries)


def run_commands(folder: Path, shape: Shape) -> dict[str, Usage]:
    """Each command once, on a fresh copy of the history."""
    shutil.rmtree(folder / "site", ignore_errors=True)
    shutil.copytree(folder / "history", folder / "site")
    commit, machine = commit_id(shape.runs), _machines(shape, shape.runs)[0]
    new_run = ("results.json", "--suite", "suite-0", "--commit", commit, "--machine", machine)
    commands = {"compare": new_run, "record": new_run, "changes": (), "export": (), "build": ()}
    return {
        name: measure(BENCHTRAIL, name, *arguments, "--data", "site", cwd=folder)
        for name, arguments in commands.items()
    }


def site_bytes(folder: Path) -> int:
    """What `build` wrote, less the scripts, which are the same for any history."""
    added = (path for path in (folder / "site").rglob("*") if path.is_file())
    history = {path.name for path in (folder / "history").rglob("*")}
    scripts = ("plotly", "app")
    return sum(
        path.stat().st_size
        for path in added
        if path.name not in history and not path.name.startswith(scripts)
    )


def report_growth(directions: Sequence[str], repeats: int) -> bool:
    """Prints a row for each direction, and returns whether all stay within the limit."""
    print("| Ten times the | `compare` | `record` | `changes` | `export` | `build` | Site | Page |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    growths = []
    for direction in directions:
        small, field = DIRECTIONS[direction]
        large = replace(small, **{field: FACTOR * getattr(small, field)})
        used, sizes = [], []
        for shape in (small, large):
            with tempfile.TemporaryDirectory() as scratch:
                folder = Path(scratch)
                # Elsewhere, since Linux counts this process's peak memory as each command's too.
                with ProcessPoolExecutor(1) as writer:
                    writer.submit(write_workload, folder, shape).result()
                used.append(in_turns(partial(run_commands, folder, shape), repeats))
                sizes.append(site_bytes(folder))
                page = (folder / "site" / "index.html").stat().st_size
        cells = [f"{direction} (to {getattr(large, field):,})"]
        for command, before in used[0].items():
            after = used[1][command]
            growths += [after.cpu / before.cpu, after.megabytes / before.megabytes]
            cells.append(f"{growths[-2]:.1f} / {growths[-1]:.1f} ({after.cpu:.1f} s)")
        growths.append(sizes[1] / sizes[0])
        cells += [f"{growths[-1]:.1f} ({sizes[1] / 1e6:.1f} MB)", f"{page / 1e3:.0f} kB"]
        print("|", " | ".join(cells), "|", flush=True)
    return max(growths) <= LIMIT


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m perf.scale.growth", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=DIRECTIONS, default=list(DIRECTIONS))
    parser.add_argument("--repeats", type=int, default=3)
    chosen = parser.parse_args()
    if not report_growth(chosen.only, chosen.repeats):
        raise SystemExit(f"A cost grew more than {LIMIT} times.")


if __name__ == "__main__":
    main()
