"""What `run --against HEAD` costs beside a plain `run --results`, on one benchmark, and whether it
flags unchanged code:  python -m perf.inner_loop [--project torch] [--unchanged 20]"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TARGET_RATIO = 2.5
SIZE = 1000

PROJECTS = {
    "slow-import": """
import time

time.sleep(4)  # About what importing a framework and opening the GPU take.

def test_kernel(benchmark):
    benchmark(sum, range({size} * 100))
""",
    "torch": """
import torch

def test_kernel(gpu_benchmark):
    x = torch.randn({size} * 8, 4096, device="cuda")
    gpu_benchmark(torch.softmax, x, -1)
""",
}


def run(folder: Path, *arguments: str) -> tuple[float, str]:
    """The seconds that `benchtrail run` takes, and what it prints."""
    command = [sys.executable, "-m", "benchtrail", "run", "-k", "kernel", *arguments]
    started = time.monotonic()
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    if done.returncode:
        sys.exit(done.stderr)
    return time.monotonic() - started, done.stdout


def against_head(folder: Path) -> tuple[float, str]:
    """The seconds, and the worst verdict among the metrics that can fail the gate."""
    seconds, report = run(folder, "--against", "HEAD", "--format", "json")
    rows = json.loads(report)["rows"]
    verdict = next(row["verdict"] for row in rows if not row.get("advisory"))
    print(f"  {seconds:.1f} s, {verdict}", file=sys.stderr)
    return seconds, verdict


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--project", choices=PROJECTS, default="slow-import")
    parser.add_argument("--unchanged", type=int, default=20, help="runs of unchanged code")
    parser.add_argument("--edits", type=float, nargs="*", default=[1.2, 3], help="slowdowns to try")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        file = folder / "test_kernel.py"
        file.write_text(PROJECTS[asked.project].format(size=SIZE), encoding="utf-8")
        git = ["git", "-c", "user.name=perf", "-c", "user.email=perf@example.invalid"]
        for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Add a benchmark"]):
            subprocess.run([*git, *step], cwd=folder, check=True)

        # The first may have to fill the disk's cache.
        plain = min(run(folder, "--results", "results.json")[0] for _ in range(2))
        print(f"run --results: {plain:.1f} s", flush=True)
        unchanged = [against_head(folder) for _ in range(asked.unchanged)]
        times = sorted(seconds for seconds, _ in unchanged)
        verdicts = [verdict for _, verdict in unchanged]
        print(
            f"unchanged: {times[len(times) // 2] / plain:.2f} × that at the median, "
            f"{times[-1] / plain:.2f} × at most; {verdicts.count('regression')} regressions and "
            f"{verdicts.count('unchanged')} unchanged in {len(verdicts)} runs",
            flush=True,
        )
        for slowdown in asked.edits:
            code = PROJECTS[asked.project].format(size=round(SIZE * slowdown))
            file.write_text(code, encoding="utf-8")
            seconds, verdict = against_head(folder)
            print(f"{slowdown:g} × the work: {seconds / plain:.2f} ×; {verdict}", flush=True)
            times.append(seconds)
    return int(max(times) > TARGET_RATIO * plain or "regression" in verdicts)


if __name__ == "__main__":
    sys.exit(main())
