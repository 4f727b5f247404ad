"""How one benchmark is to be timed."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from numbers import Integral
from typing import Any, Self

import pytest

from benchtrail.plugin.replay import marker_options

METHODS = ("events", "cupti", "ungated", "host")
CACHES = ("cold", "warm")


@dataclass(frozen=True)
class Options:
    method: str = "events"
    cache: str = "cold"
    setup: Callable[[], object] | None = None
    max_time: float = 1.0
    min_rounds: int = 5
    max_rounds: int = 1000
    max_warmup: int = 1000
    exact: bool = False  # Take `max_rounds` and `max_warmup` as counts, not as bounds.

    def __post_init__(self) -> None:
        if self.method not in METHODS:
            raise ValueError(f"method is {self.method!r}, but must be one of {METHODS}")
        if self.cache not in CACHES:
            raise ValueError(f"cache is {self.cache!r}, but must be one of {CACHES}")
        if not (self.setup is None or callable(self.setup)):
            raise TypeError("setup must be a function, not the result of calling one")
        for name, least in (("max_rounds", 1), ("max_warmup", 0)):
            if not isinstance(count := getattr(self, name), Integral) or int(count) < least:
                raise ValueError(f"{name} is {count!r}, but must be an integer from {least} up")

    def changed(self, **changes: Any) -> Self:
        names = [field.name for field in fields(self)]
        if unknown := [name for name in changes if name not in names]:
            raise TypeError(f"there is no option {unknown[0]!r}; use {', '.join(names)}")
        if changes.get("min_rounds", 0) > self.max_rounds:
            changes.setdefault("max_rounds", changes["min_rounds"])
        return replace(self, **changes)


def default_options(item: pytest.Item) -> Options:
    """What the command line and the test's `benchmark` marker ask for."""
    flag, marker = item.config.getoption, marker_options(item)
    return Options().changed(
        method=flag("benchtrail_method"),
        cache=flag("benchtrail_cache"),
        max_time=float(marker.get("max_time", flag("benchmark_max_time"))),
        min_rounds=int(marker.get("min_rounds", flag("benchmark_min_rounds"))),
    )
