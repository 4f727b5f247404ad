import pytest

from tests.support.kernel_project import project, scripted
from tests.support.projects import Project

__all__ = ["project", "scripted"]


@pytest.fixture
def life(checkout, cli, tmp_path):
    return Project(checkout, cli, tmp_path)
