"""The workflows, and their copies in the docs."""

import re
import shlex
import shutil
import subprocess

import pytest
import yaml
from typer.main import get_command

from benchtrail import cli
from tests.support.action_runner import ACTION, ROOT

GUIDE = (ROOT / "docs/ci.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", GUIDE, re.DOTALL))
WORKFLOWS = [path for path in RECIPES if path.startswith(".github/")]


def test_this_repository_runs_the_documented_workflows():
    def but_for_installing(text):
        return re.sub(r"pip install .*", "", text)

    assert len(WORKFLOWS) == 4
    for path in WORKFLOWS:
        own = (ROOT / path).read_text(encoding="utf-8")
        assert but_for_installing(RECIPES[path]) == but_for_installing(own)


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_the_documented_workflows_pass_actionlint(tmp_path):
    files = [tmp_path / path.rpartition("/")[2] for path in WORKFLOWS]
    for file, path in zip(files, WORKFLOWS, strict=True):
        file.write_text(RECIPES[path], encoding="utf-8")
    subprocess.run(
        ["actionlint", "-config-file", ROOT / ".github/actionlint.yaml", *files], check=True
    )


@pytest.mark.parametrize("path", RECIPES)
def test_each_recipe_is_yaml_whose_commands_parse(path):
    assert yaml.safe_load(RECIPES[path])
    commands = re.findall(r"(?:run:|-) benchtrail (.*)", re.sub(r"\$\{\{.*?}}", "1", RECIPES[path]))
    assert commands
    for name, *arguments in map(shlex.split, commands):
        parsed = get_command(cli._app([name])).commands[name].make_context(name, arguments)
        assert not parsed.params.get("pytest_arguments")


def test_every_input_and_output_is_documented():
    guide = (ROOT / "docs/migrating.md").read_text(encoding="utf-8")
    assert len(ACTION["inputs"]) == 22
    assert not [
        name for name in (*ACTION["inputs"], *ACTION["outputs"]) if f"`{name}`" not in guide
    ]
