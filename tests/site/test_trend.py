import re
from itertools import accumulate

from site_gen.analysis.detect.changes import find_changes
from site_gen.series.build import build_timelines
from site_gen.settings import Settings
from site_gen.site.cards import deal_cards
from tests.support.histories import entry


def trend_of(values):
    entries = [entry(number, {"a": value}) for number, value in enumerate(values)]
    [timeline] = build_timelines(entries, Settings())
    [deck] = deal_cards([find_changes(timeline, Settings())])
    return next(deck.cards).trend()


def heights(trend):
    return list(accumulate(map(int, re.findall(r"-?\d+", trend.line)[1::2])))


def test_an_outlier_reaches_the_edge_without_flattening_a_step():
    values = [1 + n % 3 / 200 + (n >= 20) / 4 for n in range(40)]
    plain, spiked = heights(trend_of(values)), heights(trend_of([*values[:7], 100, *values[8:]]))
    assert spiked[7] < min(plain)
    assert spiked[:7] + spiked[8:] == plain[:7] + plain[8:]
    assert plain[0] - plain[-1] > 25


def test_a_quiet_series_looks_flat():
    drawn = heights(trend_of([1 + n % 3 / 1000 for n in range(30)]))
    assert max(drawn) - min(drawn) <= 1


def test_a_long_series_is_thinned_and_a_new_run_leaves_its_text_alone():
    values = [1 + n * 7 % 11 / 500 for n in range(301)]
    before, after = trend_of(values[:300]), trend_of(values)
    assert len(heights(after)) <= 96
    assert after.line.startswith(before.line)
