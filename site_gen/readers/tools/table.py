"""Any CSV, TSV or Markdown table, long or wide, going by its columns' names and the user's word."""

import re
import shlex
from itertools import islice

from site_gen.errors import BenchtrailError
from site_gen.model import Declared
from site_gen.plain_text import some_of
from site_gen.readers.collector import Collector
from site_gen.readers.source import ResultsFile, TableOptions, UnknownFormatError
from site_gen.readers.tables.cells import is_blank, is_figure, unit_in
from site_gen.readers.tables.columns import (
    ADVISORY,
    FAMILY,
    FAMILY_NAMES,
    IGNORED,
    INFO,
    PARAMETER,
    Column,
    Kind,
    classify,
    key_of,
    measure_of,
    split_label,
    unit_in_name,
)
from site_gen.readers.tables.groups import precedence
from site_gen.readers.tables.rows import add_table, is_status, title_of
from site_gen.readers.tables.split import PIPE, Table, find_tables, is_units_row
from site_gen.units import parse_unit

_FAMILY = "table"
_ROWS_SAMPLED = 1_000
_FEWEST_TO_SUSPECT = 4
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4}|\d\d?:\d\d")
_FRACTION = re.compile(r"[-+]?[\d.,]*[.,]\d*[1-9]\d*(?:[eE][-+]?\d+)?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.0*)?|[1-9]\d{0,2}(?:\.\d{3})+,0*")
_LONG_FRACTION = re.compile(r"[-+]?\d*[.,]0*[1-9]\d{2,}[1-9]0*")
_SIX_DECIMALS = re.compile(r"\d+\.\d{6}")
_FRACTIONAL_PARAMETER = re.compile(
    r"p|(?:.*_)?(?:prob|dropout|sparsity|density|alpha|beta|scale|eps|ratio|temperature|lr)(?:_.*)?"
)
_IMPLEMENTATION = re.compile(r"(?i)triton|torch|cublas|rocblas|cudnn|cutlass|liger|flash|naive")
_TUNED_WITH_THE_KERNEL = (
    "kernel_name",
    "libtype",
    "lib_type",
    "split_k",
    "splitk",
    "solution_name",
)
_SPEEDS = ("time", "rate", "count")


def read(file: ResultsFile, found: Collector) -> None:
    wanted = {
        name.lower() for value in file.table.values for name in (value, _split_unit(value)[0])
    }

    def names_a_result(cells: list[str]) -> bool:
        if any(cell.lower() in wanted for cell in cells):
            return True
        # A row may hold a unit too, but then also a figure.
        return any(classify(c).kind is Kind.RESULT for c in cells) and not any(
            map(is_figure, cells)
        )

    tables = find_tables(file, names_a_result) or find_tables(file, _could_be_a_header)[:1]
    for table in tables:
        if any(is_figure(cell) for _, row in table.rows for cell in row):
            _take_units(table)
            read_table(table, file, found)
    text = file.text.strip()
    if (
        "\n" not in text
        and len(cells := re.split(r"[,;\t]", text, maxsplit=100)) > 1
        and names_a_result(cells)
    ):
        raise UnknownFormatError(
            f"{file.source}:1: a table's header, and no row under it",
            hint="Check that the benchmarks ran.",
        )


def _take_units(table: Table) -> None:
    """A row of units becomes part of the header, where that names none."""
    if is_units_row(units := table.rows[0][1]):
        del table.rows[0]
        for position, unit in enumerate(units):
            if not (is_blank(unit) or classify(table.header[position]).unit):
                table.header[position] += f" ({unit.strip('()[]')})"


def _could_be_a_header(cells: list[str]) -> bool:
    return all(cells[1:]) and not any(map(is_figure, cells))


def read_table(table: Table, file: ResultsFile, found: Collector, name: str | None = None) -> None:
    """Read one table. `name` is that of a benchmark known to be Triton's."""
    columns = _by_cells(table, [classify(header) for header in table.header])
    providers = _providers(table, columns, file.table, is_triton=name is not None)
    if providers:  # As Triton's `perf_report` writes it, where the file's name is the benchmark's.
        found.tool = "triton"
        columns = [
            providers.get(position, PARAMETER if header else IGNORED)
            if columns[position].kind in (Kind.RESULT, Kind.SPREAD) or position in providers
            else columns[position]
            for position, header in enumerate(table.header)
        ]
        _check(table, columns, file.table)
        add_table(table, columns, found, family=name or title_of(file) or _FAMILY)
    else:
        columns = _with_options(table, columns, file.table)
        _check(table, columns, file.table)
        columns = _with_family(table, _grouped(table, columns))
        variant = " ".join(filter(None, (title_of(file), table.title)))
        add_table(table, columns, found, family=_FAMILY, variant=variant)
    _warn_of_measured_parameters(table, columns, found)


