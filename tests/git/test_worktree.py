from benchtrail.git.repository import Repository
from benchtrail.git.worktree import untracked_among
from tests.support.repositories import Checkout


def test_an_untracked_file_in_a_submodule_counts_unless_that_ignores_it(tmp_path):
    library, project = (Checkout.create(tmp_path / name) for name in ("library", "project"))
    library.commit(files={"plain.py": "", ".gitignore": "built.py"})
    project.git("-c", "protocol.file.allow=always", "submodule", "add", library.root, "lib")
    project.commit()
    files = [project.root / "lib" / name for name in ("tuned.py", "plain.py", "built.py")]
    for file in files:
        file.touch()
    assert untracked_among(Repository(project.root), files) == files[:1]
