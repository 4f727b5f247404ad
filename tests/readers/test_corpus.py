"""Real output of every tool, against the facts in the file beside it."""

import csv
import json
import re

import pytest

from site_gen.errors import BenchtrailError
from site_gen.readers import TableOptions, read_results
from site_gen.units import parse_unit

FIELDS = ("name", "value", "unit", "range", "extra")
AGGREGATE = re.compile(r"_(mean|median|stddev|cv|min|max)$")
MENDED_RANGES = {("Fibonacci-15_bench", "± 362"): "± 0.362"}
"""The action drops the unit of Catch2's deviation."""


def manifest(folder):
    with (folder / "MANIFEST.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        rows = [row for row in rows if row["file"]]
    assert rows
    return rows


def test_every_table_gives_its_count_and_spot_value(corpus):
    for row in manifest(corpus / "tables"):
        unit = row["flags_needed"].partition("=")[2] if "triton" in row["format"] else None
        read = read_results([corpus / "tables" / row["file"]], table=TableOptions(unit=unit))
        found = [(results.machine, each) for results in read for each in results.measurements]
        assert len({(machine, each.name) for machine, each in found}) == int(row["cases"]), row
        spot = pytest.approx(float(row["spot_value"]), rel=1e-9)
        word = row["spot_words"].split()[0]
        assert any(
            figure.value == spot and (word in repr(each) or word.startswith("_Z"))
            for _, each in found
            for figure in (each, *(each.details.metrics.values() if each.details else ()))
        ), row


def test_every_output_gives_what_is_expected(corpus):
    for row in manifest(corpus / "outputs"):
        path, tool = corpus / "outputs" / row["file"], row["tool"]
        beside = path.with_name(path.name.partition(".")[0] + ".expected.json")
        expected, results = json.loads(beside.read_bytes()), read_with_auto(path, tool)
        assert results.tool == tool, path
        (check_benches if "benches" in expected else check_facts)(results, expected)


def read_with_auto(path, tool):
    try:
        return read_results([path])[0]
    except BenchtrailError as error:
        # Nothing in a custom file with mixed units tells which way is better.
        assert "could be results of customSmallerIsBetter or customBiggerIsBetter" in str(error)
        return read_results([path], tool)[0]


def check_benches(results, expected):
    for bench in expected["benches"]:
        bench["range"] = MENDED_RANGES.get((bench["name"], bench.get("range")), bench.get("range"))
    assert [[getattr(m, field) for field in FIELDS] for m in results.measurements] == [
        [bench.get(field) for field in FIELDS] for bench in expected["benches"]
    ], results.source


def check_facts(results, expected):
    records = [m for m in results.measurements if is_record(m, results.tool)]
    benchmarks = {(m.name, m.details and m.details.variant) for m in records}
    assert len(benchmarks) == expected["count"], results.source
    assert len(records) == expected["records"] - expected["records_without_value"], results.source
    if results.tool != "superbench":  # Its failures are records: return codes other than 0.
        assert len(results.gaps) == expected["records_without_value"], results.source
    for spot in expected["spots"]:
        measurement = find_spot(spot["name"], records)
        assert measurement.value == pytest.approx(spot["value"], rel=1e-12), results.source
        if spot["unit"]:
            assert parse_unit(measurement.unit) == parse_unit(spot["unit"]), results.source


def is_record(measurement, tool):
    if tool == "go":
        return not measurement.name.endswith(f" - {measurement.unit}")
    return not (tool == "googlecpp" and AGGREGATE.search(measurement.name))


def find_spot(name, records):
    """A spot goes by its name, else by its row, its job or its sizes."""
    if named := [m for m in records if m.name == name]:
        return named[0]
    if row := re.match(r"row (\d+):", name):
        return records[int(row[1]) - 1]
    if job := re.fullmatch(r"(\S+): (.+?)\(.*", name):
        return next(m for m in records if m.name.endswith(job[1]) and m.details.variant == job[2])
    return next(m for m in records if name.replace(" ", ", ") in m.name)