def _sample(table: Table, position: int) -> list[str]:
    return list(islice((c for c in table.column(position) if not is_blank(c)), _ROWS_SAMPLED))


def _by_cells(table: Table, columns: list[Column]) -> list[Column]:
    """Settle what a name leaves open: `time` may hold dates, `error` texts, and cells a unit."""
    settled = []
    has_speed = any(column.measure in _SPEEDS for column in columns)
    speeds = {column.provider for column in columns if column.measure in _SPEEDS} - {""}
    is_tuned = any(
        re.fullmatch(r"(kernel|sol\w*)_?(id|idx|index)", key_of(h)) for h in table.header
    )
    for position, (header, column) in enumerate(zip(table.header, columns, strict=True)):
        cells = _sample(table, position)
        unit = next(filter(None, map(unit_in, cells[:10])), "")
        if is_tuned and key_of(header).rstrip("0123456789") in _TUNED_WITH_THE_KERNEL:
            column = Column(Kind.CHOICE)
        elif (
            column.kind is Kind.STATUS
            and key_of(header) != "status"
            and cells
            and not any(map(is_status, cells))
        ):
            column = PARAMETER  # As a `pass` that is forward or backward.
        elif cells and all(map(_DATE.match, cells)):
            column = IGNORED
        elif column.measure == "size" and has_speed and column.provider not in speeds:
            column = PARAMETER  # As the `bytes` of a copy, whose time is the result.
        elif column.kind is Kind.RESULT and not column.unit and not any(map(is_figure, cells)):
            column = _of_texts(header, column, cells)
        elif not column.unit and _is_unit_of(unit, column):
            provider = column.provider if column.kind is Kind.RESULT else header
            column = Column(Kind.RESULT, unit, provider, "", column.statistic, measure_of(unit))
        settled.append(column)
    return settled


def _of_texts(header: str, column: Column, cells: list[str]) -> Column:
    """A column with the name of a result and no unit, which holds no figure."""
    key = key_of(header)
    if key in ("error", "err", "errors"):
        return Column(Kind.REASON)
    if key in ("result", "accuracy"):
        return Column(Kind.STATUS)
    return PARAMETER if cells and column.measure != "time" else column


def _is_unit_of(unit: str, column: Column) -> bool:
    if column.kind is Kind.PARAMETER:  # There `4s` or `2h` may be anything.
        return unit in ("ns", "us", "µs", "μs", "ms") or measure_of(unit) == "rate"
    return column.kind is Kind.RESULT and parse_unit(unit).better is not None


def _split_unit(value: str) -> tuple[str, str]:
    column, equals, unit = value.rpartition("=")
    return (column.strip(), unit.strip()) if equals else (value.strip(), "")


def in_unit(column: Column, given: str) -> Column:
    """With the user's unit, as in `us` or `points:higher`, where the column names none."""
    unit, _, way = (
        given.rpartition(":") if given.endswith((":lower", ":higher")) else (given, "", "")
    )
    unit = column.unit or unit
    column = column._replace(
        kind=Kind.RESULT, unit=unit, measure=measure_of(unit) if unit else "any"
    )
    if way and parse_unit(unit).better is None:
        return column._replace(declared=Declared("lower" if way == "lower" else "higher"))
    return column


def _named_values(table: Table, options: TableOptions) -> dict[int, str]:
    """The columns that the user named, by position, each with its unit if one was given."""
    named = {}
    for value in options.values:
        for name, unit in ((value, ""), _split_unit(value)):
            exact = [at for at, header in enumerate(table.header) if header == name]
            loose = [at for at, header in enumerate(table.header) if header.lower() == name.lower()]
            if exact or loose:
                named[(exact or loose)[0]] = unit or options.unit or ""
                break
        else:
            if options.must_fit:
                raise BenchtrailError(
                    f"{table.source}: --value {value}: no such column",
                    hint=f"Its columns are {some_of(table.header, 30)}.",
                )
    return named


