import gzip
import json
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from site_gen.errors import BenchtrailError
from site_gen.history.append import append_entries
from site_gen.history.document import parse_document
from site_gen.history.load import MAX_HISTORY_FILE, OnDisk, load_history
from site_gen.metrics import Work
from site_gen.model import Details, Measurement, Quantity
from tests.support.histories import (
    PREFIX,
    entry,
    imported,
    read_as_the_action_does,
    sha,
    write_history,
)

reuses_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e300, 1e300) | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=8,
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data.js"


def stored_bytes(path):
    suites = parse_document(path.read_bytes(), "test").suites
    return {suite: list(map(bytes, entries)) for suite, entries in suites.items()}


def test_a_new_history_is_laid_out_as_the_action_lays_it_out(path):
    append_entries(path, [entry(1, [Measurement("π", 1e-5, "ms", "± 1")])], "https://example.org/p")

    text, document = path.read_text("utf-8"), read_as_the_action_does(path)
    assert list(document) == ["lastUpdate", "repoUrl", "entries", "benchtrail"]
    assert text.startswith(PREFIX + '{\n  "lastUpdate": ') and text.endswith("\n}")
    assert (
        '        "benches": [\n          {\n            "name": "π",\n'
        '            "value": 0.00001,\n            "range": "± 1",\n            "unit": "ms"\n'
    ) in text


def test_every_stored_field_comes_back(path):
    details = Details(
        *(2.0, 1.5, 0.25, "s", 20, "events-cold", "blas", {"n": 4096, "dtype": "fp16"}),
        work=Work(1e12, 1e6, "fp16", 9e14, 3e12),
        reference="cuBLAS",
        metrics={"memory": Quantity(1024, "B")},
        doubts=("throttled",),
    )
    measurement = Measurement("gemm", 0.5, "iter/sec", "stddev: 1", "rounds: 20", details)
    new = entry(
        2,
        [measurement],
        machine="H100",
        environment={"driver": "580"},
        parents=[0, 1],
        branch="fix",
        default_branch="main",
        pull_request=7,
        dirty=True,
    )
    append_entries(path, [new])

    (back,) = load_history(OnDisk(path)).entries
    assert list(back.measurements) == [measurement]
    for field in set(new.__struct_fields__) - {"measurements", "stored"}:
        assert getattr(back, field) == getattr(new, field)


@reuses_folder
@given(
    suites=st.dictionaries(st.text(max_size=5), st.lists(json_values, max_size=3), max_size=3),
    unknown=json_values,
    indent=st.sampled_from([None, 1, 2, "\t"]),
    escaped=st.booleans(),
    newline=st.sampled_from(["\n", "\r\n"]),
    before=st.sampled_from(["", "\ufeff"]),
    after=st.sampled_from(["", ";", ";\r\n", "\n"]),
)
def test_appending_keeps_every_stored_byte(
    path, suites, unknown, indent, escaped, newline, before, after
):
    suites = {
        name: [e for e in entries if "benchtrail" not in str(e)] for name, entries in suites.items()
    }
    text = json.dumps({"entries": suites, "mine": unknown}, indent=indent, ensure_ascii=escaped)
    path.write_bytes((before + PREFIX + text.replace("\n", newline) + after).encode())
    earlier = stored_bytes(path)

    for number, suite in enumerate([*suites, "Benchmark"]):
        append_entries(path, [entry(number, {"a": 1.5}, suite=suite)])
        now = stored_bytes(path)
        assert all(now[name][: len(old)] == old for name, old in earlier.items())
        assert len(now[suite]) == len(earlier.get(suite, [])) + 1
        earlier = now
    assert read_as_the_action_does(path)["mine"] == unknown


@reuses_folder
@given(st.data())
def test_a_mutated_history_is_refused_untouched_or_opens(path, data):
    path.unlink(missing_ok=True)
    append_entries(write_history(path, [imported(1, {"a": 1})]), [entry(2, {"a": 2})])
    whole = path.read_bytes()
    start = data.draw(st.integers(0, len(whole)))
    junk = data.draw(st.sampled_from([b"", b"null", b"[", b"}", b'"', b"1e999", b"\xff", b"-"]))
    path.write_bytes(broken := whole[:start] + junk + whole[start + data.draw(st.integers(0, 9)) :])
    try:
        append_entries(path, [entry(3, {"a": 3})])
    except BenchtrailError as error:
        assert str(path) in error.message
        assert path.read_bytes() == broken
    else:
        assert sha(3) in [stored.commit.id for stored in load_history(OnDisk(path)).entries]


