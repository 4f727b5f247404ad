import numpy as np
import pytest

from site_gen.analysis.stats import interquartile_mean, quantile, ratio, robust_std


@pytest.mark.parametrize("share", [0.0, 0.3, 0.5, 0.68, 1.0])
def test_a_quantile_is_numpys_nearest_and_skips_gaps(share):
    rng = np.random.default_rng(0)
    table = np.where(rng.random((23, 6)) < 0.2, np.nan, rng.normal(size=(23, 6)))
    table[:, 0] = rng.normal(size=23)
    expected = np.nanquantile(table, share, axis=0, method="nearest").tolist()
    assert quantile(table, share).tolist() == expected
    assert [float(quantile(column, share)) for column in table.T] == expected
    assert quantile(table, [0.1, share])[1].tolist() == expected


def test_a_column_of_gaps_has_no_quantile():
    assert np.isnan(quantile(np.full((3, 2), np.nan), 0.5)).all()


def test_outliers_move_neither_the_level_nor_the_noise():
    values = np.random.default_rng(0).normal(10, 2, 4000)
    values[:40] = 1e6
    assert interquartile_mean(values) == pytest.approx(10, abs=0.1)
    assert robust_std(values - 10) == pytest.approx(2, rel=0.05)
    assert interquartile_mean(np.full(7, 0.1)) == 0.1


@pytest.mark.parametrize(
    ("before", "after", "better", "expected"),
    [
        (2, 3, "lower", 1.5),
        (3, 2, "higher", 1.5),
        (2, 3, None, 1.5),
        (0, 0, "lower", 1),
        (0, 3, "lower", None),
        (-1, -2, "lower", None),
        (1e-300, 1e300, "lower", None),
    ],
)
def test_a_ratio_above_one_is_worse(before, after, better, expected):
    assert ratio(before, after, better) == expected
