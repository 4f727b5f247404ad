"""Whole outputs, pinned. After a change that is meant, run `pytest tests/golden --update-goldens`
and read the difference."""

import pytest

from tests.golden import histories
from tests.support.histories import sha

CASES = {
    "kernels": (histories.write_kernels, histories.write_kernel_results, ["--machine", "H100"]),
    "imported": (
        histories.write_imported,
        histories.write_imported_results,
        ["--tool", "customSmallerIsBetter"],
    ),
}
FORMATS = {"text": "txt", "markdown": "md", "json": "json"}


@pytest.fixture(params=CASES)
def case(request, tmp_path):
    write_history, write_results, _ = CASES[request.param]
    write_history(tmp_path / "gh-pages-data")
    write_results(tmp_path / "new.json")
    return request.param


def test_export(case, cli, golden):
    golden(f"{case}-export.csv", cli("export").stdout.replace("\r\n", "\n"))


@pytest.mark.parametrize("form", FORMATS)
def test_changes(case, form, cli, golden):
    golden(f"{case}-changes.{FORMATS[form]}", cli("changes", "--format", form).stdout)


@pytest.mark.parametrize("form", FORMATS)
def test_compare(case, form, cli, golden):
    report = cli("compare", "new.json", "--commit", sha(99), "--format", form, *CASES[case][2])
    golden(f"{case}-compare.{FORMATS[form]}", report.stdout)


def test_site_data(case, cli, golden, tmp_path):
    cli("build", "--out", "site")
    texts = {
        path.name: path.read_text(encoding="utf-8")
        for path in sorted((tmp_path / "site").rglob("*.js"))
        if path.read_bytes().startswith(b"benchtrailData(")
    }
    assert texts
    by_line = (f"# {name}\n" + text.replace("},{", "},\n{") for name, text in texts.items())
    golden(f"{case}-site.txt", "".join(by_line))
