"""Results files, given as text or as JSON data, through the readers and the verdicts."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from site_gen.analysis.compare.judge import compare_entries
from site_gen.history.codec import make_entry
from site_gen.model import Commit, Provenance
from site_gen.readers import read_results
from site_gen.settings import Settings
from tests.support.histories import sha


def entries_of(number, *contents):
    """The entries of commit `number`, which has a file for each content."""
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"part{position}") for position in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        read = read_results(paths, all_may_fail=True)
    return [make_entry(each, Provenance(Commit(sha(number))), "Benchmark") for each in read]


def verdicts(old, new):
    """By benchmark, or by benchmark and metric for a further metric that changed."""
    return {
        row.benchmark if row.main else (row.benchmark, row.metric): row.verdict
        for row in compare_entries(new, old, Settings()).rows
        if row.main or row.verdict != "unchanged"
    }


def gate(old, new):
    return verdicts(entries_of(1, old), entries_of(2, new))
