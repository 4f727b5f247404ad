"""Inference: at each run a series either keeps its level or steps to any other."""

import numpy as np

from site_gen.analysis.detect.hmm.panels import Cells
from site_gen.analysis.stats import quantile

_COMMON_LEVELS = 8  # At even quantiles of the values.
_RARE_LEVELS = 10  # Between and beyond those. Time grows with the sum of the two.


def candidate_levels(logs: Cells, scale: Cells) -> tuple[Cells, Cells]:
    """The levels that each series may be at, and the prior probability of each."""
    first, second, third = logs[:-2], logs[1:-1], logs[2:]
    medians = np.clip(third, np.minimum(first, second), np.maximum(first, second))
    chosen = list(quantile(medians, (np.arange(_COMMON_LEVELS) + 0.5) / _COMMON_LEVELS))
    # Quantiles miss a level of a few runs, so add the values farthest from any level so far.
    medians = np.where(np.isnan(medians), chosen[0], medians)
    distances = np.abs(medians - np.array(chosen)[:, None]).min(axis=0)
    for _ in range(_RARE_LEVELS):
        chosen.append(medians[distances.argmax(axis=0), np.arange(logs.shape[1])])
        distances = np.minimum(distances, np.abs(medians - chosen[-1]))

    levels = np.sort(chosen, axis=0)
    edges = np.vstack([levels[0] - scale, (levels[1:] + levels[:-1]) / 2, levels[-1] + scale])
    widths = np.clip(np.diff(edges, axis=0), scale / 1000, 2 * scale)
    return levels, widths / widths.sum(axis=0)


def forward_backward(
    likelihoods: Cells, levels: Cells, priors: Cells, odds: Cells
) -> tuple[Cells, Cells]:
    """The forward-backward algorithm, given the prior odds of a step at each point.

    Returns, for each point, the Bayes factor of a step there and the expected level.
    `likelihoods` is overwritten.
    """
    past = np.empty_like(likelihoods)  # The level before each point, by the points before it.
    belief = priors.copy()
    for before, likelihood, step in zip(past, likelihoods, odds, strict=True):
        before[:] = belief
        belief += step * priors
        belief *= likelihood
        belief /= np.add.reduce(belief)

    future = likelihoods  # Becomes how well each level suits a point and those after it.
    support = np.ones_like(priors)
    for onward, step in zip(future[::-1], odds[::-1], strict=True):
        onward *= support
        onward /= np.add.reduce(onward * priors)
        np.add(onward, step, out=support)

    past *= future
    staying = past.sum(axis=1)
    stayed = np.einsum("pls,ls->ps", past, levels)
    stepped = np.einsum("pls,ls->ps", future, priors * levels)
    return 1 / np.maximum(staying, 1e-20), (stayed + odds * stepped) / (staying + odds)
