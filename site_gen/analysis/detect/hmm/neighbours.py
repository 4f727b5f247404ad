"""What the other series of a run tell about one: shared noise, rough runs and shared steps.

Residuals are in sigmas throughout.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from site_gen.analysis.detect.hmm.panels import Cells, Table
from site_gen.series.model import Floats, Indices

_CLIP = 2  # One series' spike must not leak into its neighbours.
_RIDGE = 12
_ROUGHNESS_CLIP = 4
_CALM_NEIGHBOURS = 4  # Imagined, so that a small suite's few real ones do not decide alone.

_FAMILY_EVENT_LOG_ODDS = -8.0
_SUITE_EVENT_LOG_ODDS = -8.0
_MEMBERS_MOVED = 0.98
_LOUDEST_VOTE = 6.0
_LOUDEST_FAMILY = 20.0  # One large family's step is not the whole suite's.
_EVENT_REACH = 8  # Runs. Candidates this close compete, so that a bad day is not two events.


def shared_noise(table: Table, residuals: Cells) -> Cells:
    """The part of each residual that the run's other residuals predict."""
    aligned = table.by_run(_centred(residuals))
    panels = np.split(aligned.astype(float), table.panels[1:], axis=1)
    return table.by_point(np.hstack([_predicted(panel) for panel in panels], dtype=np.float32))


def _predicted(panel: Floats) -> Floats:
    """Ridge regression of each column on the others, each row left out of its own fit.

    One inverse serves them all, by the Sherman-Morrison formula.
    """
    series = panel.shape[1]
    precision = np.linalg.inv(panel.T @ panel + (_RIDGE + series) * np.eye(series))
    weighted = panel @ precision
    leverage = (weighted * panel).sum(axis=1, keepdims=True)
    unexplained = weighted / ((1 - leverage) * precision.diagonal() + weighted**2)
    predicted: Floats = panel - unexplained
    return predicted


def run_roughness(table: Table, residuals: Cells) -> Cells:
    """How many times noisier than usual the rest of each point's run is; at least 1."""
    measured = np.isfinite(residuals)
    squares = table.by_run(np.minimum(np.abs(residuals), _ROUGHNESS_CLIP) ** 2)
    present = table.by_run(measured.astype(np.float32))
    others = [
        _totals(cells, table.panels) - cells + _CALM_NEIGHBOURS for cells in (squares, present)
    ]
    variance = table.by_point(np.divide(*others))
    roughness: Cells = np.sqrt(np.maximum(variance / variance.mean(axis=0, where=measured), 1))
    return roughness


def pooled_odds(
    table: Table, evidence: Cells, residuals: Cells, can_last: NDArray[np.bool_]
) -> Cells:
    """The odds of a step at each point, given how its family and its suite moved at that run."""
    votes = np.minimum(np.log1p(_MEMBERS_MOVED * (evidence - 1)), _LOUDEST_VOTE)
    votes = table.by_run(votes * can_last)
    noise = table.by_run(_centred(residuals))
    noise /= np.linalg.norm(noise, axis=0) + 1e-9
    muted = votes * _LOUDEST_FAMILY / np.maximum(_totals(votes, table.families), _LOUDEST_FAMILY)
    event = np.maximum(
        _event_chance(votes, noise, table.families, _FAMILY_EVENT_LOG_ODDS),
        _event_chance(muted, noise, table.panels, _SUITE_EVENT_LOG_ODDS),
    )
    chance = _MEMBERS_MOVED * table.by_point(event)
    odds: Cells = chance / (1 - chance)
    return odds


def _event_chance(votes: Cells, noise: Cells, starts: Indices, log_odds: float) -> Cells:
    """That one commit moved the whole group, as the members other than each column see it."""
    sizes = np.diff(starts, append=votes.shape[1])
    # Series whose noise is the same are one witness, however many they are.
    summed = np.add.reduceat(noise, starts, axis=1)
    echo = np.maximum((summed**2).sum(axis=0) / sizes, 1).astype(np.float32)
    totals = np.add.reduceat(votes, starts, axis=1)
    score = (totals.repeat(sizes, axis=1) - votes) / echo.repeat(sizes) + log_odds
    share = _share_among_rivals(totals * np.minimum(2 / echo, 1)).repeat(sizes, axis=1)
    chance: Cells = share / (1 + np.exp(-np.clip(score, -30, 30)))
    return chance


def _share_among_rivals(scores: Cells) -> Cells:
    padded = np.pad(scores, ((_EVENT_REACH, _EVENT_REACH), (0, 0)), constant_values=-np.inf)
    rivals = sliding_window_view(padded, len(scores), axis=0).transpose(0, 2, 1)
    share: Cells = 1 / np.exp(np.clip(rivals - scores, -30, 30)).sum(axis=0)
    return share


def _centred(residuals: Cells) -> Cells:
    clipped = np.clip(residuals, -_CLIP, _CLIP)
    centred: Cells = clipped - np.nanmean(clipped, axis=0)
    return centred


def _totals(aligned: Cells, starts: Indices) -> Cells:
    """The sum over each column's group."""
    sizes = np.diff(starts, append=aligned.shape[1])
    return np.add.reduceat(aligned, starts, axis=1).repeat(sizes, axis=1)
