"""Build a git history of `layers/` with six planted regressions, and judge each commit in turn.

    python examples/planted_regressions.py FOLDER

It needs an NVIDIA GPU, PyTorch and Triton. FOLDER becomes a repository with a dashboard.
"""

import argparse
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).with_name("layers")


@dataclass(frozen=True)
class Edit:
    """A commit that replaces one piece of `layers.py`."""

    subject: str
    old: str
    new: str

    def apply(self, project: Path) -> None:
        source = project / "layers.py"
        text = source.read_text(encoding="utf-8")
        if text.count(self.old) != 1:
            raise SystemExit(f"layers.py should hold {self.old!r} exactly once.")
        source.write_text(text.replace(self.old, self.new), encoding="utf-8")


REGRESSIONS = (
    Edit("Run softmax with fewer warps", "num_warps=16", "num_warps=2"),
    Edit(
        "Pass contiguous halves to SwiGLU",
        "gate, up = x.chunk(2, dim=1)",
        "gate, up = (half.contiguous() for half in x.chunk(2, dim=1))",
    ),
    Edit(
        "Log the activation's shape",
        "    return hidden * 0.5",
        '    log.debug("hidden: %s", hidden.shape)\n    return hidden * 0.5',
    ),
    Edit(
        "Sum the gradient norms in Python",
        "    return torch.linalg.vector_norm(torch.stack(norms))",
        "    return sum(norm.item() ** 2 for norm in norms) ** 0.5",
    ),
    Edit(
        "Autotune fewer tiles",
        '    triton.Config({"rows": 128, "columns": 128}, num_warps=8),\n',
        "",
    ),
    Edit(
        "Stop padding the vocabulary",
        "functional.pad(embeddings, (0, 0, 0, -self.words % 64))",
        "embeddings",
    ),
)


def benchtrail(project: Path, *arguments: str, expected: tuple[int, ...] = (0,)) -> int:
    command = [sys.executable, "-m", "benchtrail", *arguments]
    status = subprocess.run(command, cwd=project).returncode
    if status not in expected:
        raise SystemExit(f"benchtrail {arguments[0]} ended with status {status}.")
    return status


def commit_and_judge(project: Path, subject: str) -> int:
    """Do what CI would for one commit, and return the gate's exit status."""
    print(f"\n=== {subject}", flush=True)
    git = ["git", "-c", "user.name=Example", "-c", "user.email=example@example.invalid"]
    subprocess.run([*git, "add", "--all"], cwd=project, check=True)
    subprocess.run([*git, "commit", "--quiet", "--message", subject], cwd=project, check=True)
    benchtrail(project, "run", "--results", "results.json", "--quiet")
    gate = "compare", "results.json", "--fail-on", "regression"
    status = benchtrail(project, *gate, expected=(0, 1))
    benchtrail(project, "record", "results.json")
    return status


def edit_docs(project: Path, line: str) -> None:
    with (project / "NEWS.md").open("a", encoding="utf-8") as news:
        news.write(f"- {line}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the repository is made; must not exist")
    project = parser.parse_args().folder
    if project.exists():
        parser.error(f"{project} exists already. Name a new folder.")
    shutil.copytree(PROJECT, project)
    subprocess.run(["git", "init", "--quiet", "--initial-branch=main"], cwd=project, check=True)

    wrong = commit_and_judge(project, "Add the layers") != 0
    for number, edit in enumerate(REGRESSIONS, 1):
        edit_docs(project, f"Release 0.{number}")
        wrong |= commit_and_judge(project, f"Announce release 0.{number}") != 0
        edit.apply(project)
        wrong |= commit_and_judge(project, edit.subject) != 1

    benchtrail(project, "changes")
    benchtrail(project, "build")
    if wrong:
        raise SystemExit("The gate did not fail at exactly the six planted commits.")


if __name__ == "__main__":
    main()
