"""Hands finished samples to pytest-benchmark through its public API.

It insists on timing a function itself, but lets a marker choose the clock. So it is given a clock
that we set, and a function that moves this clock on by one sample.
"""

import time
from collections.abc import Sequence
from typing import Any

import pytest

_replayed: float | None = None


def replay_clock() -> float:
    return time.perf_counter() if _replayed is None else _replayed


def install_clock(item: pytest.Item) -> None:
    # Only the closest marker counts, so ours repeats what the user's says.
    options = {**marker_options(item), "timer": replay_clock}
    item.add_marker(pytest.mark.benchmark(**options), append=False)


def has_clock(item: pytest.Item) -> bool:
    return marker_options(item).get("timer") is replay_clock


def marker_options(item: pytest.Item) -> dict[str, Any]:
    marker = item.get_closest_marker("benchmark")
    return dict(marker.kwargs) if marker else {}


def replay(benchmark: Any, samples: Sequence[float]) -> None:
    remaining = iter(samples)
    try:
        benchmark.pedantic(
            lambda: _set_clock(next(remaining, 0.0)),  # --benchmark-cprofile makes further calls.
            setup=lambda: _set_clock(0.0),
            rounds=len(samples),
        )
    finally:
        _set_clock(None)


def _set_clock(seconds: float | None) -> None:
    global _replayed
    _replayed = seconds
