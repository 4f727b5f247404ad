"""Liger-Kernel's benchmark CSV: a row for each kernel, provider, mode, metric and size."""

from contextlib import suppress

import msgspec

from site_gen.javascript import stringify
from site_gen.readers.collector import Collector
from site_gen.readers.source import ResultsFile
from site_gen.readers.tables.cells import Notation, notation_of
from site_gen.readers.tables.columns import FAMILY, Column, Kind, result
from site_gen.readers.tables.rows import add_table, declare
from site_gen.readers.tables.split import table_of, tables_with

_COLUMNS = {
    "kernel_name": FAMILY,
    "y_value_50": result(""),
    "y_spread": Column(Kind.SPREAD),
    "metric_unit": Column(Kind.UNIT),
    "gpu_name": Column(Kind.GPU),
}
_RENAMED = {"kernel_provider": "provider", "kernel_operation_mode": "mode", "metric_name": "metric"}
_KNOWN = (
    *(*_COLUMNS, *_RENAMED, "x_name", "x_value", "y_value_20", "y_value_80"),
    "extra_benchmark_config_str",
)
_DEVIATIONS_FROM_P20_TO_P80 = 1.683


def read(file: ResultsFile, found: Collector) -> None:
    for table in tables_with(file, "kernel_provider", "kernel_name", "y_value_50", known=_KNOWN):
        records = list(table.records())
        figures = ((line, row.get("y_value_50", "")) for line, row in records)
        notation = notation_of(file.source, figures, delimiter=table.delimiter, usual=Notation())
        cases = table_of(file.source, ((line, _case(row, notation)) for line, row in records))
        add_table(cases, declare(cases, _COLUMNS), found, family="liger", notation=Notation())
        days = sorted({row["timestamp"][:10] for _, row in records if row.get("timestamp")})
        if len(days) > 1:
            found.warnings["old rows"] = (
                f"warning: {file.source}: its rows date from {days[0]} to {days[-1]}, and all "
                "count as this run's. Delete the file before a run to keep old rows out."
            )


def _case(row: dict[str, str], notation: Notation) -> dict[str, object]:
    case: dict[str, object] = {key: row.get(key) for key in _COLUMNS}
    case |= {short: row.get(key) for key, short in _RENAMED.items()}
    case[row.get("x_name") or "x"] = notation.parameter(row.get("x_value", ""))
    low, median, high = (notation.figure(row.get(f"y_value_{p}", "")) for p in (20, 50, 80))
    case["y_value_50"] = median.value if median else case["y_value_50"]
    if low and high:
        case["y_spread"] = abs(high.value - low.value) / _DEVIATIONS_FROM_P20_TO_P80
    config: dict[str, object] = {"config": row.get("extra_benchmark_config_str", "")}
    with suppress(msgspec.DecodeError):
        config = msgspec.json.decode(str(config["config"]), type=dict[str, object])
    for key, value in config.items():
        text = stringify(value) if isinstance(value, list | dict) else value
        if case.setdefault(key, text) != text:
            case[f"config.{key}"] = text
    return case