def test_the_same_results_are_stored_once(path):
    append_entries(path, [entry(1, {"a": 1}), entry(1, {"a": 1})])
    once = path.read_bytes()

    assert append_entries(path, [entry(1, {"a": 1})]).stored == []
    assert path.read_bytes() == once
    others = [
        entry(1, {"a": 2}),
        entry(2, {"a": 1}),
        entry(1, {"a": 1}, machine="H100"),
        entry(1, {"a": 1}, suite="Other"),
    ]
    assert append_entries(path, others).stored == others


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "data.js:1:1: the history is empty"),
        (PREFIX, "data.js:1:25: the history is empty"),
        (PREFIX + '{\n"entries": {"a": [', "data.js:2:19: the history is cut short"),
        (PREFIX + '{\n"entries": {}\n<<<<<<< HEAD\n}', "data.js:3:1: malformed JSON"),
        (PREFIX + '{"entries": {"a": [{"date": NaN}]}}', "data.js:1:53: malformed JSON"),
        (PREFIX + '{"entries": []}', "data.js:1:37: malformed `entries`"),
        (PREFIX + '{"entries": {"a": {}}}', "malformed `entries`"),
        (PREFIX + '{"lastUpdate": 1}', "has no `entries`"),
        ("<html>", "data.js:1:1: this is not a history"),
        (PREFIX + '{"entries": {"a": [1], "a": [2]}}', "appears twice"),
        (PREFIX + '{"entries": {"a": [1]}, "entries": {"b": [2]}}', "appears twice"),
        (PREFIX + '{"entries": {"a": ' + "[" * 5_000_000, "nested too deeply"),
        (PREFIX + '{"entries": {}, "benchtrail": {"version": 2}}', "Upgrade benchtrail"),
        (PREFIX + '{"entries": {"a": [{"benchtrail": {"version": 2}}]}}', "Upgrade benchtrail"),
        (PREFIX + '{"entries": {"a": [{"benchtrail": 1}]}}', "entry 1 of suite 'a': malformed"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_broken_history_is_named_with_its_place_and_left_alone(path, text, complaint):
    path.write_bytes(text.encode())
    for use in (
        lambda: append_entries(path, [entry(1, {"a": 1})]),
        lambda: load_history(OnDisk(path)),
    ):
        with pytest.raises(BenchtrailError) as refusal:
            use()
        assert complaint in str(refusal.value)
    assert path.read_bytes() == text.encode()


def test_a_history_that_cannot_be_read_is_not_taken_for_absent(path):
    path.mkdir()
    with pytest.raises(BenchtrailError, match="can't be read"):
        load_history(OnDisk(path), missing_ok=True)


def test_a_history_past_the_limit_is_refused_unread(path):
    path.touch()
    os.truncate(path, MAX_HISTORY_FILE + 1)
    with pytest.raises(BenchtrailError, match="limit of 512 MiB"):
        load_history(OnDisk(path))


def test_a_packed_history_is_read_but_not_written(path):
    packed = path.with_suffix(".js.gz")
    packed.write_bytes(gzip.compress(write_history(path, [imported(1, {"a": 1})]).read_bytes()))
    assert len(load_history(OnDisk(packed)).entries) == 1
    with pytest.raises(BenchtrailError, match="Unpack"):
        append_entries(packed, [entry(2, {"a": 1})])


def test_the_external_json_file_stays_plain_json(tmp_path):
    path = tmp_path / "cache" / "benchmarks.json"
    for number in (1, 2):
        append_entries(path, [entry(number, {"a": 1})])
    assert len(json.loads(path.read_bytes())["entries"]["Benchmark"]) == 2


def test_a_series_keeps_its_first_unit_as_with_the_action(path):
    write_history(path, [imported(1, {"a": 900, "zero": 1, "size": 1}, unit="us")])
    new = [
        Measurement("a", 1.5, "ms", "± 0.10", details=Details(median=1.4)),
        Measurement("zero", 0, "ms"),
        Measurement("size", 2, "MB"),
    ]
    append_entries(path, [entry(2, new)])

    assert list(load_history(OnDisk(path)).entries[-1].measurements) == [
        Measurement("a", 1500, "us", "± 100", details=Details(median=1.4, unit="ms")),
        *new[1:],
    ]


def test_half_an_emoji_is_read_as_a_mark_and_kept_as_it_is(path):
    old = imported(1, {"cut \ud83d": 1, "whole 🚀 \\ud83d": 2}, message="\udc00")
    path.write_text(PREFIX + json.dumps({"entries": {"Benchmark": [old]}, "note": "\ud83d"}))
    append_entries(path, [entry(2, {"a": 1})])

    first, _ = load_history(OnDisk(path)).entries
    assert [each.name for each in first.measurements] == ["cut \ufffd", "whole 🚀 \\ud83d"]
    assert json.dumps(old).encode() in path.read_bytes()
    assert read_as_the_action_does(path)["note"] == "\ud83d"


def test_a_number_out_of_range_costs_no_other_value(path):
    write_history(path, [imported(1, {"huge": 777, "sound": 2})])
    path.write_text(path.read_text().replace('"value": 777', '"value": ' + "9" * 5000))
    (stored,) = load_history(OnDisk(path)).entries
    assert [each.value for each in stored.measurements] == [None, 2]


def test_a_history_is_not_grown_past_what_can_be_read(tmp_path, monkeypatch):
    path = tmp_path / "external.json"
    append_entries(path, [entry(1, {"a": 1})])
    before = path.read_bytes()
    monkeypatch.setattr("site_gen.history.append.MAX_HISTORY_FILE", len(before) + 1)
    with pytest.raises(BenchtrailError, match="with these results: larger than"):
        append_entries(path, [entry(2, {"a": 1})])
    assert path.read_bytes() == before


def test_the_digest_never_changes():
    """Or results that an earlier release stored would be stored again."""
    details = Details(median=1e-7, samples=3, params={"n": 8}, metrics={"m": Quantity(2.0, "B")})
    assert entry(1, [Measurement("π", 0.5, "ms", "± 1", "x", details)]).digest == "9f6777edb96d9c67"


@pytest.mark.parametrize("key", ["id", "name", "version"])
def test_unknown_keys_may_nest_as_deeply_as_the_docs_say(path, key):
    append_entries(path, [entry(1, {"a": 1})])
    nested = f'"x": {"[" * 400}{"]" * 400}, "{key}":'
    path.write_text(path.read_text().replace(f'"{key}":', nested))
    append_entries(path, [entry(2, {"a": 2})])
    stored = load_history(OnDisk(path)).entries
    assert [each.value for read in stored for each in read.measurements] == [1, 2]
