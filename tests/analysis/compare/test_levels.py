import numpy as np
import pytest

from site_gen.analysis.compare.levels import fit_levels
from site_gen.analysis.stats import interquartile_mean
from tests.analysis.compare.support import noisy


def test_steps_are_found_through_gaps_and_outliers_in_every_column():
    values = noisy(10, 0.01, (40, 50))
    steps = np.arange(50) % 30 + 5
    truth = np.where(np.arange(40)[:, None] >= steps, 15, 10)
    values *= truth / 10
    values[37] *= 3
    values[1, ::2] = np.nan
    levels = fit_levels(values, np.log(values))
    assert np.array_equal(np.isnan(levels), np.isnan(values))
    assert np.nanmax(np.abs(levels / truth - 1)) < 0.03


def test_levels_of_three_runs_in_a_short_history():
    values = np.array([[435.7, 437.9, 441.9, 437.1, 347, 350.3, 351.4, 324.9, 327.8, 326.3]]).T
    assert fit_levels(values, np.log(values))[[0, 5, 9], 0] == pytest.approx([437.5, 350.3, 326.3])


@pytest.mark.parametrize("runs", [1, 2, 3, 7, 60])
def test_a_flat_series_stands_at_its_interquartile_mean(runs):
    values = 10 + np.sin(np.arange(runs) * 2.4)[:, None] / 10
    assert fit_levels(values, np.log(values)) == pytest.approx(interquartile_mean(values[:, 0]))
