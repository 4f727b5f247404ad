"""Whether reading a table takes linear time:  python -m perf.table_reading"""

import random
import sys
import tempfile
import time
from pathlib import Path

from site_gen.readers import read_results

SIZES = (10_000, 100_000)
MOST_GROWTH = 1.5
"""Of the time for one row, from the smaller table to the larger."""


def seconds_to_read(rows: int, folder: Path) -> float:
    """CPU time for a generated table in which each row is a benchmark with three figures."""
    rng, path = random.Random(0), folder / "table.csv"
    lines = (
        f"k{row % 10},{row // 10},fp16,{rng.uniform(1, 999):.3f},{rng.random():.3f},"
        f"{rng.uniform(1, 600):.2f},H100\n"
        for row in range(rows)
    )
    path.write_text("op,M,dtype,median_us,std_us,tflops,gpu\n" + "".join(lines), "utf-8")
    started = time.process_time()
    read_results([path])
    return time.process_time() - started


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        seconds_to_read(10, Path(folder))  # Imports the readers.
        small, large = (seconds_to_read(rows, Path(folder)) / rows for rows in SIZES)
    for rows, each in zip(SIZES, (small, large), strict=True):
        print(f"{rows:,} rows: {rows * each:.2f} s")
    print(f"The time for one row grows {large / small:.2f}×; the target is {MOST_GROWTH}×.")
    sys.exit(large > MOST_GROWTH * small)


if __name__ == "__main__":
    main()
