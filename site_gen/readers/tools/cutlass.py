"""The CUTLASS profiler's CSV, as a file or after `CSV Results:` in its output."""

from site_gen.readers.collector import Collector
from site_gen.readers.source import ResultsFile
from site_gen.readers.tables.cells import Notation
from site_gen.readers.tables.columns import FAMILY, IGNORED, INFO, PARAMETER, Column, Kind, result
from site_gen.readers.tables.rows import add_table, declare
from site_gen.readers.tables.split import tables_with

_IN_THE_KERNELS_NAME = (
    *(f"{part}_{axis}" for part in ("cta", "warps", "inst") for axis in "mnk"),
    *("op_class", "accum", "stages"),
)
_USUAL = {
    **dict.fromkeys(("alpha", "batch_count", "split_k_slices", "swizzle_size", "groups"), "1"),
    **{f"cluster_{axis}{end}": "1" for axis in "mnk" for end in ("", "_fallback")},
    "beta": "0",
    "gemm_kind": "universal",
    "split_k_mode": "serial",
    "raster_order": "heuristic",
    "provider": "CUTLASS",
}
"""A name leaves these out, so it stays the same when a later version adds the column."""
_COLUMNS = {
    "operation": FAMILY,
    "runtime": result("ms"),
    "gflops": result("GFLOP/s", declared=INFO),
    "gb/s": result("GiB/s", "bandwidth", INFO),
    "flops": Column(Kind.FLOPS),
    "bytes": Column(Kind.BYTES),
    "disposition": Column(Kind.STATUS),
    "status": Column(Kind.STATUS),
    **dict.fromkeys(("problem", "operationkind", "flops/byte", "min_cc", "max_cc"), IGNORED),
    **dict.fromkeys(_IN_THE_KERNELS_NAME, Column(Kind.PRIVATE)),
    **{name: PARAMETER._replace(usual=(value,)) for name, value in _USUAL.items()},
}
_ARGUMENT = PARAMETER._replace(usual=("false", "invalid"))


def read(file: ResultsFile, found: Collector) -> None:
    for table in tables_with(file, "operationkind", "operation", "runtime", known=_COLUMNS):
        columns = declare(table, _COLUMNS, _ARGUMENT)
        add_table(table, columns, found, family="cutlass", notation=Notation())
