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
