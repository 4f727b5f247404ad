"""A bare repository with a pages branch, and the payloads that GitHub sends about one."""

import json
import os
import tempfile
from pathlib import Path

from tests.support.github_api import REPOSITORY
from tests.support.histories import PREFIX, write_history
from tests.support.repositories import Checkout

DATA = "dev/bench/data.js"


class Remote(Checkout):
    def tip(self, branch="gh-pages"):
        return self.git("for-each-ref", "--format=%(objectname)", f"refs/heads/{branch}")

    def files(self, branch="gh-pages"):
        return self.git("ls-tree", "-r", "-z", "--name-only", branch).strip("\0").split("\0")

    def entries(self, suite="Benchmark", where=f"gh-pages:{DATA}"):
        return json.loads(self.git("show", where).removeprefix(PREFIX))["entries"][suite]

    def values(self, *arguments):
        return [entry["benches"][0]["value"] for entry in self.entries(*arguments)]

    def put(self, files=None, history=None, branch="gh-pages"):
        """Commit to a branch as somebody else would. A `Path` among the files is a link."""
        other = Checkout(Path(tempfile.mkdtemp(dir=self.root.parent)))
        other.git("init", "-q", "-b", branch)
        if self.tip(branch):
            other.git("pull", "-q", self.root, branch)
        if history is not None:
            write_history(other.root / DATA, history)
        for name, content in (files or {}).items():
            path = other.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.symlink_to(content) if isinstance(content, Path) else path.write_bytes(content)
        other.git("add", "--all", "--force")
        other.commit("Somebody else's commit")
        other.git("push", "-q", self.root, branch)

    def hook(self, name, script):
        path = self.root / "hooks" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
        path.chmod(0o755)
        return path

    def git_that_first(self, script):
        """A PATH on which git runs a line of shell before its work."""
        shim = self.hook("git", f'{script}\nPATH="{os.environ["PATH"]}" exec git "$@"')
        return f"{shim.parent}:{os.environ['PATH']}"


def head_commit(sha):
    ada = {"name": "Ada Test", "email": "ada@example.org", "username": "ada"}
    when = "2024-05-01T12:00:00+02:00"
    return {"id": sha, "message": "Pushed", "timestamp": when, "author": ada, "committer": ada}


def pull_request(head, base, number=7, origin=REPOSITORY, branch="faster"):
    return {
        "number": number,
        "title": "Make it faster",
        "user": {"login": "grace"},
        "merged": False,
        "head": {"sha": head, "ref": branch, "repo": {"full_name": origin}},
        "base": {"sha": base, "ref": "main", "repo": {"full_name": REPOSITORY}},
    }
