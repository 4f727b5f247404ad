import pytest

from site_gen.report.changes import as_markdown, as_text
from site_gen.settings import Acknowledgement, Settings
from tests.support.histories import entry, sha
from tests.support.planted import findings_in, findings_of


@pytest.fixture(scope="module")
def eventful():
    def values(run):
        slow = 1.5 if 10 <= run < 20 else 1
        return {"gemm[64]": slow, "gemm[128]": 4 * slow**2, "copy": 9 if run == 29 else 3}

    entries = [
        entry(run, values(run), machine="H100", environment={"driver": "570" if run > 9 else "550"})
        for run in range(30)
        if run != 19
    ]
    return findings_in(entries, Settings(acknowledged=(Acknowledgement(sha(10), "Known."),)))


def test_text(eventful):
    assert as_text([eventful]).splitlines() == [
        "Benchmark on H100: 1 regression, 1 improvement, 1 unconfirmed jump "
        "in 3 benchmarks over 29 runs.",
        "",
        "Unconfirmed: only in the newest runs",
        f"  {sha(29)[:7]}  Commit 29",
        "    regression   copy, 3.0× slower",
        "                 3 ms → 9 ms",
        "",
        "Changes",
        f"  {sha(20)[:7]}  Commit 20 (or an unmeasured commit since {sha(18)[:7]})",
        "    improvement  both gemm, up to 2.2× faster",
        "                 most in [128]: 9 ms → 4 ms; confidence 99%",
        f"  {sha(10)[:7]}  Commit 10",
        "    regression   both gemm, up to 2.2× slower",
        f"                 most in [128]: 4 ms → 9 ms; confidence 99%; undone by {sha(20)[:7]}; "
        "acknowledged: Known.; coincides with driver 550 → 570",
    ]


def test_markdown(eventful):
    assert (
        f"| [`{sha(29)[:7]}`](https://example.org/project/commit/{sha(29)}) Commit 29 "
        "| `copy` | 3.0× slower ❌ | 3 ms → 9 ms |  |  |"
    ) in as_markdown([eventful]).splitlines()


def test_a_young_or_empty_history_says_so():
    assert as_text([findings_of([1, 1])]) == (
        "Benchmark: No changes in 1 benchmark over 2 runs. "
        "A change needs three runs on either side.\n"
    )
    assert as_text([]) == as_markdown([]) == "The history has no runs yet.\n"


def test_names_stay_text():
    name = "<b>@all|\n::error::\x1b[2J]"
    found = findings_of({f"{name}/{n}": [1, 1, 1, 2, 2, 2] for n in range(2)}, unit=name)
    for report in (as_text([found]), as_markdown([found])):
        assert "error" in report
        assert "\x1b" not in report
        assert "\n::" not in report
    assert not any(markup in as_markdown([found]) for markup in ("<b>", "@all", "all|"))
