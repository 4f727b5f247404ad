"""Plants steps in the noise of the given histories, and prints how many are found, as Markdown."""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from perf.accuracy.histories import FEWEST_RUNS, noise_tables, read_timelines
from perf.accuracy.planted import plant_history, plant_pull_request
from perf.accuracy.scores import SIZE_CLASSES, score_changes, score_gate, score_stability
from site_gen.series.model import Floats


def score_planted(
    sources: Sequence[Sequence[Floats]], suites: int, seed: int, *, shuffle: bool
) -> Counter[str]:
    """For each history, so many suites to search, clean runs to judge and slowed ones."""
    rng = np.random.default_rng(seed)
    counts: Counter[str] = Counter()
    for tables in sources:
        sizes = np.array([table.size for table in tables])
        for table in rng.choice(len(tables), suites, p=sizes / sizes.sum()):
            counts += score_changes(plant_history(rng, tables[table], shuffle=shuffle))
            for slower in (False, True):
                suite = plant_pull_request(rng, tables[table], shuffle=shuffle, slower=slower)
                counts += score_gate(suite)
    return counts


def figures(counts: Counter[str]) -> Iterator[tuple[str, str]]:
    def share(part: str, whole: str) -> str:
        return f"{counts[part] / counts[whole]:.2f}" if counts[whole] else "–"

    either = counts["reported"] + counts["planted"]
    false = counts["reported"] - counts["found"]
    yield "Steps planted", f"{counts['planted']:,}"
    yield "F1", f"{2 * counts['found'] / either:.2f}" if either else "–"
    yield "Precision", share("found", "reported")
    yield "Recall", share("found", "planted")
    yield "Of those found: the exact commit", share("exact", "found")
    yield "Of those found: within the range given", share("in range", "found")
    yield "False changes per 1,000 points", f"{1000 * false / counts['points']:.2f}"
    yield "Gate: clean runs flagged", f"{counts['clean flagged'] / counts['clean']:.1%}"
    yield "Gate: slow-downs caught", share("caught", "slowed")
    for size in SIZE_CLASSES:
        yield f"Gate: those {size}", share(f"caught {size}", f"slowed {size}")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m perf.accuracy", description=__doc__)
    parser.add_argument("histories", nargs="+", type=Path, help="data.js files, gzipped or not")
    parser.add_argument("--suites", type=int, default=50, help="for each history")
    parser.add_argument("--seed", type=int, default=0)
    chosen = parser.parse_args(arguments)

    sources = []
    stability: Counter[str] = Counter()
    for path in chosen.histories:
        timelines = [each for each in read_timelines(path) if len(each.runs) >= FEWEST_RUNS]
        sources.append([table for timeline in timelines for table in noise_tables(timeline)])
        if not sources[-1]:
            parser.error(f"{path}: no time or rate in it has {FEWEST_RUNS} runs. Leave it out.")
        stability = sum(map(score_stability, timelines), stability)

    shuffled, in_order = (
        figures(score_planted(sources, chosen.suites, chosen.seed, shuffle=shuffle))
        for shuffle in (True, False)
    )
    print("| | Runs shuffled | Runs in their real order |\n|---|--:|--:|")
    for (name, first), (_, second) in zip(shuffled, in_order, strict=True):
        print(f"| {name} | {first} | {second} |")
    withdrawn, established = stability["withdrawn"], stability["established"]
    print(f"\nOf {established:,} established findings, later runs moved or withdrew {withdrawn:,}.")


if __name__ == "__main__":
    main()
