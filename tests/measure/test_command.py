import os
from pathlib import Path

import pytest

from benchtrail.git.repository import Repository
from benchtrail.measure.revision import Selection, choose_recipe
from site_gen.errors import BenchtrailError
from tests.support.repositories import Checkout


@pytest.fixture
def choose(tmp_path, monkeypatch):
    checkout = Checkout.create(tmp_path / "my project")
    checkout.commit(files={"src/kern.py": "", "run.py": ""})
    (tmp_path / "link").symlink_to(checkout.root)
    monkeypatch.chdir(checkout.root)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("WORKSPACE", str(checkout.root))

    def choose_with(line, flag="command"):
        line = line.replace("ROOT", str(checkout.root)) + " {results}"
        choose_recipe(Repository(checkout.root), Selection(**{"command": "{results}", flag: line}))

    return choose_with


@pytest.mark.parametrize("flag", ["command", "build"])
@pytest.mark.parametrize(
    "line",
    [
        "PYTHONPATH='ROOT/src' python run.py",
        'PYTHONPATH=/opt/lib:"ROOT" python run.py',
        "cd 'ROOT' && make",
        "nvcc -I'ROOT/src' a.cu",
        "python ~/link/run.py",
        "python ${WORKSPACE}/src/../run.py",
        "python -c \"sys.path.insert(0, 'ROOT/src')\"",
    ],
)
def test_todays_tracked_code_is_refused_by_any_absolute_path(choose, line, flag):
    with pytest.raises(BenchtrailError, match=f"--{flag} points at today's code"):
        choose(line, flag)


@pytest.mark.parametrize(
    "line",
    [
        "PYTHONPATH=$PWD/src python src/kern.py",
        "PYTHONPATH=${PWD}/src:$BENCHTRAIL_WORKTREE/src python run.py $BENCHTRAIL_CHECKOUT/run.py",
        "'ROOT/.venv/bin/python' -u run.py -E 'ROOT-data/src' 2>/dev/null",
    ],
)
def test_other_paths_are_accepted(choose, line, capsys):
    choose(line)
    assert not capsys.readouterr().err


@pytest.mark.parametrize("start", ["python -I", "python3.12 -B -E", "'python' -sE"])
def test_a_python_that_ignores_the_redirection_is_refused(choose, start):
    with pytest.raises(BenchtrailError, match="installed code at every commit"):
        choose(f"{start} run.py")


def test_todays_build_is_refused_but_not_an_environments_program_or_a_script(choose):
    programs = {"build/bench": b"\x7fELF\0", "env/bin/python": b"\x7fELF\0", "go.sh": b"#!/bin/sh"}
    for name, content in (programs | {"env/conda-meta/history": b""}).items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content)
        Path(name).chmod(0o755)
    with pytest.raises(BenchtrailError, match="runs today's build"):
        choose("'ROOT/build/bench' >")
    choose("'ROOT/env/bin/python' 'ROOT/go.sh' $BENCHTRAIL_CHECKOUT/build/bench")
    Path(".gitignore").write_text("go.sh")  # So a build has made it.
    with pytest.raises(BenchtrailError, match="runs today's build"):
        choose("'ROOT/go.sh'")


@pytest.mark.parametrize("variable", ["PATH", "LD_LIBRARY_PATH"])
def test_a_commits_build_is_found_before_todays_on_a_search_path(choose, monkeypatch, variable):
    repository = Repository(Path.cwd())
    monkeypatch.setenv(variable, str(Path.cwd() / "build"), prepend=os.pathsep)
    with choose_recipe(repository, Selection(command="{results}")).prepare(repository.head) as side:
        searched = side.place.environment()[variable]
        assert searched == f"{side.root / 'build'}{os.pathsep}{os.environ[variable]}"


def test_variables_and_arguments_that_name_the_checkout_name_the_commit_there(choose, monkeypatch):
    root = Path.cwd()
    (root / "weights.bin").touch()
    monkeypatch.setenv("KERNELS", f"{root.parent}/link/src:/opt/src:{root}/weights.bin")
    script = Selection(script=Path("run.py"), after_dashes=[f"--in={root}/src", str(root), "a/b"])
    with choose_recipe(Repository(root), script).prepare(Repository(root).head) as side:
        assert side.place.environment()["KERNELS"] == f"{side.root}/src:/opt/src:{root}/weights.bin"
        assert side.benchmarks.arguments == (f"--in={side.root}/src", str(side.root), "a/b")
