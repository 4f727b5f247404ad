import json
import shlex
import sys
import venv

import pytest

from benchtrail.git.ancestry import Branches
from benchtrail.git.repository import Repository
from benchtrail.git.worktree import check_out
from benchtrail.measure.revision import TodaysFiles, choose_recipe
from site_gen.errors import BenchtrailError
from tests.support.repositories import Checkout

# What setuptools and scikit-build-core install for an editable project.
_FINDER = """
import importlib.util, sys
class Finder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        if name == "kern":
            return importlib.util.spec_from_file_location(name, {file!r})
sys.meta_path.insert(0, Finder)
"""


def cost_at(project, commit, python=sys.executable):
    line = f"{shlex.quote(str(python))} bench/measure.py {{results}}"
    recipe = choose_recipe(
        Repository(project.root), ["bench"], [], None, line, "customSmallerIsBetter"
    )
    with recipe.prepare(commit) as prepared:
        return prepared.measure().measurements[0].value


@pytest.mark.parametrize("install", ["path file", "finder", "copy"])
def test_the_commits_code_is_imported_however_the_project_is_installed(project, install):
    folder = "python/lib"
    project.package = f"{folder}/kern/__init__.py"
    absent, old = project.commit(), project.start(1)
    project.change(2)
    today = project.root / project.package
    venv.create(project.root / ".venv", symlinks=True)
    [installed] = project.root.glob(".venv/lib/*/site-packages")
    files = {
        "path file": {"kern.pth": str(project.root / folder)},
        "finder": {"kern.pth": "import finder", "finder.py": _FINDER.format(file=str(today))},
        "copy": {
            "kern/__init__.py": today.read_text(),
            "kern-1.dist-info/RECORD": "kern/__init__.py,,",
            "kern-1.dist-info/direct_url.json": json.dumps(
                {"dir_info": {}, "url": project.root.as_uri()}
            ),
        },
    }
    for name, text in files[install].items():
        (installed / name).parent.mkdir(exist_ok=True)
        (installed / name).write_text(text)

    python = project.root / ".venv/bin/python"
    assert cost_at(project, old, python) == 1
    with pytest.raises(BenchtrailError, match="the command exited"):
        cost_at(project, absent, python)


def test_code_beside_the_tests_stays_that_of_the_commit(checkout, tmp_path):
    names = ["pkg/code.py", "pkg/test_speed.py", "pkg/tests/inputs.py", "conftest.py"]
    old = checkout.commit(files=dict.fromkeys(names, "old"))
    checkout.commit(files=dict.fromkeys(names, "new"))
    repository, worktree = Repository(checkout.root), tmp_path / "worktree"
    check_out(repository, old, worktree)
    TodaysFiles(repository, [checkout.root / "pkg"]).copy_benchmarks(worktree)
    assert [(worktree / name).read_text() for name in names] == ["old", "new", "new", "new"]


@pytest.mark.parametrize("at_hand", [True, False])
def test_submodules_are_at_their_pinned_commits(project, tmp_path, monkeypatch, at_hand):
    for name, value in (("COUNT", "1"), ("KEY_0", "protocol.file.allow"), ("VALUE_0", "always")):
        monkeypatch.setenv(f"GIT_CONFIG_{name}", value)
    library = Checkout.create(tmp_path / "library")
    library.commit(files={"speed": "old"})
    project.git("submodule", "add", "../library", "third party/library")
    old = project.commit()
    library.commit(files={"speed": "new"})
    project.git("submodule", "update", "--remote")
    project.git("commit", "-qam", "Update the library")
    if not at_hand:
        project.git("submodule", "deinit", "--all")

    before = project.snapshot()
    check_out(Repository(project.root), old, tmp_path / "worktree")
    assert (tmp_path / "worktree/third party/library/speed").read_text() == "old"
    assert project.snapshot() == before


def test_a_build_can_ask_git_for_its_version_even_from_a_sparse_shallow_clone(checkout, tmp_path):
    checkout.commit()
    checkout.commit(files={"deep/file": "text"})
    checkout.git("tag", "-am", "Release", "v1")
    head = checkout.commit()
    checkout.git("clone", "-q", "--sparse", "--depth=2", checkout.root.as_uri(), tmp_path / "clone")
    check_out(Repository(tmp_path / "clone"), head, tmp_path / "worktree")
    assert Checkout(tmp_path / "worktree").git("describe", "--dirty") == f"v1-1-g{head[:7]}"
    assert (tmp_path / "worktree/deep/file").exists()


def test_commits_of_a_merged_and_deleted_branch_stay_off_the_main_line(checkout):
    start = checkout.commit()
    checkout.git("switch", "-qc", "idea")
    side = checkout.commit()
    checkout.git("switch", "-q", "main")
    checkout.git("merge", "-q", "--no-ff", "--no-edit", "idea")
    checkout.git("branch", "-d", "idea")
    branches = Branches(Repository(checkout.root), None)
    assert branches.of(start) == "main"
    assert branches.of(side) not in ("main", None)
