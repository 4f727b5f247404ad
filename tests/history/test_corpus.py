"""Every real history opens, exports, builds and takes a further run."""

import csv
import gzip
import json
import math
import os
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

from site_gen.history.append import append_entries
from site_gen.history.document import parse_document
from site_gen.history.load import OnDisk, load_history
from site_gen.series.export import rows
from site_gen.settings import Settings
from site_gen.site.build import build_site
from tests.support.histories import PREFIX, entry, read_as_the_action_does


def manifest():
    if not os.environ.get("BENCHTRAIL_CORPUS"):
        return [{"file": "none"}]
    path = Path(os.environ["BENCHTRAIL_CORPUS"], "histories", "MANIFEST.tsv")
    return list(csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t"))


def numbers_in(document):
    for suite, entries in document["entries"].items():
        for stored in entries:
            for bench in stored["benches"]:
                with suppress(KeyError, TypeError, ValueError):
                    if math.isfinite(value := float(bench["value"])):
                        yield suite, stored["commit"]["id"], value


@pytest.mark.parametrize("facts", manifest(), ids=lambda facts: facts["file"])
def test_a_real_history_is_read_whole_and_continued(corpus, tmp_path, facts):
    original = gzip.decompress((corpus / "histories" / facts["file"]).read_bytes())
    document = json.loads(original[len(PREFIX) :])
    path = tmp_path / "data.js"
    path.write_bytes(original)

    entries = load_history(OnDisk(path)).entries
    points = [(stored.suite, each.name) for stored in entries for each in stored.measurements]
    counts = len({stored.suite for stored in entries}), len(entries), len(set(points)), len(points)
    assert counts == tuple(int(facts[key]) for key in ("suites", "runs", "series", "points"))
    exported = Counter((row.suite, row.commit, row.value) for row in rows(entries, Settings()))
    assert exported == Counter(numbers_in(document))

    last = entries[-1]
    again = [each for each in last.measurements if each.value is not None]
    append_entries(path, [entry(10**5, again, suite=last.suite, tool=last.tool)])
    before, after = (parse_document(data, "").suites for data in (original, path.read_bytes()))
    after[last.suite].pop()
    assert after == before
    assert read_as_the_action_does(path).keys() >= document.keys()
    assert build_site(load_history(OnDisk(path)), Settings(), tmp_path).page.is_file()
