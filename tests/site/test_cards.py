"""What the cards and the news say, before any of it is drawn."""

from site_gen.analysis.detect.changes import find_changes
from site_gen.model import Details, Measurement, Quantity, Work
from site_gen.series.build import build_timelines
from site_gen.settings import Settings
from site_gen.site.cards import deal_cards
from site_gen.site.news import gather_news, still_standing
from tests.support.histories import entry


def deck_of(*runs):
    entries = [entry(number, values) for number, values in enumerate(runs)]
    [timeline] = build_timelines(entries, Settings())
    [deck] = deal_cards([find_changes(timeline, Settings())])
    return deck


def test_lately_leaves_out_the_members_whose_change_was_undone():
    def values(n):
        return {"f[1]": 1 + 2 * (10 <= n < 20), "f[2]": 1 + (n >= 10)}

    worst, _undoing = still_standing(gather_news([deck_of(*map(values, range(30)))]), 0)
    assert [(story.subject, story.effect) for story in worst.stories] == [("f[2]", "2.0× slower")]


def test_a_card_names_the_change_that_it_draws_and_counts_as_both_kinds():
    def measured(n):
        details = Details(metrics={"memory": Quantity(1 + (n >= 10), "MB")})
        return [Measurement("a", 2 - (n >= 10), "ms", details=details)]

    [card] = deck_of(*map(measured, range(20))).cards
    assert (card.last_change.main, card.last_change.kind) == (True, "improvement")
    assert card.statuses == ["regressed", "improved"]


def test_a_family_shows_the_rate_that_limits_its_largest_member():
    def measured(name, flops, moved):
        work = Work(flops=flops, bytes=moved, peak_flops=1e14, peak_bandwidth=1e12)
        return Measurement(name, 1, "ms", details=Details(work=work))

    gemm = [measured("gemm[small]", 1e6, 1e6), measured("gemm[large]", 5e10, 1e7)]
    deck = deck_of([*gemm, measured("axpy", 1e8, 8e8), Measurement("plain", 1, "ms")])
    assert [card.throughput for card in deck.cards] == [
        "1 GFLOP/s",
        "50 TFLOP/s",
        "800 GB/s",
        "",
    ]


def test_a_file_or_package_becomes_a_heading_unless_it_tells_two_names_apart():
    names = ["a.py::test_x", "a.py::test_y", "b.py::test_x", "BenchmarkGet (example.org/cache)"]
    deck = deck_of(dict.fromkeys(names, 1))
    assert [section.home for section in deck.sections] == ["a.py", "b.py", "example.org/cache"]
    assert [card.short for card in deck.cards] == [names[0], "test_y", names[2], "BenchmarkGet"]
