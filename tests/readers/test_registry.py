import pytest

from site_gen.readers import TOOL_NAMES, read_results
from tests.support.histories import write_results


def test_every_tool_has_a_sample(samples):
    assert {path.name.partition(".")[0] for path in samples.iterdir()} == set(TOOL_NAMES)


def test_auto_finds_what_the_named_tool_finds(sample, read):
    content = sample.read_bytes()
    assert read(content) == read(content, sample.name.partition(".")[0].upper())
    assert read(content).tool == sample.name.partition(".")[0]


def test_another_tools_reader_refuses_the_file(sample, refusal):
    own = sample.name.partition(".")[0]
    for tool in set(TOOL_NAMES) - {"table", "triton"}:  # Those two take any table.
        if tool[:6] != own[:6] and {tool, own} != {"rocblas", "hipblaslt"}:
            assert "results:" in refusal(sample.read_bytes(), tool)


@pytest.mark.parametrize("unit", ["points", "%", ""])
def test_custom_results_need_a_direction_that_their_unit_lacks(tmp_path, refusal, unit):
    content = write_results(tmp_path / "custom.json", {"a": 1}, unit).read_bytes()
    assert "customSmallerIsBetter or customBiggerIsBetter" in refusal(content)


def test_a_log_of_two_tools_names_both(samples, refusal):
    log = (samples / "cargo.txt").read_bytes() + (samples / "go.txt").read_bytes()
    assert "could be results of cargo or go" in refusal(log)


def test_json_in_a_log_does_not_hide_the_text_results(read):
    assert read('{"value": 1}\n{"unit": broken\nBenchmarkX-8 10 5 ns/op\n').tool == "go"


def test_an_unknown_tool_is_refused_with_the_known_ones(refusal):
    assert "benchmarkdotnet" in refusal("[]", "gtest")


def test_each_file_may_be_of_another_tool(samples):
    read = read_results([samples / "go.txt", samples / "jmh.json"])
    assert [results.tool for results in read] == ["go", "jmh"]
