"""benchtrail in Python: `load` reads a history, and `Recorder` measures calls.

pytest imports this package wherever it is installed, so the API loads only when it is used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from benchtrail.api import BenchtrailError, History, load
    from benchtrail.timing.recorder import Recorder

__all__ = ["BenchtrailError", "History", "Recorder", "load"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = "timing.recorder" if name == "Recorder" else "api"
    return getattr(import_module(f"benchtrail.{module}"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
