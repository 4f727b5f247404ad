import pytest

from site_gen.names import likely_renames, matches, split_name
from site_gen.plain_text import plain_line


@pytest.mark.parametrize(
    ("name", "family", "params"),
    [
        (
            "b/t.py::test_gemm[s-NT-4096]",
            "b/t.py::test_gemm",
            {"arg1": "s", "arg2": "NT", "arg3": 4096},
        ),
        ("mod.time_sum(10, 'a')", "mod.time_sum", {"arg1": 10, "arg2": "a"}),
        ("A.Hash(N: 1000) [net8]", "A.Hash", {"N": 1000, "variant": "net8"}),
        ("tol[1e-05-8]", "tol", {"arg1": 1e-5, "arg2": 8}),
        ("f[(2, 3)-v5e-128]", "f", {"arg1": "(2, 3)", "arg2": "v5e", "arg3": 128}),
        ("conv(3, k=5)/cuda", "conv", {"argument1": 3, "k": 5, "arg1": "cuda"}),
        (
            "dense(512, act=relu)(512 x 128)/CPU/2 thread(s)",
            "dense",
            {"argument1": 512, "act": "relu", "argument3": "512 x 128"}
            | {"arg1": "CPU", "arg2": "2 thread(s)"},
        ),
        ("Model-A 64/8 c=2 (tok/s)", "Model-A", {"arg1": "64/8", "c": 2, "arg3": "(tok/s)"}),
        ("decode (tok/s)", "decode (tok/s)", {}),
        ("Dilithium2 verify", "Dilithium2 verify", {}),
        ("copy Device=0 T=F64", "copy", {"Device": 0, "T": "F64"}),
        ("python a/b.py 10", "python a/b.py 10", {}),
        ("b/t.py::test_nop", "b/t.py::test_nop", {}),
        ("BM_copy/1024/threads:2", "BM_copy", {"arg1": 1024, "threads": 2}),
        ("BenchmarkX/n=8 (example.org/pkg)", "BenchmarkX (example.org/pkg)", {"n": 8}),
        ('a.B.run ( {"size":"10"} )', "a.B.run", {"size": 10}),
    ],
)
def test_a_name_gives_its_family_and_parameters(name, family, params):
    assert split_name(name) == (family, params)


def test_patterns_take_brackets_literally_and_may_leave_out_the_file():
    assert matches("test_gemm[s-*]", "bench/test_blas.py::test_gemm[s-NT-4096]")
    assert not matches("test_gemm[sd]", "test_gemms")


def test_renames_are_similar_names_and_not_other_sizes():
    vanished = ["a.py::test_matmul", "a.py::test_copy[1024]", "a.py::test_sort", "a.py::test_moved"]
    appeared = [
        "a.py::test_mat_mul",
        "a.py::test_copy[2048]",
        "a.py::test_parse",
        "b.py::test_moved",
    ]
    assert likely_renames(vanished, appeared) == {
        "a.py::test_matmul": "a.py::test_mat_mul",
        "a.py::test_moved": "b.py::test_moved",
    }


def test_a_name_cannot_drive_a_terminal_or_a_ci_log():
    assert (
        plain_line(" ::error::a\n::stop\x1b[2J ##[error]")
        == r" : :error::a\n::stop\x1b[2J # #[error]"
    )
    assert plain_line("a.py::test_a") == "a.py::test_a"


def test_a_go_name_that_gains_its_package_is_a_rename():
    old, new = "BenchmarkGet", "BenchmarkGet (example.org/app/v2/cache)"
    assert likely_renames([old], [new]) == {old: new}
