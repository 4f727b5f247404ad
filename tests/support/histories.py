"""Small histories and results for tests."""

import hashlib
import json

from site_gen.history.append import append_entries
from site_gen.history.codec import make_entry
from site_gen.model import Ancestry, Commit, Measurement, Provenance, Results, Tag

PREFIX = "window.BENCHMARK_DATA = "
START = 1_700_000_000


def sha(number):
    return hashlib.sha1(str(number).encode()).hexdigest()


def entry(number, values, *, suite="Benchmark", machine=None, unit="ms", **more):
    """An entry of ours for the numbered commit. `values` maps names to numbers, or is a list of
    measurements; `more` takes `tool`, `environment`, `parents`, `committed` and provenance."""
    if isinstance(values, dict):
        values = [Measurement(name, value, unit) for name, value in values.items()]
    results = Results(
        "test",
        more.pop("tool", "customSmallerIsBetter"),
        tuple(values),
        environment=more.pop("environment", {}),
    )
    commit = Commit(
        sha(number),
        f"Commit {number}",
        url=f"https://example.org/project/commit/{sha(number)}",
        parents=tuple(map(sha, more.pop("parents", [number - 1]))),
        committed=more.pop("committed", START + 3600 * number),
    )
    return make_entry(results, Provenance(commit, **more), suite, machine)


def imported(number, values, *, unit="ms", tool="customSmallerIsBetter", **commit):
    """An entry as github-action-benchmark stores it. `values` may also be a list of benches."""
    if isinstance(values, dict):
        values = benches(values, unit)
    person = {"name": "Ada Test", "username": "ada"}
    return {
        "commit": {
            "author": person,
            "committer": person,
            "id": sha(number),
            "message": f"Commit {number}",
            "url": f"https://example.org/project/commit/{sha(number)}",
            **commit,
        },
        "date": (START + 3600 * number) * 1000,
        "tool": tool,
        "benches": values,
    }


def benches(values, unit="ms"):
    return [{"name": name, "value": value, "unit": unit} for name, value in values.items()]


def write_history(path, suites):
    """Write a data.js of imported entries: a list of them, or a list for each suite."""
    document = {
        "lastUpdate": START * 1000,
        "repoUrl": "https://example.org/project",
        "entries": suites if isinstance(suites, dict) else {"Benchmark": suites},
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes((PREFIX + json.dumps(document, indent=2, ensure_ascii=False)).encode())
    return path


def write_ancestry(path, trend, tags=None):
    """Store, for every suite, that these numbered commits are main's line. `tags` maps names to
    numbers: 2 is at commit 2, and 2.5 is an unmeasured commit that follows it."""
    tagged = (
        Tag(name, sha(number), START + int(3600 * number), sha(int(number)))
        for name, number in (tags or {}).items()
    )
    ancestry = Ancestry("main", trend=tuple(map(sha, trend)), tags=tuple(tagged))
    append_entries(path, [], learn=lambda *_: ancestry)


def write_results(path, values, unit="ms"):
    """Write results for `--tool customSmallerIsBetter`."""
    path.write_text(json.dumps(benches(values, unit)), encoding="utf-8")
    return path


def read_as_the_action_does(path):
    """Skip the prefix unchecked, and parse the rest as strict JSON."""

    def refuse(constant):
        raise ValueError(constant)

    return json.loads(path.read_bytes().decode()[len(PREFIX) :], parse_constant=refuse)
