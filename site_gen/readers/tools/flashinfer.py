"""FlashInfer's benchmark CSV, in which each routine fills a few of a hundred columns."""

from site_gen.readers.collector import Collector
from site_gen.readers.source import ResultsFile
from site_gen.readers.tables.cells import Notation
from site_gen.readers.tables.columns import FAMILY, IGNORED, INFO, PARAMETER, Column, Kind, result
from site_gen.readers.tables.rows import add_table, declare
from site_gen.readers.tables.split import tables_with

_HOW_IT_RAN = ("refcheck", "allow_output_mismatch", "generate_repro_command", "repro_command")
_COLUMNS = {
    "routine": FAMILY,
    "median_time": result("ms"),
    "std_time": Column(Kind.SPREAD, "ms"),
    # Both follow from the time, and one of them is often zero.
    "tflops": result("TFLOP/s", declared=INFO),
    "tb_per_sec": result("TB/s", declared=INFO),
    **dict.fromkeys(("random_seed", "resolved_backend"), Column(Kind.CHOICE)),
    **dict.fromkeys(_HOW_IT_RAN, IGNORED),
}
_OPTION = PARAMETER._replace(usual=("false", "None"))  # So that a new option renames nothing.


def read(file: ResultsFile, found: Collector) -> None:
    for table in tables_with(file, "median_time", "routine", "backend", known=_COLUMNS):
        columns = declare(table, _COLUMNS, _OPTION)
        add_table(table, columns, found, family="flashinfer", notation=Notation())
