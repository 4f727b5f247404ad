"""Sets test_launch_overhead beside the same loop in C++, over three processes of each.

Needs an NVIDIA GPU, CuPy and nvcc:  python perf/launch_overhead.py
"""

import json
import sys
import tempfile
from pathlib import Path
from statistics import median
from subprocess import check_output

ROOT = Path(__file__).parent.parent
PROCESSES = 3
TARGET_SECONDS = 2e-6


def in_python(results: Path) -> list[float]:
    test = ROOT / "bench" / "test_launch.py"
    check_output([sys.executable, "-m", "pytest", test, f"--benchmark-json={results}"])
    (benchmark,) = json.loads(results.read_bytes())["benchmarks"]
    wall, _ = benchmark["extra_info"]["benchtrail"]["metrics"]["wall"]
    return [benchmark["stats"]["median"], wall]


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        loop = Path(folder, "loop")
        check_output(["nvcc", "-O2", "-arch=native", "-o", loop, ROOT / "perf" / "launch_loop.cu"])
        runs = [
            [*in_python(Path(folder, "results.json")), *map(float, check_output([loop]).split())]
            for _ in range(PROCESSES)
        ]
    event, wall, compiled_event, compiled_wall = map(median, zip(*runs, strict=True))
    print(f"event time: {event * 1e6:.1f} us, and {compiled_event * 1e6:.1f} us in C++")
    print(f"wall time: {wall * 1e6:.1f} us, and {compiled_wall * 1e6:.1f} us in C++")
    return int(max(abs(event - compiled_event), abs(wall - compiled_wall)) > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
