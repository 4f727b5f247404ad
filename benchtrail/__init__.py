"""Benchmark histories in Python: `benchtrail.load(path)`.

pytest imports this package wherever it is installed, so the API loads only when it is used.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from benchtrail.api import BenchtrailError, History, load

__all__ = ["BenchtrailError", "History", "load"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from benchtrail import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
