from pathlib import Path

import pytest

from tests.plugin.support import NEEDS_GPU, run_pytest

pytestmark = NEEDS_GPU


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    cases = Path(__file__).with_name("gpu_cases.py")
    return run_pytest(tmp_path_factory.mktemp("gpu"), cases, "--benchmark-max-time=0.1")


@pytest.mark.parametrize(
    ("name", "method"),
    [
        ("test_spin[events]", "events-cold"),
        ("test_spin[ungated]", "ungated-cold"),
        ("test_spin[host]", "host"),
        ("test_waits", "cupti-cold"),
        ("test_current_stream", "events-cold"),
    ],
)
def test_every_method_finds_the_kernel_and_not_its_launch(session, name, method):
    assert session.extra(name)["method"] == method
    assert session.median(name) == pytest.approx(session.median("test_spin[cupti]"), rel=0.1)


@pytest.mark.parametrize("framework", ["torch", "triton"])
def test_frameworks_are_timed_on_their_own_stream(session, framework):
    pytest.importorskip(framework)
    events, cupti = (f"test_{framework}[{method}]" for method in ("events", "cupti"))
    assert session.extra(events)["method"] == "events-cold"
    assert session.median(events) == pytest.approx(session.median(cupti), rel=0.04)


def test_pytorchs_profiler_does_not_rescale_later_cupti_times(session):
    pytest.importorskip("torch")
    before = session.median("test_spin[cupti]")
    assert session.median("test_after_profiler") == pytest.approx(before, rel=0.04)


def test_wall_time_holds_the_kernel_and_launch_time_does_not(session):
    metrics = session.extra("test_spin[events]")["metrics"]
    assert metrics["launch"][0] * 5 < session.median("test_spin[events]") < metrics["wall"][0]


def test_work_on_another_stream_is_doubted(session):
    assert any("timed stream" in doubt for doubt in session.extra("test_other_stream")["doubts"])


def test_speedup_is_the_references_time_over_ours(session):
    assert session.extra("test_reference")["metrics"]["speedup"][0] == pytest.approx(2, rel=0.05)


def test_the_flush_empties_the_cache(session):
    assert session.median("test_cache[cold]") > 1.1 * session.median("test_cache[warm]")


def test_setup_is_not_timed(session):
    assert session.median("test_setup") < session.median("test_spin[events]") / 10


def test_memory_is_what_the_call_allocates_or_is_absent(session):
    assert session.extra("test_allocates")["metrics"]["memory"] == [2**20, "B"]
    assert "memory" not in session.extra("test_spin[events]")["metrics"]
    pytest.importorskip("torch")
    assert session.extra("test_torch[events]")["metrics"]["memory"] == [4 * 2048**2, "B"]


def test_impossible_work_is_warned_of(session):
    assert session.extra("test_allocates")["work"]["peak_flops"] > 1e12
    assert "warning: test_allocates" in session.output


def test_the_card_and_its_software_are_named(session):
    facts = session.results["machine_info"]["benchtrail"]
    assert facts["machine"] != "cpu"
    assert {"driver", "cuda", "cupy", "cublas", "clock_sm", "throttle"} <= set(facts["environment"])
