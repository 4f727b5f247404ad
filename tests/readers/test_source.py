"""Results as terminals, CI services and Windows save them."""

import gzip

import pytest


def each_line(form):
    return lambda text: "".join(form.format(line) + "\n" for line in text.splitlines())


SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "no final newline": str.rstrip,
    "colour": each_line("\x1b[1;32m{}\x1b[0m"),
    "github": each_line("2025-01-31T12:00:00.1234567Z {}"),
    "gh run view": each_line("bench\tRun benchmarks\t2025-01-31T12:00:00.1234567Z {}"),
    "gitlab": each_line("2025-01-31T12:00:00.123456Z 01O {}"),
    "jenkins": each_line("[2025-01-31T12:00:00.123Z] {}"),
    "buildkite": each_line("\x1b_bk;t=1738324800000\x07{}"),
    "ts": each_line("Jan 31 12:00:00 {}"),
    "log lines": lambda text: f"[INFO] building, 1 of 2\n\n{text}\n[INFO] done {{ok}}\n",
}


def test_the_way_a_file_was_saved_changes_nothing(sample, read):
    text = sample.read_text(encoding="utf-8")
    clean = read(text)
    for way, save in SAVED.items():
        assert read(save(text)) == clean, way
    assert read(gzip.compress(text.encode()), name="results.GZ").measurements == clean.measurements


@pytest.mark.parametrize("name", ["benchmarkjs.txt", "criterion.txt"])
def test_signs_that_a_windows_code_page_garbled_are_understood(samples, read, name):
    text = (samples / name).read_text(encoding="utf-8")
    assert read(text.encode("cp1252")) == read(text.encode().decode("cp437")) == read(text)


def test_no_break_spaces_from_a_web_page_are_blanks(samples, read):
    text = (samples / "cargo.txt").read_text(encoding="utf-8")
    assert read(text.replace("Create Realm ...", "Create\xa0Realm\xa0...")) == read(text)


@pytest.mark.parametrize(
    ("content", "tool", "message"),
    [
        (" \n", "auto", "results:1: the file is empty"),
        ("[]", "customSmallerIsBetter", "holds no customSmallerIsBetter results"),
        ("error: no such command\n", "auto", "this text holds no results of any known tool"),
        ("error: no such command\n", "pytest", "results:1: holds no JSON"),
        ('log\n{\n "context": {"da', "auto", "results:3:17: the JSON is cut short"),
        ('[{"name": "a",\n  "value": 1,, }]', "auto", "results:2:14: JSON is malformed"),
        ('[{"name": "a", "value": 1}]\n, {"name": "b"}]', "auto", "results:2:1: "),
        ('[{"name": "a", "value": 1}]\n' * 2, "auto", "results:2: a second JSON document"),
        ('[{"name": "a", "unit": "s"}]', "auto", "missing required field `value` - at `$[0]`"),
        ('[{"name": "a", "value": "fast"}]', "auto", "`$[0].value`: 'fast' is not a number"),
        ('[{"name": "a", "value": -Infinity}]', "auto", "all failed or were skipped: a"),
        ("\nBenchmarkX-8 10 1,5 ns/op\n", "auto", "results:2: '1,5' is not a number"),
    ],
)
def test_a_refusal_says_where_and_what(refusal, content, tool, message):
    assert message in refusal(content, tool)


def test_half_an_emoji_in_a_name_becomes_a_mark(read):
    results = read(r'[{"name": "cut \ud83d", "value": 1, "unit": "ms"}]')
    assert results.measurements[0].name == "cut \ufffd"


def test_log_lines_in_json_are_passed_over(samples, read):
    clean, log = (samples / "pytest.json").read_text("utf-8"), '{"level": "info"}\n'
    assert read(f"{log}{clean}\n{log}") == read(clean)
