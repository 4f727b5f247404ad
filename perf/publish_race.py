"""Many publishers at once on one remote must store one run each:  python -m perf.publish_race"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BENCHTRAIL = (sys.executable, "-m", "benchtrail")
BENCHMARKS = 50


def start_publisher(folder: Path, commit: str) -> subprocess.Popen[str]:
    results = [{"name": f"kernel {n}", "value": n + 1, "unit": "ms"} for n in range(BENCHMARKS)]
    (folder / f"{commit}.json").write_text(json.dumps(results), encoding="utf-8")
    flags = ("--tool", "customSmallerIsBetter", "--commit", commit, "--remote", "remote.git")
    command = [*BENCHTRAIL, "publish", f"{commit}.json", *flags]
    return subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, encoding="utf-8")


def stored_commits(folder: Path) -> list[str]:
    show = ["git", "--git-dir=remote.git", "show", "gh-pages:dev/bench/data.js"]
    history = json.loads(subprocess.check_output(show, cwd=folder).partition(b"=")[2])
    return sorted(entry["commit"]["id"] for entry in history["entries"]["Benchmark"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--publishers", type=int, default=128)
    commits = [f"{number + 1:040x}" for number in range(parser.parse_args().publishers)]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        subprocess.run(["git", "init", "-q", "--bare", "remote.git"], cwd=folder, check=True)
        started = time.monotonic()
        publishers = [start_publisher(folder, commit) for commit in commits]
        logs = [publisher.communicate()[1] for publisher in publishers]
        seconds, stored = time.monotonic() - started, stored_commits(folder)
    failures = [log for log, done in zip(logs, publishers, strict=True) if done.returncode]
    retries = [log.count("trying again") for log in logs]
    print(*failures, sep="", end="", file=sys.stderr)
    print(
        f"{len(commits)} publishers stored {len(stored)} runs of {len(set(stored))} commits in "
        f"{seconds:.0f} s, with {sum(retries)} retries; the unluckiest needed {max(retries)}."
    )
    return 0 if stored == commits and not failures else 1


if __name__ == "__main__":
    sys.exit(main())
