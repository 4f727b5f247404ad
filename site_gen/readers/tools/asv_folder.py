"""What the files around an asv result tell: `results/benchmarks.json`, `results/MACHINE/*.json`."""

from functools import lru_cache
from pathlib import Path

from msgspec import Raw, Struct

from site_gen.errors import BenchtrailError
from site_gen.readers.source import ResultsFile

_DESCRIPTIONS, _MACHINE = "benchmarks.json", "machine.json"


class Description(Struct):
    unit: str | None = None
    param_names: list[str] = []


class _TopLevel(Struct):
    version: int
    results: Raw = Raw()
    benchmarks: Raw = Raw()


def is_companion(file: ResultsFile) -> bool:
    """Whether it is one of asv's two files without results. Other tools' may share their names."""
    if file.path.name.lower() not in (_DESCRIPTIONS, _MACHINE):
        return False
    try:
        top = file.decode(_TopLevel)
    except BenchtrailError:
        return False
    return not (top.results or top.benchmarks)


def descriptions(result: Path) -> dict[str, Description]:
    path = result.absolute().parent.parent / _DESCRIPTIONS
    return _read_descriptions(path, path.stat().st_mtime_ns) if path.is_file() else {}


@lru_cache(maxsize=4)
def _read_descriptions(path: Path, _modified: int) -> dict[str, Description]:
    file = ResultsFile(path)
    described = file.decode(dict[str, Description | int]) if is_companion(file) else {}
    return {name: each for name, each in described.items() if isinstance(each, Description)}
