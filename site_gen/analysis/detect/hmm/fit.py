"""Fits all series in a few passes, each of which learns more about their noise and neighbours."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from site_gen.analysis.detect.hmm.neighbours import pooled_odds, run_roughness, shared_noise
from site_gen.analysis.detect.hmm.noise import Density, local_scale, noise_scale
from site_gen.analysis.detect.hmm.panels import Cells, Table, tables_of
from site_gen.analysis.detect.hmm.posterior import candidate_levels, forward_backward
from site_gen.analysis.detect.preprocess import SHORTEST_LEVEL, LogSeries
from site_gen.series.model import Floats

# The share of common-mode noise that each pass after the first takes out. A faint step of many
# series looks like such noise, so it gets the time to be found first.
_CLEANED_SHARES = (0.0, 0.5, 1.0, 1.0)
_STEP_ODDS = 1e-3  # At any one run, before the values are seen.
_SETTLING_RUNS = 6  # A new benchmark's first runs are often unlike the rest,
_SETTLING_FACTOR = 0.05  # so the odds of a step there are multiplied by this.


class Posterior(NamedTuple):
    """What the model says of each point of a series."""

    probabilities: Floats
    """That the point is the first of a new level."""
    cleaned: Floats
    """Its logarithm, less the noise that it shares with the other series of its run."""


def infer_steps(
    all_series: Sequence[LogSeries], known_steps: Mapping[LogSeries, list[int]]
) -> dict[LogSeries, Posterior]:
    """Fits the series that are neither too short nor constant. `known_steps` are not noise."""
    varying = [each for each in all_series if _could_step(each)]
    posteriors = {each: Posterior(np.zeros(len(each)), each.logs.copy()) for each in varying}
    for table in tables_of(varying, known_steps):
        probabilities, common = _fit_table(table)
        for position, column in enumerate(table.columns):
            posterior, cells = posteriors[column.series], (column.own_rows, position)
            posterior.probabilities[column.own] = probabilities[cells]
            posterior.cleaned[column.own] -= common[cells]
    return posteriors


def _could_step(series: LogSeries) -> bool:
    logs = series.logs
    return len(logs) >= 2 * SHORTEST_LEVEL and bool(logs[0] != logs[1] or logs.min() < logs.max())


class _Observed(NamedTuple):
    """What a pass reads, and all that follows from it alone."""

    logs: Cells
    scale: Cells
    """Each series' standard deviation."""
    point_scales: Cells
    """The same at each point, raised in noisy spells."""
    levels: Cells
    level_priors: Cells

    @classmethod
    def of(cls, table: Table, logs: Cells) -> "_Observed":
        scale = noise_scale(logs, table.known_levels)
        point_scales = np.maximum(scale, local_scale(logs))
        return cls(logs, scale, point_scales, *candidate_levels(logs, scale))


def _fit_table(table: Table) -> tuple[Cells, Cells]:
    """The probability of a step in each cell, and its common-mode noise."""
    rows = np.arange(len(table.logs))[:, None]
    settling = (rows < _SETTLING_RUNS) & (table.counts > 2 * _SETTLING_RUNS)
    settled = np.where(settling, _SETTLING_FACTOR, 1).astype(np.float32)
    own_odds = _STEP_ODDS * settled * ((rows > 0) & (rows < table.counts))
    can_last = settled * ((rows >= SHORTEST_LEVEL) & (rows <= table.counts - SHORTEST_LEVEL))

    observed = raw = _Observed.of(table, table.logs)
    odds = own_odds
    bayes_factors, fitted = _one_pass(table, raw, odds, None)
    for share in _CLEANED_SHARES:
        residuals = (raw.logs - fitted) / raw.scale
        odds = own_odds + can_last * pooled_odds(table, bayes_factors, residuals, can_last > 0)
        if share:
            common = share * raw.scale * shared_noise(table, residuals)
            observed = _Observed.of(table, raw.logs - common)
        bayes_factors, fitted = _one_pass(table, observed, odds, fitted)
    return odds * bayes_factors / (1 + odds * bayes_factors), raw.logs - observed.logs


def _one_pass(
    table: Table, observed: _Observed, odds: Cells, fitted: Cells | None
) -> tuple[Cells, Cells]:
    """Each point's Bayes factor for a step, and its level.

    The levels `fitted` by the pass before show what shape the noise has.
    """
    logs, scale, scales, levels, level_priors = observed
    if fitted is None:
        density = Density.assumed(len(table.columns))
    else:
        scales = scales * run_roughness(table, (logs - fitted) / scale)
        density = Density.learned((logs - fitted) / scales)
    return forward_backward(density.likelihoods(logs, levels, scales), levels, level_priors, odds)
