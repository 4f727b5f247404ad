"""Measuring a repository's commits through the real commands."""

import json
from contextlib import chdir
from pathlib import Path

from site_gen.history.load import OnDisk, load_history
from site_gen.series.runs import group_runs
from site_gen.settings import load_settings
from tests.support.histories import write_results
from tests.support.repositories import Checkout


class Project:
    """A checkout with one benchmark, and a history outside it that clones share."""

    def __init__(self, checkout, cli, folder):
        self.checkout, self.git, self.cli, self.folder = checkout, checkout.git, cli, folder
        self.data = folder / "history/data.js"
        self._count = 0

    def commit(self, message=None):
        self._count += 1
        return self.checkout.commit(message or f"Commit {self._count}")

    def results(self, value):
        path = write_results(self.folder / "results.json", {"gemm": value})
        return path, "--tool", "customSmallerIsBetter"

    def record(self, value=10, *flags):
        """Record HEAD, and give what was said."""
        return self.cli("record", *self.results(value), "--data", self.data, *flags).stderr

    def measured(self, count=1, value=10):
        """Make commits, record each, and give their ids."""
        commits = []
        for _ in range(count):
            commits.append(self.commit())
            self.record(value)
        return commits

    def publish(self, value=10, *flags, status=0):
        return self.cli("publish", *self.results(value), "--no-site", *flags, status=status).stderr

    def gate(self, value, *flags, status):
        """The JSON report of a gate on HEAD's results."""
        words = *self.results(value), "--data", self.data, "--fail-on", "regression", *flags
        return json.loads(self.cli("compare", *words, "--format", "json", status=status).stdout)

    def runs(self):
        (runs,) = group_runs(load_history(OnDisk(self.data)).entries, load_settings()).values()
        return runs

    def trend(self):
        return [run.commit.id for run in self.runs() if run.main_line]

    def clone(self, *options, source=None):
        """A context in which a new clone is the current folder."""
        self._count += 1
        root = self.folder / f"clone-{self._count}"
        self.git("clone", "-q", *options, (source or self.checkout).root.as_uri(), root)
        return chdir(root)


def here():
    return Checkout(Path.cwd())
