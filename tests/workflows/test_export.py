import csv
import json
from pathlib import Path

from site_gen.history.append import append_entries
from site_gen.model import Details, Measurement, Quantity
from tests.support.histories import entry, imported, sha, write_history

DATA = Path("gh-pages-data/data.js")


def test_json_has_a_row_for_each_stored_value_with_every_digit(cli):
    details = Details(median=0.1, unit="s", metrics={"memory": Quantity(64, "B")})
    measurement = Measurement("a", 0.1 + 0.2, "iter/sec", details=details)
    append_entries(DATA, [entry(1, [measurement], machine="H100", tool="pytest")])

    rows = json.loads(cli("export", "--format", "json").stdout)
    keys = ("suite", "machine", "benchmark", "commit", "metric", "value", "unit", "median")
    assert [tuple(row[key] for key in keys) for row in rows] == [
        ("Benchmark", "H100", "a", sha(1), "time", 0.1 + 0.2, "iter/sec", 0.1),
        ("Benchmark", "H100", "a", sha(1), "memory", 64, "B", None),
    ]


def test_csv_keeps_formulas_as_text_and_negative_numbers_as_numbers(cli):
    formulas = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1"]
    write_history(DATA, [imported(1, dict.fromkeys([*formulas, 'a,"b"\r=c'], -2), unit="=A1")])
    cli("export", "--out", "rows.csv")

    with Path("rows.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["benchmark"] for row in rows] == [*(f"'{name}" for name in formulas), 'a,"b"\r=c']
    assert {(row["value"], row["unit"]) for row in rows} == {("-2.0", "'=A1")}


def test_an_export_never_replaces_the_history(cli):
    before = write_history(DATA, []).read_bytes()
    cli("export", "--out", DATA, status=2)
    assert DATA.read_bytes() == before
    assert json.loads(cli("export", "--format", "json").stdout) == []


def test_what_has_no_row_is_counted_and_a_bad_destination_is_named(cli):
    write_history(DATA, [imported(1, {"a": 1, "b": None, "c": "fast"})])
    assert "2 measurements" in cli("export", "--out", "new/rows.csv").stderr
    assert "--out new: can't be written" in cli("export", "--out", "new", status=2).stderr


def test_a_counter_called_time_is_told_from_the_main_metric(cli):
    details = Details(metrics={"time": Quantity(3, "")})
    append_entries(DATA, [entry(1, [Measurement("a", 1, "ms", details=details)])])
    rows = json.loads(cli("export", "--format", "json").stdout)
    assert [(row["metric"], row["median"]) for row in rows] == [("main time", None), ("time", None)]
