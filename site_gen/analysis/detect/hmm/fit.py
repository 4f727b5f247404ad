"""Fits all series in a few passes, each of which learns more about their noise and neighbours."""

from collections.abc import Sequence

import numpy as np

from site_gen.analysis.detect.hmm.neighbours import pooled_odds, run_roughness, shared_noise
from site_gen.analysis.detect.hmm.noise import Density, local_scale, noise_scale
from site_gen.analysis.detect.hmm.panels import Cells, Table, tables_of
from site_gen.analysis.detect.hmm.posterior import candidate_levels, infer
from site_gen.analysis.detect.preprocess import SHORTEST_LEVEL, Stretch
from site_gen.series.model import Floats

# The share of shared noise that each later pass takes out. A faint step of many series looks like
# such noise, so it gets the time to be found first.
_CLEANING = (0.0, 0.5, 1.0, 1.0)
_STEP_ODDS = 1e-3  # At any one run, before the values are seen.
_SETTLING_RUNS = 6  # A new benchmark's first runs are often unlike the rest.
_SETTLING_DISCOUNT = 0.05


def step_chances(stretches: Sequence[Stretch]) -> dict[Stretch, Floats]:
    """For each point, the probability that it is the first of a new level."""
    chances = {stretch: np.zeros(len(stretch)) for stretch in stretches}
    for table in tables_of([s for s in stretches if _could_step(s)]):
        for column, found in zip(table.columns, _chances(table).T, strict=True):
            chances[column.stretch][column.core] = found[column.core_rows]
    return chances


def _could_step(stretch: Stretch) -> bool:
    return len(stretch) >= 2 * SHORTEST_LEVEL and bool(np.ptp(stretch.logs))


def _chances(table: Table) -> Cells:
    rows = np.arange(len(table.logs))[:, None]
    settling = (rows < _SETTLING_RUNS) & (table.counts > 2 * _SETTLING_RUNS)
    settled = np.where(settling, _SETTLING_DISCOUNT, 1).astype(np.float32)
    own_odds = _STEP_ODDS * settled * ((rows > 0) & (rows < table.counts))
    can_last = settled * ((rows >= SHORTEST_LEVEL) & (rows <= table.counts - SHORTEST_LEVEL))

    raw_scale = noise_scale(table.logs)
    odds = own_odds
    evidence, fitted = _fit(table, table.logs, odds, None)
    for share in _CLEANING:
        residuals = (table.logs - fitted) / raw_scale
        odds = own_odds + can_last * pooled_odds(table, evidence, residuals, can_last > 0)
        cleaned = table.logs - share * raw_scale * shared_noise(table, residuals)
        evidence, fitted = _fit(table, cleaned, odds, fitted)
    return odds * evidence / (1 + odds * evidence)


def _fit(table: Table, logs: Cells, odds: Cells, fitted: Cells | None) -> tuple[Cells, Cells]:
    """One pass. The levels `fitted` by the pass before show what shape the noise has."""
    scale = noise_scale(logs)
    scales = np.maximum(scale, local_scale(logs))
    if fitted is None:
        density = Density.assumed(len(table.columns))
    else:
        scales *= run_roughness(table, (logs - fitted) / scale)
        density = Density.learned((logs - fitted) / scales)
    levels, shares = candidate_levels(logs, scale)
    return infer(density.likelihoods(logs, levels, scales), levels, shares, odds)
