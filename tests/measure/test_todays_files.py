import pytest

from benchtrail.git.repository import Repository
from benchtrail.git.worktree import check_out
from benchtrail.measure.todays_files import TodaysFiles

NAMES = ["pkg/code.py", "pkg/test_speed.py", "pkg/tests/inputs.py", "conftest.py", "pytest.ini"]


@pytest.fixture
def at_commit(checkout, tmp_path):
    """Completes a worktree of the commit, and gives its files' texts."""

    def complete(commit, *, throughout=False):
        repository, worktree = Repository(checkout.root), tmp_path / "worktree"
        check_out(repository, commit, worktree)
        todays = TodaysFiles(repository, [checkout.root / "pkg"], worktree)
        todays.replace_all() if throughout else todays.fill_in(commit)
        todays.copy_pytest_settings()
        files = (f for f in worktree.rglob("*") if f.is_file() and ".git" not in f.parts)
        return {file.relative_to(worktree).as_posix(): file.read_text() for file in files}

    return complete


def test_a_commit_that_has_the_benchmarks_gets_nothing_of_todays(checkout, at_commit):
    old = checkout.commit(files=dict.fromkeys(NAMES, "old"))
    checkout.commit(files=dict.fromkeys([*NAMES, "pkg/tests/tuned.py", "pkg/conftest.py"], "new"))
    assert at_commit(old) == dict.fromkeys(NAMES, "old")


def test_a_new_benchmark_brings_only_the_helpers_that_are_lacking(checkout, at_commit):
    old = checkout.commit(files=dict.fromkeys(NAMES, "old"))
    added = ["pkg/test_more.py", "pkg/tests/more.py", "pkg/conftest.py"]
    checkout.commit(files=dict.fromkeys([*NAMES, *added, "pkg/new_code.py"], "new"))
    assert at_commit(old) == dict.fromkeys(NAMES, "old") | dict.fromkeys(added, "new")


def test_on_request_all_but_the_code_under_test_is_todays(checkout, at_commit):
    old = checkout.commit(files=dict.fromkeys([*NAMES, "pkg/test_gone.py"], "old"))
    checkout.git("rm", "-q", "pkg/test_gone.py")
    checkout.commit(files=dict.fromkeys(NAMES, "new"))
    assert at_commit(old, throughout=True) == dict.fromkeys(NAMES, "new") | {"pkg/code.py": "old"}
