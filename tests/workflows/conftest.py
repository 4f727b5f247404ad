import pytest

from tests.support.projects import Project


@pytest.fixture
def life(checkout, cli, tmp_path):
    return Project(checkout, cli, tmp_path)
