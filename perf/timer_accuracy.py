"""Sets gpu_benchmark and its rivals beside CUPTI, each in several fresh processes.

Needs an NVIDIA GPU with CuPy, PyTorch and Triton:  python perf/timer_accuracy.py [PROCESSES]
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

OURS = "gpu_benchmark"
# Each timer is judged against CUPTI with the cache in the state that this timer leaves it in.
TRUTHS = {
    OURS: "CUPTI, cold",
    "triton.testing.do_bench": "CUPTI, cold",
    "cupyx.profiler.benchmark": "CUPTI, warm",
    "pytest-benchmark, synchronised": "CUPTI, warm",
    "pytest-benchmark": "CUPTI, warm",
}

Readings = dict[str, dict[str, float]]  # Microseconds, by case and timer.


def read_in_a_fresh_process() -> Readings:
    with tempfile.TemporaryDirectory() as folder:
        results = Path(folder, "results.json")
        cases = Path(__file__).with_name("timer_cases.py")
        command = [sys.executable, "-m", "pytest", "-q", str(cases), f"--benchmark-json={results}"]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
        if done.returncode:
            sys.exit(done.stdout + done.stderr)
        benchmarks = json.loads(results.read_bytes())["benchmarks"]
    readings: Readings = {}
    for benchmark in benchmarks:
        by_timer = readings.setdefault(benchmark["params"]["case"], {})
        by_timer[benchmark["group"]] = benchmark["stats"]["median"] * 1e6
    return readings


def misses(times: dict[str, list[float]]) -> list[str]:
    """The targets that one case does not meet."""
    errors = {
        timer: abs(median(times[timer]) - median(times[truth])) for timer, truth in TRUTHS.items()
    }
    truth = median(times[TRUTHS[OURS]])
    targets = {
        "within 3 us or 4% of CUPTI": errors[OURS] <= max(3, 0.04 * truth),
        "the closest below 1 ms": truth >= 1000 or errors[OURS] == min(errors.values()),
        "repeats within 2% from 100 us up": truth < 100 or spread(times[OURS]) <= 0.02,
    }
    return [target for target, met in targets.items() if not met]


def spread(times: list[float]) -> float:
    return (max(times) - min(times)) / median(times)


def main(processes: int) -> int:
    runs = [read_in_a_fresh_process() for _ in range(processes)]
    cases = {
        case: {timer: [run[case][timer] for run in runs] for timer in timers}
        for case, timers in runs[0].items()
    }
    print(f"Median us over {processes} processes (max - min)\n")
    print("| Timer |", " | ".join(cases), "|")
    print("|---" * (len(cases) + 1) + "|")
    for timer in [*dict.fromkeys(TRUTHS.values()), *TRUTHS]:
        cells = (f"{median(c[timer]):.1f} ({spread(c[timer]):.1%})" for c in cases.values())
        print(f"| {timer} |", " | ".join(cells), "|")
    missed = [f"{case}: not {miss}" for case, times in cases.items() for miss in misses(times)]
    print("", *(missed or ["All targets are met."]), sep="\n")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 5))
