"""Triton's `perf_report`: the tables that it prints. Its CSV is read as any table is."""

import re
from collections.abc import Iterator
from itertools import pairwise

from site_gen.errors import BenchtrailError
from site_gen.readers.collector import Collector
from site_gen.readers.limits import MOST_ROWS, check_limit
from site_gen.readers.source import ResultsFile
from site_gen.readers.tables.cells import is_figure
from site_gen.readers.tables.split import Table
from site_gen.readers.tools import table as any_table

_START = re.compile(r"^(?P<name>[^\n]*):[ ]*+\n(?= [^\n]++\n *+[01] )", re.MULTILINE)
_TABLE = re.compile(r"[^\n]*+(?:\n *+(?:\d++|\.\.++) [^\n]*+)++")
_WORD_END = re.compile(r"\S(?!\S)")


def read(file: ResultsFile, found: Collector) -> None:
    for table in _printed_tables(file, found):
        any_table.read_table(table, file, found, table.title or "benchmark")
    if found.is_empty and found.was_asked_for:
        any_table.read(file, found)


def _printed_tables(file: ResultsFile, found: Collector) -> Iterator[Table]:
    """Each follows a line `NAME:`, and is a pandas frame: an index, then right-aligned columns."""
    text = file.text.replace("\N{NO-BREAK SPACE}", " ")
    line, counted_to = 2, 0
    for start in _START.finditer(text):
        line, counted_to = line + text.count("\n", counted_to, start.start()), start.start()
        if not (match := _TABLE.match(text, start.end())):
            continue
        check_limit(file.source, match[0].count("\n"), MOST_ROWS, "rows")
        header, *rows = (each.rstrip() for each in match[0].split("\n"))
        if (
            header.endswith("\\")
            or " ... " in header
            or any(r.lstrip().startswith("..") for r in rows)
        ):
            raise BenchtrailError(
                f"{file.source}:{line}: pandas has cut this table short or wrapped it",
                hint="Pass the CSV file that `run(save_path=...)` writes.",
            )
        # Whatever is printed next may start with a number too.
        first = int(rows[0].split()[0])
        rows = [row for index, row in enumerate(rows, first) if row.split()[0] == str(index)]
        if table := _split(file.source, start["name"].strip(), header, rows, line):
            yield table
        else:
            found.warnings["unaligned"] = (
                f"warning: {file.source}:{line}: left a table whose figures are not in columns."
            )


def _split(source: str, title: str, header: str, rows: list[str], line: int) -> Table | None:
    """Names may hold blanks, so a column ends where a word of the header and of each row does."""
    ends = {word.end() for word in _WORD_END.finditer(header)}
    for row in rows:
        ends &= {word.end() for word in _WORD_END.finditer(row)}
    if len(ends) < 2 or any(len(row) != len(header) for row in rows):
        return None
    index_end = len(rows[-1]) - len(rows[-1].lstrip()) + len(rows[-1].split()[0])
    spans = list(pairwise([index_end, *sorted(ends)]))
    names, *cells = ([text[a:b].strip() for a, b in spans] for text in (header, *rows))
    if header[:index_end].strip() or not any(is_figure(c) for row in cells for c in row[1:]):
        return None
    # Its CSV has an empty cell for the same.
    cells = [["" if cell == "NaN" else cell for cell in row] for row in cells]
    return Table(source, names, list(enumerate(cells, line + 1)), title)
