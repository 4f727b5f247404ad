import pytest

from benchtrail.workflows.record import announce
from site_gen.history.append import append_entries
from site_gen.settings import Settings
from tests.support.histories import entry, sha


@pytest.fixture
def last_warnings(tmp_path, capsys):
    def record(*entries):
        for each in entries:
            capsys.readouterr()
            announce([each], append_entries(tmp_path / "data.js", [each]), "here", Settings())
        return [line for line in capsys.readouterr().err.splitlines() if "warning" in line]

    return record


@pytest.mark.parametrize(
    ("names", "warned"),
    [
        ([f"gemm-{sha(n)[:8]}" for n in range(2)], True),
        (["gemm 2026-03-01", "gemm 2026-03-02"], True),
        (["build 17", "build 18", "build 19"], True),
        (["gemm[1048576]", "gemm[2097152]"], False),
        (["gemm[8]", "gemm[16]", "gemm[8]"], False),
        (["gemm", "scan", "sort"], False),
    ],
)
def test_names_that_change_in_every_run(last_warnings, names, warned):
    warnings = last_warnings(*(entry(n, {name: 1, "steady": 1}) for n, name in enumerate(names)))
    assert [names[-1] in warning for warning in warnings] == [True] * warned


@pytest.mark.parametrize(("machines", "warned"), [("abc", True), ("ab", False), ("abca", False)])
def test_machines_that_change_in_every_run(last_warnings, machines, warned):
    warnings = last_warnings(*(entry(n, {"k": 1}, machine=m) for n, m in enumerate(machines)))
    assert ["--machine" in warning for warning in warnings] == [True] * warned
