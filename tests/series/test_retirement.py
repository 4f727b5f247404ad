import pytest
from msgspec.structs import replace

from site_gen.series.build import build_timelines
from site_gen.settings import Settings
from tests.support.histories import entry


def runs_of(names, numbers, **fields):
    return [replace(entry(number, dict.fromkeys(names, 1)), **fields) for number in numbers]


def retired_after(*entries):
    (timeline,) = build_timelines([*runs_of("abcdef", range(3)), *entries], Settings())
    return "".join(benchmark.name for benchmark in timeline.benchmarks if benchmark.retired)


@pytest.mark.parametrize(
    ("names", "runs", "retired"),
    [("abcde", 4, ""), ("abcde", 5, "f"), ("ab", 29, ""), ("ab", 30, "cdef"), ("ax", 5, "bcdef")],
)
def test_a_run_that_does_not_say_is_partial_if_it_is_small_and_has_nothing_new(
    names, runs, retired
):
    assert retired_after(*runs_of(names, range(3, 3 + runs))) == retired


def test_runs_that_say_they_are_partial_retire_nothing():
    assert retired_after(*runs_of("abcde", range(3, 50), partial=True)) == ""


def test_all_the_shards_of_a_commit_make_a_full_run():
    shards = [runs_of(names, range(3, 8), partial=True) for names in ("abc", "dex")]
    assert retired_after(*shards[0], *shards[1]) == "f"


def test_a_benchmark_that_keeps_failing_is_not_retired():
    assert retired_after(*runs_of("abcde", range(3, 9), failed={"f": "out of memory"})) == ""
