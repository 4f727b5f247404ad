"""When enough samples have been taken."""

import math
import time
from collections.abc import Callable
from typing import TypeVar

from benchtrail.plugin.options import Options

T = TypeVar("T")

TARGET_ERROR = 0.0025  # Standard error of the mean, as a share of the mean.
ROUNDS_TO_JUDGE_ERROR = 10


def collect(sample: Callable[[], float], options: Options) -> list[float]:
    """Sample until the mean is known well enough, or the time or the rounds are used up."""
    if options.exact:
        return [sample() for _ in range(options.max_rounds)]
    deadline = time.perf_counter() + options.max_time
    samples: list[float] = []
    total = squares = 0.0
    while len(samples) < options.max_rounds:
        samples.append(seconds := sample())
        total, squares = total + seconds, squares + seconds**2
        finished = _is_precise(len(samples), total, squares) or time.perf_counter() > deadline
        if finished and len(samples) >= options.min_rounds:
            break
    return samples


def repeat_for(step: Callable[[], T], seconds: float, least: int, most: int) -> list[T]:
    """Repeat `step` for that long, but at least `least` and never more than `most` times."""
    deadline = time.perf_counter() + seconds
    results: list[T] = []
    while len(results) < most and (len(results) < least or time.perf_counter() < deadline):
        results.append(step())
    return results


def _is_precise(rounds: int, total: float, squares: float) -> bool:
    if rounds < ROUNDS_TO_JUDGE_ERROR:
        return False
    mean = total / rounds
    variance = max(0.0, squares - total * mean) / (rounds - 1)
    return math.sqrt(variance / rounds) <= TARGET_ERROR * mean
