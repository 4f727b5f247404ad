"""Declarations, notes, profiles and failures, through the stored form."""

import json

from msgspec import Raw
from msgspec.structs import replace

from site_gen.history.codec import decode_entry, encode_entry, make_entry, outline_of
from site_gen.metrics import Copy, Kernel, Profile
from site_gen.model import (
    Commit,
    Declared,
    Details,
    Measurement,
    Person,
    Provenance,
    Quantity,
    Results,
    pack_profile,
    unpack_profile,
)

PROFILE = Profile(
    (Kernel("softmax", 1, 2.6e-5, (1024, 1, 1), stack=0),), (Copy("DtoH", 1, 2),), syncs=0, cut=3
)
DETAILS = Details(
    metrics={"registers": Quantity(64, "")},
    main=Declared("lower", "device"),
    declared={"registers": Declared("lower", "exact", "advisory")},
    resolution=0.1,
    notes={"config": "BLOCK=128"},
    profile=pack_profile(PROFILE),
)


def entry_of(details, **fields):
    results = Results("r", "pytest", (Measurement("k", 2.0, "us", details=details),), **fields)
    return make_entry(results, Provenance(Commit("a" * 40)), "S")


def test_every_field_comes_back():
    entry = entry_of(DETAILS, failed={"other": "illegal memory access"}, partial=True)
    read = decode_entry(outline_of(encode_entry(entry)), "S", "label")
    assert replace(read, measurements=tuple(read.measurements), stored=None) == entry
    assert unpack_profile(next(iter(read.measurements)).details.profile) == PROFILE


def test_a_failure_is_no_bench_and_a_metric_stays_a_pair():
    stored = json.loads(bytes(encode_entry(entry_of(DETAILS, failed={"other": "hung"}))))
    [bench] = stored["benches"]
    assert bench["benchtrail"]["metrics"] == {"registers": [64, ""]}
    assert bench["benchtrail"]["profile"]["copies"] == [{"kind": "DtoH", "calls": 1, "bytes": 2}]


def test_the_digest_follows_failures_but_not_descriptions():
    described = Details(main=Declared("lower"), resolution=1, profile=pack_profile(PROFILE))
    assert entry_of(described).digest == entry_of(None).digest
    assert entry_of(None, failed={"other": ""}).digest != entry_of(None).digest


def test_a_profile_survives_an_odd_bench_beside_it():
    stored = json.loads(bytes(encode_entry(entry_of(DETAILS))))
    stored["benches"].append({"name": "odd", "value": "12"})
    first, _ = decode_entry(outline_of(Raw(json.dumps(stored))), "S", "label").measurements
    assert unpack_profile(first.details.profile) == PROFILE


def test_a_malformed_profile_is_no_profile():
    assert unpack_profile(Raw(b'{"kernels": 3}')) is None
    assert unpack_profile(Details().profile) is None


def test_an_address_is_not_stored_as_a_name_or_in_a_subject_either():
    ann = Person("ann@corp.example", "ann@corp.example", "ann@corp.example")
    subject = "Take a@b and lib@v1.2 from <bob@corp.example> at https://u:pw@host/x"
    entry = replace(entry_of(None), provenance=Provenance(Commit("a" * 40, subject, ann, ann)))
    stored = json.loads(bytes(encode_entry(entry)))["commit"]
    assert stored["message"] == "Take a@b and lib@v1.2 from <bob@…> at https://host/x"
    assert stored["author"] == stored["committer"] == {"name": "ann@…", "username": "ann@…"}
