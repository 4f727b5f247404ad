"""How well two runs of the same code agree:  python perf/run_agreement.py A.json B.json"""

import json
import sys
from pathlib import Path

RELATIVE, ABSOLUTE_SECONDS = 0.02, 1.5e-6
TARGET_SHARE = 0.95


def medians(path: str) -> dict[str, float]:
    benchmarks = json.loads(Path(path).read_bytes())["benchmarks"]
    return {benchmark["name"]: benchmark["stats"]["median"] for benchmark in benchmarks}


def main(first: dict[str, float], second: dict[str, float]) -> int:
    apart = [
        name
        for name, seconds in first.items()
        if abs(second[name] - seconds) > max(RELATIVE * seconds, ABSOLUTE_SECONDS)
    ]
    for name in apart:
        print(f"{name}: {first[name] * 1e6:.1f} us, then {second[name] * 1e6:.1f} us")
    share = 1 - len(apart) / len(first)
    print(f"{share:.1%} of {len(first)} cases agree within 2% or 1.5 us")
    return share < TARGET_SHARE


if __name__ == "__main__":
    sys.exit(main(*map(medians, sys.argv[1:3])))
