"""Generated histories in format version 1, spelled out so that they depend on none of our code."""

import json
import random

from tests.support.histories import START, imported, sha, write_history

RUNS = 24
GEMM = "bench/test_blas.py::test_gemm"


def write_kernels(folder):
    """The fixture's results: a slower family, a gain that is undone, a new driver, more memory."""
    noise = random.Random(1)
    entries = []
    for number in range(1, RUNS + 1):
        entry = imported(number, _kernel_benches(number, noise), tool="pytest")
        entry["benchtrail"] = {
            "version": 1,
            "digest": sha(-number)[:16],
            "machine": "H100",
            "environment": {"driver": "550" if number < 8 else "570"},
            "parents": [sha(number - 1)],
            "committed": START + 3600 * number,
        }
        entries.append(entry)
    write_history(folder / "data.js", entries)


def _kernel_benches(number, noise):
    def bench(name, seconds, **details):
        seconds = round(seconds * noise.gauss(1, 0.004), 10)
        statistics = {"median": seconds, "spread": round(seconds / 100, 10), "unit": "s"}
        return {
            "name": name,
            "value": round(1 / seconds, 2),
            "unit": "iter/sec",
            "benchtrail": statistics | details,
        }

    gemms = [
        bench(
            f"{GEMM}[{n}]",
            n**3 / 2e13 * (1.25 if number >= 16 else 1),
            params={"n": n},
            work={"flops": 2 * n**3, "dtype": "fp16", "peak_flops": 8e14},
        )
        for n in (1024, 2048)
    ]
    memory = {"memory": [2**20 * (1 if number < 12 else 2), "B"]}
    return [
        *gemms,
        bench("bench/test_ops.py::test_copy", 5e-5 if 6 <= number < 14 else 1e-4, metrics=memory),
        bench("bench/test_ops.py::test_dot", 1e-3 * (1.5 if number == RUNS else 1)),
    ]


def write_kernel_results(path):
    times = {f"{GEMM}[1024]": 1e-4, f"{GEMM}[2048]": 5.37e-4, "bench/test_ops.py::test_copy": 7e-5}
    times["bench/test_ops.py::test_scan"] = 1e-3
    benchmarks = [
        {
            "name": name.partition("::")[2],
            "fullname": name,
            "stats": {"median": s, "mean": s, "ops": 1 / s, "stddev": s / 100, "rounds": 20},
        }
        for name, s in times.items()
    ]
    path.write_text(json.dumps({"machine_info": {}, "benchmarks": benchmarks}))


def write_imported(folder):
    """What github-action-benchmark stored: a step, a drift, and a size that never moves."""
    noise = random.Random(2)
    entries = [
        imported(
            number,
            [
                _row("parse", (10 if number < 10 else 13) * noise.gauss(1, 0.01), "ms"),
                _row("render", 200 * 1.01**number * noise.gauss(1, 0.003), "us"),
                _row("binary", 4096, "KiB"),
            ],
        )
        for number in range(1, RUNS + 1)
    ]
    write_history(folder / "data.js", entries)


def write_imported_results(path):
    rows = [_row("parse", 9, "ms"), _row("render", 254, "us"), _row("binary", 4300, "KiB")]
    path.write_text(json.dumps(rows))


def _row(name, value, unit):
    return {"name": name, "value": round(value, 3), "unit": unit}
