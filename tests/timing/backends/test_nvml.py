from types import SimpleNamespace
from uuid import UUID

import pytest

from benchtrail.timing.backends import nvml
from benchtrail.timing.clocks import Reading

CARD, SLICE = 1, 2


def giving(position, value):
    """A function of NVML that writes `value` through its argument at `position`."""

    def function(*arguments):
        arguments[position]._obj.value = value
        return 0

    return function


def count_processes(handle, count, _infos):
    count._obj.value = {CARD: 3, SLICE: 1}.get(handle.value, 0)
    return 0 if handle.value else 2


def reading(monkeypatch, **functions):
    library = SimpleNamespace(
        nvmlDeviceGetHandleByPciBusId_v2=giving(1, CARD),
        nvmlDeviceGetClockInfo=giving(2, 600),
        nvmlDeviceGetComputeRunningProcesses_v3=count_processes,
        **functions,
    )
    monkeypatch.setattr(nvml, "_library", lambda: library)
    return nvml.Monitor("0000:01:00.0", UUID(int=7)).read(1980)


@pytest.mark.parametrize("word", ["Event", "Throttle"])
@pytest.mark.parametrize(
    ("bits", "reasons"),
    [
        (0x003, ()),
        (0x605, ("power cap", "board limit", "reliability limit")),
        (0x800, ("reason 0x800",)),
    ],
)
def test_throttle_reasons_of_old_and_new_drivers_are_read(monkeypatch, word, bits, reasons):
    function = {f"nvmlDeviceGetCurrentClocks{word}Reasons": giving(1, bits)}
    assert reading(monkeypatch, **function).throttle == reasons


def test_a_refused_query_is_not_read_as_no_throttling(monkeypatch):
    assert (
        reading(monkeypatch, nvmlDeviceGetCurrentClocksEventReasons=lambda *_: 3).throttle is None
    )


def test_under_mig_only_the_own_slices_processes_count(monkeypatch):
    in_mig = {"nvmlDeviceGetMigMode": giving(1, 1)}
    assert reading(monkeypatch).processes == 3
    assert reading(monkeypatch, **in_mig, nvmlDeviceGetHandleByUUID=giving(1, SLICE)).processes == 1
    assert reading(monkeypatch, **in_mig).processes == 0


def test_our_own_waiting_workers_do_not_share_the_card(monkeypatch):
    monkeypatch.setenv(nvml.IDLE_PROCESSES, "2")
    assert reading(monkeypatch).processes == 1


def test_without_nvml_nothing_is_known_or_doubted(monkeypatch):
    monkeypatch.setattr(nvml, "_library", lambda: None)
    read = nvml.Monitor("0000:01:00.0", UUID(int=7)).read(1980)
    assert read == Reading(rated_sm_mhz=1980, throttle=None) and not list(read.doubts())
