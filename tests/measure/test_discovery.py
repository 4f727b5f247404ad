import os
from pathlib import Path

import pytest

from benchtrail.measure.discovery import choose_benchmarks, split_arguments
from site_gen.errors import BenchtrailError


@pytest.mark.parametrize(
    ("line", "paths"),
    [
        ("-k gemm", []),
        ("-k bench", []),
        ("--size 100 --ignore bench", []),
        ("-x bench", ["bench"]),
        ("-x gone.py::test_a[1] -k a", ["gone.py::test_a[1]"]),
        ("--size=100 mistyped", ["mistyped"]),
    ],
)
def test_paths_are_told_from_options_values(line, paths):
    Path("bench").mkdir()
    assert split_arguments(line.split()) == ([w for w in line.split() if w not in paths], paths)


def test_paths_given_beat_the_settings_which_beat_the_bench_folder(project):
    project.start(files={"a/test_a.py": "", "b/test_b.py": ""})

    def chosen(words, configured, **more):
        return choose_benchmarks(words, configured, project.root, **more).description

    assert chosen(["a"], ["b"]) == f"a{os.sep}"
    assert chosen(["-k", "a"], ["b"]) == f"b{os.sep} (from the settings)"
    assert chosen([], []) == f"bench{os.sep}"
    assert chosen([], ["b"], bundled=True) == "the bundled suites"


def test_a_bench_folder_without_pytest_benchmarks_is_passed_over(project):
    project.commit(files={"bench/plot.py": "print('benchmark')", "bench/gemm.cu": ""})
    assert choose_benchmarks([], [], project.root).description == "the bundled suites"


def test_a_mistyped_path_never_falls_back_to_the_bundled_suites():
    with pytest.raises(BenchtrailError, match="bnech: there is no such file"):
        choose_benchmarks(["bnech"], [], None)
