"""Making an entry, and spelling it as github-action-benchmark would, with our key added."""

import hashlib
import time

import msgspec
from msgspec import Raw, Struct

from site_gen.errors import BenchtrailError
from site_gen.javascript import Verbatim, stringify
from site_gen.model import UNVERSIONED, Details, Entry, Measurement, Provenance, Results

FORMAT_VERSION = 1
KEY = "benchtrail"

_ENTRY_DEPTH = 3
_RANGE_BEFORE_UNIT = ("cargo", "benchmarkjs", "catch2", "custom")


class EntryNotes(Struct, frozen=True, omit_defaults=True):
    """What we store of an entry, under `KEY`."""

    version: int
    digest: str
    machine: str | None = None
    environment: dict[str, str] = {}
    parents: tuple[str, ...] = ()
    committed: int | None = None
    branch: str | None = None
    default_branch: str | None = None
    pull_request: int | None = None
    dirty: bool = False
    unversioned: bool = False


class _Versioned(Struct):
    version: int = FORMAT_VERSION


def check_version(notes: Raw, label: str) -> None:
    """Refuse what a later benchtrail wrote, before reading any more of it."""
    version = msgspec.json.decode(notes, type=_Versioned).version
    if version > FORMAT_VERSION:
        raise BenchtrailError(
            f"{label}: format version {version} is newer than {FORMAT_VERSION}, the last that "
            "this benchtrail knows",
            hint="Upgrade benchtrail.",
        )


def make_entry(
    results: Results, provenance: Provenance, suite: str, machine: str | None = None
) -> Entry:
    """The entry that results would be stored as. A `machine` label beats the one they name."""
    machine = machine or results.machine
    identity = (suite, provenance.commit.id, machine, _measured(results))
    digest = hashlib.sha256(msgspec.json.encode(identity, order="sorted")).hexdigest()[:16]
    return Entry(
        suite,
        provenance,
        date=time.time_ns() // 1_000_000,
        tool=results.tool,
        measurements=results.measurements,
        machine=machine,
        environment=results.environment,
        digest=digest,
    )


def _measured(results: Results) -> object:
    if results.tool != "asv":
        return results.measurements
    # asv's files are recorded again and again, while units and parameters' names come from a
    # `benchmarks.json` that describes only the benchmarks of the day.
    return sorted(
        (each.name, each.value, each.details and each.details.variant)
        for each in results.measurements
    )


def encode_entry(entry: Entry) -> Raw:
    commit, source = entry.commit, entry.provenance
    assert entry.digest, "imported entries are never written anew"
    notes = EntryNotes(
        FORMAT_VERSION,
        entry.digest,
        entry.machine,
        entry.environment,
        commit.parents,
        commit.committed,
        source.branch,
        source.default_branch,
        source.pull_request,
        source.dirty,
        unversioned=commit.id == UNVERSIONED,
    )
    stored = {
        "commit": {
            "author": msgspec.to_builtins(commit.author),
            "committer": msgspec.to_builtins(commit.committer),
            "id": commit.id,
            "message": commit.message,
            "timestamp": commit.timestamp,
            "url": commit.url,
        },
        "date": entry.date,
        "tool": entry.tool,
        "benches": [_bench(measurement, entry.tool) for measurement in entry.measurements],
        KEY: _on_one_line(notes),
    }
    return Raw(stringify(stored, _ENTRY_DEPTH).encode(errors="replace"))


def _bench(measurement: Measurement, tool: str) -> dict[str, object]:
    middle = ("range", "unit") if tool.startswith(_RANGE_BEFORE_UNIT) else ("unit", "range")
    bench = {key: getattr(measurement, key) for key in ("name", "value", *middle, "extra")}
    if measurement.details and measurement.details != Details():
        bench[KEY] = _on_one_line(measurement.details)
    return {key: value for key, value in bench.items() if value is not None}


def _on_one_line(ours: Struct) -> Verbatim:
    return Verbatim(stringify(msgspec.to_builtins(ours)))
