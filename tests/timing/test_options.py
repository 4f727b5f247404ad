import numpy as np
import pytest

from benchtrail.plugin.options import Options


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"warm": True}, "no option 'warm'; use method, cache"),
        ({"setup": np.zeros(2)}, "setup must be a function"),
        ({"max_rounds": 1e3}, "max_rounds is 1000.0, but must be an integer"),
        ({"max_warmup": -1}, "max_warmup is -1"),
    ],
)
def test_a_wrong_option_is_named(changes, complaint):
    with pytest.raises((TypeError, ValueError), match=complaint):
        Options().changed(**changes)


def test_min_rounds_lifts_the_bound_unless_that_is_given_with_it_or_later():
    many = Options().changed(min_rounds=2000)
    assert many.max_rounds == 2000
    assert many.changed(max_rounds=3).max_rounds == 3
    assert Options().changed(min_rounds=2000, max_rounds=3).max_rounds == 3
