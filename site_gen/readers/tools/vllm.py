"""The JSON of `vllm bench serve`: an object for each run, of settings and then results."""

import re
from itertools import takewhile

from site_gen.model import Declared
from site_gen.readers.collector import Collector
from site_gen.readers.source import ResultsFile
from site_gen.readers.tables.cells import Notation
from site_gen.readers.tables.columns import (
    ADVISORY,
    FAMILY,
    IGNORED,
    PARAMETER,
    Column,
    Kind,
    classify,
    result,
)
from site_gen.readers.tables.rows import add_table
from site_gen.readers.tables.split import table_of

_FAILED_REQUESTS = "failed requests"
_COLUMNS = {
    "model_id": FAMILY,
    "output_throughput": result("tok/s"),
    "total_token_throughput": result("tok/s", declared=ADVISORY),
    "request_throughput": result("requests/s", declared=ADVISORY),
    "request_goodput": result("requests/s"),
    _FAILED_REQUESTS: result("", declared=Declared("lower", "exact", "gate")),
    "failure": Column(Kind.REASON),
    "burstiness": PARAMETER._replace(usual=("1",)),
    **dict.fromkeys(("num_prompts", "request_rate", "max_concurrency"), PARAMETER),
    **dict.fromkeys(("backend", "endpoint_type", "tokenizer_id"), Column(Kind.PRIVATE)),
}
_COUNT = re.compile(r"completed|failed|total_\w+_tokens|max_concurrent_requests|rtfx")
_LATENCY = re.compile(r"(mean|median|p[\d.]+)_\w+_ms")


def read(file: ResultsFile, found: Collector) -> None:
    runs = [
        (line, _run(each))
        for line, each in file.records()
        if "model_id" in each and "completed" in each
    ]
    if runs:
        table = table_of(file.source, runs)
        columns = [_column(name) for name in table.header]
        if any(column.kind is Kind.RESULT for column in columns):
            add_table(table, columns, found, family="vllm", notation=Notation())


def _run(record: dict[str, object]) -> dict[str, object]:
    """The settings, users' own among them, and the results that are kept."""
    settings = set(takewhile(lambda key: key not in ("duration", "completed"), record))
    run: dict[str, object] = {}
    for key, value in ((key.removesuffix(":"), value) for key, value in record.items()):
        is_users = (isinstance(value, str) or key in settings) and not _COUNT.fullmatch(key)
        if key in _COLUMNS or _LATENCY.fullmatch(key) or is_users:
            run[key] = value
    asked, completed = record.get("num_prompts"), record.get("completed")
    if isinstance(asked, int) and isinstance(completed, int):
        run[_FAILED_REQUESTS] = max(asked - completed, 0)
    return run | {"failure": "no request completed" if completed == 0 else ""}


def _column(name: str) -> Column:
    if latency := _LATENCY.fullmatch(name):
        # Throughput stays the main metric. Percentiles rest on few requests.
        declared = ADVISORY if latency[1].startswith("p") else None
        return result("ms", declared=declared)._replace(measure="count")
    if name == "request_goodput":
        return _COLUMNS[name]._replace(statistic="mean")
    own = classify(name)
    return _COLUMNS.get(name) or (IGNORED if own.kind in (Kind.RESULT, Kind.SPREAD) else own)
