"""Where a suite's new values should lie, given the runs before: a level and a margin each."""

from dataclasses import dataclass

import numpy as np

from site_gen.history.series import Floats

ENOUGH_RUNS = 8


@dataclass(frozen=True, eq=False)
class Expectation:
    level: Floats
    above: Floats
    below: Floats


def expect(past: Floats, new: Floats) -> Expectation:
    level = np.array([np.median(c[np.isfinite(c)][-10:]) for c in past.T])
    noise = np.nanmedian(np.abs(past - level), axis=0) * 7
    return Expectation(level, noise, noise)
