"""The output of nccl-tests and rccl-tests: a row for each size, out of place and in place."""

import re
from collections.abc import Iterator

from site_gen.readers.collector import Collector
from site_gen.readers.source import ResultsFile
from site_gen.readers.tables.cells import Notation, is_figure
from site_gen.readers.tables.columns import FAMILY, INFO, PARAMETER, Column, Kind, result
from site_gen.readers.tables.rows import add_table, declare, title_of
from site_gen.readers.tables.split import table_of

_COLUMNS = {
    "collective": FAMILY,
    "time": result("us"),
    # Both follow from the time, and are printed as 0.00 for small sizes.
    "busbw": result("GB/s", declared=INFO),
    "algbw": result("GB/s", declared=INFO),
    "gpu": Column(Kind.GPU),
    "failure": Column(Kind.REASON),
    "redop": PARAMETER._replace(usual=("none",)),
    "root": PARAMETER._replace(usual=("-1",)),
}
_COLLECTIVES = (
    *("all_reduce", "all_gather", "reduce_scatter", "alltoallv", "alltoall", "broadcast"),
    *("sendrecv", "hypercube", "reduce", "gather", "scatter"),
)
_PROGRAM = re.compile(r"(?<!\w)(\w{1,30}?)_perf(?:_mpi)?(?!\w)")
_LAUNCHERS_TAG = re.compile(r"^(?:\[\d++,\d++\]<std(?:out|err)>:|\d++:(?!\S))? *+#? *+")
"""Of `mpirun --tag-output` or `srun --label`, and the `#` of a comment."""
_RANK = re.compile(r"Rank +(\d{1,9}) .*?device +\d+ \[[^\]]*+\] *+(.*)")
_LOG_MESSAGE = re.compile(
    r"(sum|prod|max|min|avg|none)?[A-Za-z][\w.-]{0,100}:\d+:\d+ \[\d+\] .{0,200}?[NR]CCL [A-Z]{4}.*"
)
_PLACEMENTS = ("out-of-place", "in-place")
_TIMES = ("time", "cputime")


def read(file: ResultsFile, found: Collector) -> None:
    if rows := list(_rows(file)):
        table = table_of(file.source, rows)
        columns = declare(table, _COLUMNS)
        add_table(table, columns, found, family="nccl", variant=title_of(file), notation=Notation())


def _rows(file: ResultsFile) -> Iterator[tuple[int, dict[str, object]]]:
    # Older output does not name the collective, but a command line or the file's name may.
    letters = re.sub("[^a-z]", "", title_of(file).lower())
    collective = next((name for name in _COLLECTIVES if name.replace("_", "") in letters), "")
    ranks: dict[int, str] = {}
    header: list[str] = []
    pending: list[str] = []  # A row is printed in pieces, and log messages may come between.
    run: dict[str, object] = {}
    for line in file.lines():
        text = _LAUNCHERS_TAG.sub("", line.text, count=1)
        words = (_LOG_MESSAGE.sub(r"\1", text) if "CCL " in text else text).split()
        if header and words and words[0][0].isdigit() and (pending or _starts_row(words)):
            if pending and _starts_row(words):
                yield from _placements(line.position, header, pending, run)
                pending = []
            pending += words
            if len(pending) >= len(header) - (
                "redop" in header and is_figure("".join(pending[3:4]))
            ):
                yield from _placements(line.position, header, pending, run)
                pending = []
        elif rank := _RANK.match(text):
            ranks[int(rank[1])] = rank[2]
        elif words[:1] == ["size"] and "busbw" in words:
            header = ["time" if word in _TIMES else word for word in words]
            run = {"collective": collective, "ranks": max(ranks, default=-1) + 1 or None}
            run["gpu"], ranks = " + ".join(sorted(set(ranks.values()))), {}
            header = header if "time" in header else []
        elif "_perf" in line.text and (program := _PROGRAM.search(line.text)):
            collective = program[1]
    if pending:
        yield from _placements(0, header, pending, run)


def _starts_row(words: list[str]) -> bool:
    return len(words) > 2 and words[0].isdigit() and words[1].isdigit() and words[2][0].isalpha()


def _placements(
    line: int, header: list[str], words: list[str], run: dict[str, object]
) -> Iterator[tuple[int, dict[str, object]]]:
    """A row's two cases. Figures that never came mean that the test died there."""
    if "redop" in header and is_figure("".join(words[3:4])):  # Older output leaves it blank.
        words = [*words[:3], "none", *words[3:]]
    starts = [position for position, name in enumerate(header) if name == "time"]
    keys = dict(zip(header[: starts[0]], words, strict=False))
    keys.pop("count", None)
    for placement, start, end in zip(_PLACEMENTS, starts, [*starts[1:], None], strict=False):
        figures = dict(zip(header[start:end], words[start:end], strict=False))
        wrong = figures.get("#wrong", "0")
        failure = f"wrong values: {wrong}" if is_figure(wrong) and wrong != "0" else ""
        kept = {name: figures.get(name) for name in ("time", "busbw", "algbw")}
        failure = failure if figures else "the test ended before this size was timed"
        yield line, run | keys | kept | {"placement": placement, "failure": failure}
