"""tritonbench's CSV and printed table: an input, then `IMPLEMENTATION-METRIC` columns."""

import re
from collections.abc import Iterator
from itertools import takewhile

from site_gen.readers.collector import Collector
from site_gen.readers.source import ResultsFile
from site_gen.readers.tables.cells import Notation, is_blank, is_figure
from site_gen.readers.tables.columns import ADVISORY, IGNORED, INFO, PARAMETER, Column, Kind, result
from site_gen.readers.tables.rows import add_table, title_of
from site_gen.readers.tables.split import Table, find_tables

METRICS = {
    "latency": result("ms")._replace(statistic="median"),
    "walltime": result("ms", declared=ADVISORY),
    "compile_time": result("ms", declared=ADVISORY),
    "tflops": result("TFLOP/s"),
    "gbps": result("GB/s"),
    "speedup": result("x", declared=ADVISORY),
    "gpu_peak_mem": result("GB"),
    "cpu_peak_mem": result("GB", declared=ADVISORY),
    "accuracy": Column(Kind.STATUS),
    "best_config": Column(Kind.NOTE),
}
_OWN_METRIC = Column(Kind.RESULT, measure="other", declared=INFO)
_NO_CASES = ("average", "hashes")
_RULE = re.compile(r" *+-++(?: ++-++)++ *+")
_TEMPORARY_NAME = re.compile(r"op_(\w+)_\w{8}")


def read(file: ResultsFile, found: Collector) -> None:
    temporary = _TEMPORARY_NAME.fullmatch(file.path.stem)
    for table in [*find_tables(file, _is_header, mark="-"), *_printed_tables(file)]:
        _input_first(table)
        # Anyone may call a column `torch-latency`, and mean microseconds.
        has_average = any(row[0] == "average" for _, row in table.rows)
        if (
            has_average
            or table.delimiter == ";"
            or table.header[0].lower() == "x_val"
            or found.was_asked_for
        ):
            table.rows = [(line, row) for line, row in table.rows if row[0] not in _NO_CASES]
            _move_errors(table, columns := _columns(table))
            variant = temporary[1] if temporary else title_of(file)
            add_table(
                table, columns, found, family="tritonbench", variant=variant, notation=Notation()
            )


def _parts(header: str) -> tuple[str, str]:
    """The implementation and the metric."""
    provider, _, metric = header.rpartition("-")
    return provider, metric.lower()


def _is_header(cells: list[str]) -> bool:
    parts = map(_parts, cells[1:])
    return any(who and METRICS.get(what, IGNORED).kind is Kind.RESULT for who, what in parts)


def _input_first(table: Table) -> None:
    """In a spreadsheet's copy it may have moved."""
    at = next((at for at, name in enumerate(table.header) if _parts(name)[1] not in METRICS), 0)
    for cells in (table.header, *(row for _, row in table.rows)):
        if len(cells) > at:
            cells.insert(0, cells.pop(at))


def _columns(table: Table) -> list[Column]:
    columns = [PARAMETER._replace(name="input")]
    for position, header in enumerate(table.header[1:], start=1):
        provider, metric = _parts(header)
        own = _OWN_METRIC if any(map(is_figure, table.column(position))) else IGNORED
        column = METRICS.get(metric, own)._replace(provider=provider, name=metric)
        columns.append(column if provider else IGNORED)
    if not any(c.kind is Kind.RESULT and not c.declared for c in columns):
        return [c._replace(declared=None) if c.declared == ADVISORY else c for c in columns]
    return columns


def _move_errors(table: Table, columns: list[Column]) -> None:
    """An error is written in an implementation's first cell, whatever its metric."""
    places: dict[str, list[int]] = {}
    for position, column in enumerate(columns):
        places.setdefault(column.provider, []).append(position)
    for _, row in table.rows:
        row += [""] * (len(columns) - len(row))
        for first, *others in (positions for name, positions in places.items() if name):
            text = row[first]
            if not (is_blank(text) or is_figure(text) or any(row[at] for at in others)):
                for position in (first, *others):
                    row[position] = text if columns[position].kind is Kind.RESULT else ""


def _printed_tables(file: ResultsFile) -> Iterator[Table]:
    """As `tabulate` prints them: a rule of dashes gives each column's place."""
    lines = file.text.split("\n") if "--  --" in file.text else []
    for position, rule in enumerate(lines[1:], start=1):
        if not _RULE.fullmatch(rule):
            continue
        spans = [dashes.span() for dashes in re.finditer("-+", rule)]

        def cells(line: str, spans: list[tuple[int, int]] = spans) -> list[str]:
            return [line[start:end].strip() for start, end in spans]

        def is_row(at: int, spans: list[tuple[int, int]] = spans) -> bool:
            line = lines[at].rstrip()
            in_columns = len(line) <= spans[-1][1] and not any(
                line[end : end + 2].strip() for _, end in spans
            )
            return (
                in_columns
                and len(line) > spans[0][1]
                and line[spans[0][1] - 1] != " "
                and not _RULE.fullmatch(line)
            )

        if _is_header(header := cells(lines[position - 1])):
            rows = takewhile(is_row, range(position + 1, len(lines)))
            yield Table(file.source, header, [(at + 1, cells(lines[at])) for at in rows])
