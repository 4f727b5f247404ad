"""The benchmarks behind the manual's figures keep running, and can tell right from wrong."""

import json

import numpy as np

from perf.accuracy.__main__ import main
from perf.accuracy.planted import Step, Suite
from perf.accuracy.scores import score_changes
from perf.scale.growth import Shape, write_workload
from site_gen.history.load import OnDisk, load_history
from tests.support.histories import imported, write_history
from tests.support.planted import noisy


def test_a_step_counts_only_near_its_run_and_in_its_direction():
    costs = np.log(noisy([1, 2], 20))[:, None]

    def score(run, size):
        counts = score_changes(Suite(costs, [Step("op0[0]", run, size)]))
        return counts["reported"], counts["found"], counts["exact"]

    assert [score(20, 1), score(22, 1)] == [(1, 1, 1), (1, 1, 0)]
    assert score(23, 1) == score(20, -1) == (1, 0, 0)


def test_a_historys_own_step_is_no_part_of_its_noise(tmp_path, capsys):
    columns = {f"k{n}": noisy([1, 3], 25, noise=0.002, seed=n).tolist() for n in range(10)}
    runs = [imported(run, {name: own[run] for name, own in columns.items()}) for run in range(50)]
    main([str(write_history(tmp_path / "data.js", runs)), "--suites", "3"])
    report = capsys.readouterr().out
    assert "| F1 | 1.00 | 1.00 |" in report
    assert "Of 10 established findings, later runs moved or withdrew 0." in report


def test_a_generated_history_has_the_shape_asked_for(tmp_path):
    write_workload(tmp_path, Shape(benchmarks=2, runs=3, machines=2, suites=2, metrics=4))
    assert len(load_history(OnDisk(tmp_path / "history/data.js")).entries) == 12
    rows = json.loads((tmp_path / "results.json").read_text())
    assert [len(row["metrics"]) for row in rows] == [4, 4]
