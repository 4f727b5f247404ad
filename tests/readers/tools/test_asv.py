import json
from pathlib import Path

import pytest

from site_gen.errors import BenchtrailError
from site_gen.history.codec import make_entry
from site_gen.model import Commit, Provenance
from site_gen.readers import read_results
from tests.support.histories import START, sha

FOLDER = Path("results")


def write_result(number, results, machine="rig", environment="py3.12"):
    """A version 1 result of the numbered commit, filed as asv files it."""
    folder = FOLDER / machine
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "machine.json").write_text(json.dumps({"machine": machine, "version": 1}))
    report = {
        "commit_hash": sha(number),
        "date": (START + number) * 1000,
        "params": {"machine": machine},
        "results": results,
        "version": 1,
    }
    path = folder / f"{sha(number)[:8]}-{environment}.json"
    path.write_text(json.dumps(report))
    return path


def test_a_grid_of_parameters_gives_a_benchmark_each(samples):
    (results,) = read_results([samples / "asv.json"])
    assert [(m.name, m.value, m.unit) for m in results.measurements] == [
        ("suite.time_sort(10, 'list')", 0.5, "s"),
        ("suite.time_sort(100, 'array')", 2, "s"),
        ("suite.peakmem_sort", 4096, "bytes"),
        ("suite.track_hits", 3, ""),
    ]
    assert [m.details.spread for m in results.measurements[:2]] == [0.1, 1]
    assert len(results.gaps) == 3


def test_the_path_of_an_interpreter_is_not_kept(samples, read):
    text = (samples / "asv.json").read_text(encoding="utf-8")
    assert read(text).environment == {"cpu": "Ryzen 9", "python": "3.12", "numpy": "2.1"}
    report = json.loads(text.replace('"3.12"', '"/home/ada/bin/python"'))
    report["env_name"] = "existing-py_home_ada_bin_python"
    results = read(json.dumps(report))
    assert "ada" not in repr((results.environment, results.measurements))


def test_a_folder_or_a_glob_brings_commits_in_order_with_their_machines():
    for number in range(6):
        write_result(number, {"time_a": 1 + number}, machine=f"rig{number % 2}")
    (FOLDER / "benchmarks.json").write_text('{"version": 2}')
    read = read_results([FOLDER])
    assert [(r.origin.commit, r.origin.committed, r.machine) for r in read] == [
        (sha(number), START + number, f"rig{number % 2}") for number in range(6)
    ]
    assert read_results(list(FOLDER.rglob("*.json")), "asv") == read


def test_units_and_parameter_names_come_from_benchmarks_json():
    path = write_result(1, {"track_rate": {"result": [5], "params": [["<f at 0x7f01>"]]}})
    described = {"track_rate": {"unit": "GB/s", "param_names": ["kernel"]}, "version": 2}
    (FOLDER / "benchmarks.json").write_text(json.dumps(described))
    (rate,) = read_results([path])[0].measurements
    assert (rate.name, rate.unit, rate.details.params) == (
        "track_rate(<f>)",
        "GB/s",
        {"kernel": "<f>"},
    )


def test_environments_of_one_commit_are_not_repeats():
    paths = [write_result(1, {"time_a": 1}, environment=name) for name in ("py3.11", "py3.12")]
    variants = [read_results([path])[0].measurements[0].details.variant for path in paths]
    assert variants == ["py3.11", "py3.12"]


def test_a_result_keeps_its_digest_while_the_folder_changes():
    path = write_result(1, {"track_rate": {"result": [5], "params": [["8"]]}})

    def digest():
        return make_entry(read_results([path])[0], Provenance(Commit(sha(1))), "s").digest

    before = digest()
    write_result(1, {"time_a": 1}, environment="py3.13")
    described = {"track_rate": {"unit": "GB/s", "param_names": ["n"]}, "version": 2}
    (FOLDER / "benchmarks.json").write_text(json.dumps(described))
    assert digest() == before
    write_result(1, {"track_rate": {"result": [6], "params": [["8"]]}})
    assert digest() != before


def test_a_tracked_value_that_is_no_number_costs_no_other():
    values = {"track_a": [True], "track_b": ["fast"], "S.TimeC": [2], "S.PeakMemD": [3]}
    (results,) = read_results([write_result(1, values)])
    assert [(m.value, m.unit) for m in results.measurements] == [(1, ""), (2, "s"), (3, "bytes")]
    assert results.gaps == ("track_b",)


def test_a_commit_that_failed_to_build_does_not_sink_the_others():
    failed = write_result(1, {"time_a": None})
    write_result(2, {"time_a": 1})
    write_result(3, {})
    assert [results.gaps for results in read_results([FOLDER])] == [("time_a",), ()]
    with pytest.raises(BenchtrailError, match="no usable value"):
        read_results([failed])


def test_another_tools_benchmarks_json_is_read(samples, read):
    assert read((samples / "pyperf.json").read_bytes(), name="benchmarks.json").tool == "pyperf"


def test_a_folder_without_results_is_refused():
    write_result(1, {}).unlink()
    with pytest.raises(BenchtrailError, match="results: no results file"):
        read_results([FOLDER])