def _providers(
    table: Table, columns: list[Column], options: TableOptions, *, is_triton: bool
) -> dict[int, Column]:
    """The result columns, if they are named after implementations alone, as Triton's are."""
    if not is_triton and (
        table.delimiter == PIPE or set(map(key_of, table.header)) & set(FAMILY_NAMES)
    ):
        return {}
    labelled = {at: split_label(header) for at, header in enumerate(table.header)}
    results = [at for at, column in enumerate(columns) if column.kind is Kind.RESULT]
    labels = [label for _, label in labelled.values() if label is not None]
    shared = labelled[results[-1] if results else len(columns) - 1][1]
    named = _named_values(table, options)
    if shared is not None and (results or labels.count(shared) > 1 or is_triton):
        positions = [at for at, (_, label) in labelled.items() if label == shared]
        outers = [labelled[at][0] for at in positions]
        plain = all(outer and classify(outer).kind is Kind.PARAMETER for outer in outers)
        if not (is_triton or (plain and set(results) <= set(positions))):
            return {}
        unit = unit_in_name(table.header[positions[0]])[0]
    elif (results and not is_triton) or any(columns[at].kind is Kind.RESULT for at in named):
        return {}
    else:
        positions, unit = _trailing_figures(table, columns), ""
        if len(named or positions) == 1 and not (is_triton or _has_six_decimals(table)):
            return {}
    return {
        at: in_unit(
            Column(
                Kind.RESULT,
                unit,
                labelled[at][0] if labelled[at][1] == shared else table.header[at],
            ),
            named.get(at) or options.unit or "",
        )
        for at in named or positions
    }


def _has_six_decimals(table: Table) -> bool:
    return all(map(_SIX_DECIMALS.fullmatch, _sample(table, len(table.header) - 1)))


def _trailing_figures(table: Table, columns: list[Column]) -> list[int]:
    """Where no name marks the results: the last columns, from the first that holds fractions."""
    positions: list[int] = []
    for position in reversed(range(1, len(columns))):
        header, cells = table.header[position], _sample(table, position)
        if columns[position].kind not in (Kind.PARAMETER, Kind.RESULT):
            if positions:
                break
            continue
        has_fractions = any(_FRACTION.fullmatch(c) and not _THOUSANDS.fullmatch(c) for c in cells)
        is_measured = has_fractions or not cells or _IMPLEMENTATION.search(header)
        if _FRACTIONAL_PARAMETER.fullmatch(key_of(header)) or not is_measured:
            break
        positions.insert(0, position)
    return positions


def _with_options(table: Table, columns: list[Column], options: TableOptions) -> list[Column]:
    """Apply `--value` and `--unit`. Results that are left without a unit are only charted."""
    if named := _named_values(table, options):
        return [
            in_unit(column if column.kind is Kind.RESULT else _unnamed(table, at, named), named[at])
            if at in named
            else (IGNORED if column.kind is Kind.RESULT else column)
            for at, column in enumerate(columns)
        ]
    if not options.unit:
        return columns
    unitless = [at for at, c in enumerate(columns) if c.kind is Kind.RESULT and c.unit in ("", "%")]
    measure = in_unit(PARAMETER, options.unit).measure
    chosen = [at for at in unitless if columns[at].measure in (measure, "any")]
    if not chosen and not any(parse_unit(column.unit).better for column in columns):
        chosen = [at for at in unitless if columns[at].measure == "other" and measure == "count"]
        chosen = chosen if unitless else _trailing_figures(table, columns)
    return [in_unit(c, options.unit) if at in chosen else c for at, c in enumerate(columns)]


def _unnamed(table: Table, position: int, named: dict[int, str]) -> Column:
    """A result that only the user calls one. Several in one unit are a wide table's providers."""
    is_wide = list(named.values()).count(named[position]) > 1
    return Column(Kind.RESULT, provider=table.header[position] if is_wide else "")


