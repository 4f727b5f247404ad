"""How one benchmark is to be timed."""

from collections.abc import Callable
from dataclasses import dataclass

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
        if self.max_rounds < 1 or self.max_warmup < 0:
            raise ValueError("max_rounds must be at least 1, and max_warmup at least 0")


def default_options(item: pytest.Item) -> Options:
    """What the command line and the test's `benchmark` marker ask for."""
    flag, marker = item.config.getoption, marker_options(item)
    return Options(
        method=flag("benchtrail_method"),
        cache=flag("benchtrail_cache"),
        max_time=float(marker.get("max_time", flag("benchmark_max_time"))),
        min_rounds=int(marker.get("min_rounds", flag("benchmark_min_rounds"))),
    )
