"""Prints each command's cost as a ratio to its baseline, as a Markdown table."""

import argparse
import compileall
import shutil
import tempfile
from functools import partial
from pathlib import Path

import benchtrail
import site_gen
from perf.scale import trials
from perf.scale.asv_project import write_asv_project
from perf.scale.generate import Size
from perf.scale.usage import Usage, in_turns, measure

SIZES = {
    "S": Size(50, 200),
    "M": Size(200, 1000),
    "L": Size(500, 2000),
    "wide": Size(5000, 50),
    "long": Size(10, 20_000),
}


def row(what: str, size: str, ours: float, baseline: float, unit: str, against: str) -> None:
    cells = f"{ours:.3g} {unit}", f"{against}: {baseline:.3g} {unit}", f"{ours / baseline:.2f}"
    print("|", " | ".join((what, size, *cells)), "|", flush=True)


def report_commands(name: str, used: dict[str, Usage]) -> None:
    node, record = used["node"], used["record"]
    row("`record`, CPU", name, record.cpu, node.cpu, "s", "Node")
    row("`record`, memory", name, record.megabytes, node.megabytes, "MB", "Node")
    row("a further `record`, CPU", name, used["further record"].cpu, node.cpu, "s", "Node")
    row("`compare`, CPU", name, used["compare"].cpu, node.cpu, "s", "Node")


def report_build(name: str, build: Usage, asv: str | None, folder: Path) -> None:
    if asv is None:
        print(f"| `build` | {name} | {build.cpu:.3g} s, {build.megabytes:.0f} MB | no asv | |")
        return
    write_asv_project(folder, SIZES[name])
    theirs = measure(asv, "publish", cwd=folder)
    row("`build`, CPU", name, build.cpu, theirs.cpu, "s", "asv")
    row("`build`, memory", name, build.megabytes, theirs.megabytes, "MB", "asv")


def report_publish(name: str, workload: trials.Workload, repeats: int) -> None:
    pages = trials.Pages.after_first_publish(workload)
    before = pages.packed_bytes()
    wall = {step: used.wall for step, used in in_turns(pages.publish_both_ways, repeats).items()}
    allowed = wall["record"] + wall["build"] + 1.5 * (wall["fetch"] + wall["push"])
    row("`publish`, wall", name, wall["publish"], allowed, "s", "record + build + 1.5 × git")
    while pages.waiting:
        pages.publish_next()
    growth = (pages.packed_bytes() - before) / trials.GROWTH_RUNS / 1000
    print(f"| Growth of the pages branch | {name} | {growth:.0f} kB a run | | |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m perf.scale", description=__doc__)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--publish", nargs="*", choices=SIZES, default=["M"], help="at these sizes")
    parser.add_argument(
        "--asv", default=shutil.which("asv"), help="the program, if not on the PATH"
    )
    parser.add_argument("--repeats", type=int, default=3)
    chosen = parser.parse_args()

    for package in (benchtrail, site_gen):  # As an install does, or each launch might compile them.
        compileall.compile_dir(package.__path__[0], quiet=1)
    print("| What | Size | benchtrail | Baseline | Ratio |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        used = in_turns(partial(trials.start_up, Path(scratch)), 7 * chosen.repeats)
        row("`--help`, CPU", "", used["help"].cpu, used["python"].cpu, "s", "bare Python")
        for name in chosen.sizes:
            workload = trials.Workload.generate(Path(scratch, name), SIZES[name])
            used = in_turns(partial(trials.on_disk, workload), chosen.repeats)
            report_commands(name, used)
            report_build(name, used["build"], chosen.asv, workload.folder / "asv")
            if name in chosen.publish:
                report_publish(name, workload, chosen.repeats)
            shutil.rmtree(workload.folder)


if __name__ == "__main__":
    main()
