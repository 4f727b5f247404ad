from pathlib import Path

import pytest

from site_gen.history.append import append_entries
from tests.support.histories import entry, imported, sha, write_history

DATA = Path("gh-pages-data/data.js")


def test_all_is_well_with_runs_off_the_trend_and_each_is_explained(life, cli):
    kept, dropped = life.measured(2)[1], life.measured()[0]
    life.git("reset", "-q", "--hard", kept)
    life.measured()
    life.git("switch", "-qc", "topic")
    (topic,) = life.measured()
    report = cli("check", "--data", life.data).stdout
    for line in (
        "is whole: 5 entries",
        "3 of 5 runs on the trend",
        f"1 off it, force-pushed off main: {dropped[:7]}",
        f"1 off it, branch topic: {topic[:7]}",
        f"Benchmark: just now, at {topic[:7]}",
        "Timing on this machine",
    ):
        assert line in report
    assert report.endswith("All is well.\n") and report.count("\n") < 24


@pytest.mark.parametrize(
    ("setting", "complaint"),
    [
        ('paths = ["gone"]', "gone, which does not exist"),
        ('main-branch = "mian"', "'mian' in the settings, but no run"),
        ('ignore = ["0123456"]', "0123456, which is no stored"),
        ('imported-machine = {Other = "H100"}', "suite 'Other'"),
        ('aliases = {gmem = "gemm"}', "'gmem', which no stored"),
        ('benchmarks = [{match = "spmv*"}]', "fits no benchmark"),
        ('benchmarks = [{metric = "memory"}]', "fits no metric 'memory'"),
        ('benchmarks = [{baseline = "provider=torch"}]', "finds no baseline"),
        (f'acknowledged = [{{commit = "{sha(2)}"}}]', "fits no change"),
        ("colour = 1", "unknown field `colour`"),
    ],
)
def test_a_setting_that_matches_nothing_is_a_problem(cli, setting, complaint):
    append_entries(DATA, [entry(n, {"gemm": 1}, branch="main") for n in (1, 2)])
    Path("benchtrail.toml").write_text(setting)
    assert complaint in cli("check", status=2).stdout


def test_settings_that_match_are_none_and_a_silent_machine_shows_its_age(cli):
    write_history(DATA, [imported(n, {"old[8]": 1}) for n in (1, 2)])
    Path("benchtrail.toml").write_text(
        f'ignore = ["{sha(1)}"]\nimported-machine = {{Benchmark = "V100"}}\n'
        'aliases = {old = "gemm"}\nbenchmarks = [{match = "gemm", metric = "time"}]'
    )
    report = cli("check").stdout
    assert "Each matches something" in report and "days ago" in report.partition("on V100:")[2]


def test_a_damaged_archive_is_a_problem_and_the_timing_is_still_told(cli, monkeypatch):
    monkeypatch.setattr("site_gen.history.archive.ROLL_OVER_PAST", 3000)
    monkeypatch.setattr("site_gen.history.archive.KEEP", 1500)
    (name,) = append_entries(DATA, [entry(n, {"a": 1}) for n in range(9)]).archive_files
    assert "with 1 archive file" in cli("check").stdout
    (DATA.parent / name).unlink()
    report = cli("check", status=2).stdout
    assert f"{name}: this archive file" in report and "Timing on this machine" in report


def test_many_branches_hide_no_other_reason_and_a_value_that_is_no_number_is_told(cli):
    entries = [entry(1, {"gemm": 77}, branch="main"), entry(2, {"gemm": 1}, pull_request=7)]
    append_entries(DATA, [*entries, *(entry(n, {"gemm": 1}, branch=f"b{n}") for n in range(3, 20))])
    DATA.write_text(DATA.read_text().replace('"value": 77', '"value": "fast"'))
    report = cli("check").stdout
    assert "1 off it, pull requests" in report and "1 measurement with no name or no" in report
    assert report.count("\n") < 24


def test_the_pages_branch_is_checked_where_there_is_no_local_history(life, remote, cli):
    assert "there is no history" in cli("check", status=2).stdout
    life.publish()
    assert "origin/gh-pages:dev/bench/data.js is whole" in cli("check").stdout
    remote.git("update-ref", "-d", "refs/heads/gh-pages")
    assert "has lost the history" in cli("check", status=2).stdout
