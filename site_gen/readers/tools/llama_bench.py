"""llama-bench's JSON, JSON lines and CSV."""

from pathlib import PureWindowsPath

from site_gen.readers.collector import Collector
from site_gen.readers.source import ResultsFile
from site_gen.readers.tables.cells import Notation
from site_gen.readers.tables.columns import FAMILY, IGNORED, INFO, PARAMETER, Column, Kind, result
from site_gen.readers.tables.rows import add_table, declare
from site_gen.readers.tables.split import table_of, tables_with

_USUAL = {
    "n_batch": ("2048",),
    "n_ubatch": ("512",),
    "n_gpu_layers": ("99", "-1"),
    "type_k": ("f16",),
    "type_v": ("f16",),
    "split_mode": ("layer",),
    "poll": ("50",),
    "use_mmap": ("1",),
    "n_prompt": (),
    "n_gen": (),
}
"""A name leaves these out, so it stays the same when a later version adds the column."""
_BUILD_FLAGS = ("cuda", "opencl", "vulkan", "kompute", "metal", "sycl", "rpc", "gpu_blas", "blas")
_COLUMNS = {
    "model_type": FAMILY,
    "avg_ts": result("tok/s"),
    "stddev_ts": Column(Kind.SPREAD),
    "avg_ns": result("ns", declared=INFO),
    "gpu_info": Column(Kind.GPU),
    "cpu_info": Column(Kind.VERSION, name="cpu"),
    # The commit is llama.cpp's, which need not be the project whose history this is.
    **dict.fromkeys(("build_commit", "build_number", "test_time", "stddev_ns"), IGNORED),
    **dict.fromkeys(("model_size", "model_n_params", "samples_ns", "samples_ts"), IGNORED),
    **dict.fromkeys(_BUILD_FLAGS, Column(Kind.PRIVATE)),
    **{name: PARAMETER._replace(usual=values) for name, values in _USUAL.items()},
}
_SETTING = PARAMETER._replace(usual=("0", "0x0", "none", "auto"))


def read(file: ResultsFile, found: Collector) -> None:
    if '"avg_ts":' in file.text:
        records = [(line, record) for line, record in file.records() if "avg_ts" in record]
    else:
        # Old output has more build flags in its rows than in its header.
        tables = tables_with(file, "avg_ts", "model_type", known=_COLUMNS, surplus_on_the_left=True)
        records = [(line, dict(record)) for table in tables for line, record in table.records()]
    if records:
        table = table_of(file.source, ((line, _alike(record)) for line, record in records))
        columns = declare(table, _COLUMNS, _SETTING)
        add_table(table, columns, found, family="llama-bench", notation=Notation())


def _alike(record: dict[str, object]) -> dict[str, object]:
    """The same for JSON and CSV, which has 0 and 1 for its flags, less the model's folder."""
    record = {
        key: int(value) if isinstance(value, bool) else value for key, value in record.items()
    }
    model = PureWindowsPath(str(record.pop("model_filename", ""))).name
    return record | {"model": model.removesuffix(".gguf")}
