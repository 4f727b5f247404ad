"""What the other series of a run tell about one: shared noise, rough runs and shared steps.

Residuals are in standard deviations throughout.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from site_gen.analysis.detect.hmm.panels import Cells, Table
from site_gen.series.model import Floats, Indices

_CLIP_STDS = 2  # One series' outlier must not leak into its neighbours.
_RIDGE = 12  # The regression's penalty, plus one for each series. In runs of unrelated noise.
_ROUGHNESS_CLIP_STDS = 4  # One outlier must not make a whole run rough.
_CALM_NEIGHBOURS = 4  # A prior, so that a small suite's few real ones do not decide alone.

# An event is a commit that moves a whole family or suite. A vote is one series' log Bayes factor.
_EVENT_LOG_ODDS = -8.0  # At any one run, before the votes: a little rarer than a lone step.
_MEMBERS_MOVED = 0.98  # The share of the members that an event moves.
_LARGEST_VOTE = 6.0  # Less than the prior, so that one series makes no event.
_LARGEST_FAMILY_VOTE = 20.0  # One large family's step is not the whole suite's.
_RIVAL_RUNS = 8  # Events this close compete, so that a bad day is not two of them.
_LARGEST_EXPONENT = 30  # It keeps single precision finite.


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
    squares = table.by_run(np.minimum(np.abs(residuals), _ROUGHNESS_CLIP_STDS) ** 2)
    present = table.by_run(measured.astype(np.float32))
    others = [
        _totals(cells, table.panels) - cells + _CALM_NEIGHBOURS for cells in (squares, present)
    ]
    variance = table.by_point(np.divide(*others))
    roughness: Cells = np.sqrt(np.maximum(variance / variance.mean(axis=0, where=measured), 1))
    return roughness


def pooled_odds(
    table: Table, bayes_factors: Cells, residuals: Cells, can_last: NDArray[np.bool_]
) -> Cells:
    """The odds of a step at each point, given how its family and its suite moved at that run."""
    votes = np.minimum(np.log1p(_MEMBERS_MOVED * (bayes_factors - 1)), _LARGEST_VOTE)
    votes = table.by_run(votes * can_last)
    noise = table.by_run(_centred(residuals))
    noise /= np.linalg.norm(noise, axis=0) + 1e-9
    capped = (
        votes
        * _LARGEST_FAMILY_VOTE
        / np.maximum(_totals(votes, table.families), _LARGEST_FAMILY_VOTE)
    )
    event = np.maximum(
        _event_probability(votes, noise, table.families),
        _event_probability(capped, noise, table.panels),
    )
    probability = _MEMBERS_MOVED * table.by_point(event)
    odds: Cells = probability / (1 - probability)
    return odds


def _event_probability(votes: Cells, noise: Cells, starts: Indices) -> Cells:
    """For each run and column: that its group had an event, by the other members' votes."""
    sizes = np.diff(starts, append=votes.shape[1])
    # Series whose noise is the same count as one, however many they are.
    summed = np.add.reduceat(noise, starts, axis=1)
    redundancy = np.maximum((summed**2).sum(axis=0) / sizes, 1).astype(np.float32)
    totals = np.add.reduceat(votes, starts, axis=1)
    score = (totals.repeat(sizes, axis=1) - votes) / redundancy.repeat(sizes) + _EVENT_LOG_ODDS
    share = _share_among_rivals(totals * np.minimum(2 / redundancy, 1)).repeat(sizes, axis=1)
    probability: Cells = share / (1 + _exp(-score))
    return probability


def _share_among_rivals(scores: Cells) -> Cells:
    """The softmax of each run's score over the runs around it."""
    padded = np.full((len(scores) + 2 * _RIVAL_RUNS, scores.shape[1]), -np.inf, np.float32)
    padded[_RIVAL_RUNS:-_RIVAL_RUNS] = scores
    rivals = sliding_window_view(padded, len(scores), axis=0).transpose(0, 2, 1)
    share: Cells = 1 / _exp(rivals - scores).sum(axis=0)
    return share


def _exp(exponents: Cells) -> Cells:
    powers: Cells = np.exp(exponents.clip(-_LARGEST_EXPONENT, _LARGEST_EXPONENT))
    return powers


def _centred(residuals: Cells) -> Cells:
    clipped = np.clip(residuals, -_CLIP_STDS, _CLIP_STDS)
    centred: Cells = clipped - np.nanmean(clipped, axis=0)
    return centred


def _totals(aligned: Cells, starts: Indices) -> Cells:
    """The sum over each column's group."""
    sizes = np.diff(starts, append=aligned.shape[1])
    return np.add.reduceat(aligned, starts, axis=1).repeat(sizes, axis=1)