def _check(table: Table, columns: list[Column], options: TableOptions) -> None:
    """Refuse a table in which no result has a unit and a direction, naming the flags to add."""
    results = {h: c for h, c in zip(table.header, columns, strict=True) if c.kind is Kind.RESULT}
    if results and any(column.kind is Kind.UNIT for column in columns):
        return
    with_unit = {header: column for header, column in results.items() if column.unit}
    if any(c.declared or parse_unit(c.unit).better or options.directed for c in with_unit.values()):
        return
    headers = list(with_unit or results) or _candidates(table, columns)
    if len({results[h].measure for h in headers if h in results}) > 1:
        headers = [min(headers, key=lambda header: precedence(results[header]))]
    flags = " ".join(f"--value {shlex.quote(header)}" for header in headers[:8])
    if with_unit:
        unit = with_unit[headers[0]].unit
        raise BenchtrailError(
            f"{table.source}: nothing says which way is better for {some_of(headers)}, in {unit}",
            hint=f"Add {flags} --unit {shlex.quote(unit + ':higher')}, or the same with :lower.",
        )
    looks_measured = any(c.measure != "any" for c in results.values()) or _has_six_decimals(table)
    raise (BenchtrailError if looks_measured else UnknownFormatError)(
        f"{table.source}: the table does not say "
        + (f"in what unit {some_of(headers)} is" if results else "which columns are results"),
        hint=f"Add {flags or '--value COLUMN'} --unit UNIT, with a UNIT such as us, ms, GB/s, "
        "TFLOP/s or MB. `value` and `unit` in the settings do the same.",
    )


def _candidates(table: Table, columns: list[Column]) -> list[str]:
    numeric = [at for at in range(len(columns)) if any(map(is_figure, _sample(table, at)))]
    return [table.header[at] for at in _trailing_figures(table, columns) or numeric[-1:]]


def _grouped(table: Table, columns: list[Column]) -> list[Column]:
    """Give each result its role, and decide whether the table is long or wide."""
    has_unit_column = any(column.kind is Kind.UNIT for column in columns)
    columns = [_with_role(c, has_unit_column) if c.kind is Kind.RESULT else c for c in columns]
    results = [column for column in columns if column.kind is Kind.RESULT]
    best = min(precedence(column)[:2] for column in results)
    leading = {column.provider for column in results if precedence(column)[:2] == best}
    if "" in leading:  # As `time_ms`, beside which `compile_ms` is a further metric.
        return [c._replace(provider="") if c.kind is Kind.RESULT else c for c in columns]
    providers = leading | {c.provider for c in results if c.measure in _SPEEDS and not c.declared}
    return [
        # A wide table's `speedup` or `max_error` is no provider's. The first carries it.
        c._replace(provider=min(leading), name=f"{header} (of the row)")
        if c.kind is Kind.RESULT and c.provider not in providers
        else c
        for header, c in zip(table.header, columns, strict=True)
    ]


def _with_role(column: Column, has_unit_column: bool) -> Column:
    if column.declared:
        return column
    if not (column.unit or (has_unit_column and column.measure != "other")):
        return column._replace(declared=INFO, measure="other")
    is_advisory = column.measure == "speedup" or (
        column.statistic == "tail" and column.measure in _SPEEDS
    )
    return column._replace(declared=ADVISORY) if is_advisory else column


def _with_family(table: Table, columns: list[Column]) -> list[Column]:
    keys = [key_of(h) if c == PARAMETER else "" for h, c in zip(table.header, columns, strict=True)]
    chosen = next((keys.index(name) for name in FAMILY_NAMES if name in keys), None)
    columns = [FAMILY if at == chosen else column for at, column in enumerate(columns)]
    if any(c.kind is Kind.RESULT and not c.declared for c in columns):
        return columns
    # A table of nothing but speed-ups or percentiles is judged by those.
    return [c._replace(declared=None) if c.declared == ADVISORY else c for c in columns]


def _looks_measured(cells: list[str]) -> bool:
    """Most have many decimals, or are fractions that never recur."""
    fractions = {
        cell for cell in cells if _FRACTION.fullmatch(cell) and not _THOUSANDS.fullmatch(cell)
    }
    long = sum(bool(_LONG_FRACTION.fullmatch(cell)) for cell in cells if cell in fractions)
    return 2 * long > len(cells) or len(fractions) >= max(_FEWEST_TO_SUSPECT, 0.8 * len(cells))


def _warn_of_measured_parameters(table: Table, columns: list[Column], found: Collector) -> None:
    """A measurement that is taken for a parameter would give new names with every run."""
    suspects = [
        header
        for position, header in enumerate(table.header)
        if columns[position] == PARAMETER and not _FRACTIONAL_PARAMETER.fullmatch(key_of(header))
        if _looks_measured(_sample(table, position))
    ]
    if suspects:
        found.remarks["measured parameter"] = (
            f"warning: {table.source}: {some_of(suspects)} is read as a parameter, but looks "
            "measured. If it is, name every result with --value COLUMN=UNIT."
        )
