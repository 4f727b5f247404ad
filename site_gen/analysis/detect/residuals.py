"""What the scatter around the levels shows: its habits, and a jump out of it."""

import numpy as np

from site_gen.analysis.detect.changepoints import Move, level_spans
from site_gen.analysis.detect.filters import upper_of_two
from site_gen.analysis.detect.findings import Label
from site_gen.analysis.detect.preprocess import (
    SHORTEST_LEVEL,
    Stretch,
    cautious_sigma,
    middle,
    ranked,
    sigma,
)
from site_gen.series.model import Floats

_JUMP_HISTORY = 60
_JUMP_SIGMAS = 5
_JUMP_OVER_SPIKES = 1.5
_SMALLEST_JUMP = 0.03
_SMALLEST_EARLY_JUMP = 0.1
_EARLY = 10  # Points. Fewer have not shown what their noise can do.

_SMALLEST_LABELLED = 0.02
_FEWEST_LABELLED = 12
_NOISY_SPELL = 16
_NOISIER = 4


def newest_jump(stretch: Stretch, moves: list[Move]) -> Move | None:
    """The last one or two points, if they lie well beyond all but the wildest before them."""
    logs = stretch.logs
    *earlier, last = level_spans(moves, len(logs))
    settled = max(len(logs) - (SHORTEST_LEVEL - 1), last.start + SHORTEST_LEVEL)
    if settled >= len(logs):
        return None
    level = middle(logs[last.start : settled])
    excess = logs[settled:] - level
    least = max(stretch.tolerance, _SMALLEST_JUMP if settled >= _EARLY else _SMALLEST_EARLY_JUMP)
    if abs(excess[-1]) <= least:
        return None
    past = [
        *(logs[span] - middle(logs[span]) for span in earlier[-2:]),
        logs[last.start : settled] - level,
    ]
    errors = np.sort(np.abs(np.concatenate(past)[-_JUMP_HISTORY:]))
    spike = errors[-2] if len(errors) >= _EARLY else errors[-1]
    noise = sigma(errors) if len(errors) >= _EARLY else cautious_sigma(errors) / 2
    reach = max(least, _JUMP_SIGMAS * noise, _JUMP_OVER_SPIKES * spike)
    beyond = excess * np.sign(excess[-1]) > reach
    if not beyond[-1]:
        return None
    start = settled if beyond.all() else len(logs) - 1
    return Move(start, start, 0.5)


def labels(errors: Floats) -> tuple[Label, ...]:
    """From the recent points' errors, as shares of their level."""
    if len(errors) < _FEWEST_LABELLED:
        return ()
    found: dict[Label, bool] = {
        "two-level": upper_of_two(errors[-3 * _NOISY_SPELL :]) is not None,
        "newly noisy": _is_newly_noisy(errors),
    }
    return tuple(label for label, holds in found.items() if holds)


def _is_newly_noisy(errors: Floats) -> bool:
    if len(errors) < 2 * _NOISY_SPELL:
        return False
    jitter = np.abs(np.diff(errors))
    lately = ranked(jitter[-_NOISY_SPELL:], 0.5)
    if lately < _SMALLEST_LABELLED:
        return False
    older = jitter[: max(_NOISY_SPELL - 1, len(jitter) - 3 * _NOISY_SPELL)]
    return lately > _NOISIER * ranked(older, 0.65)
