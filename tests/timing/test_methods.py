from contextlib import contextmanager
from itertools import chain, count, cycle, repeat
from types import SimpleNamespace

import pytest

from benchtrail.plugin.options import Options
from benchtrail.timing import methods as timer
from benchtrail.timing.backends.cupti import covered
from benchtrail.timing.device import MethodUnavailableError
from benchtrail.timing.methods import time_calls
from benchtrail.timing.stopping import collect

EVENT_SECONDS, TRACE_SECONDS = 5e-6, 3e-6
FLUSH = ["synchronize", "flush_cache", "synchronize"]
GATED = ["close_gate", "record_start", "call", "record_stop", "open_gate", "elapsed"]


class FakeDevice:
    """Writes down what it is asked to do."""

    def __init__(self, gives_up=(), lacks=(), seconds=EVENT_SECONDS, traced=TRACE_SECONDS):
        self.log = []
        self._gives_up = chain(gives_up, repeat(False))
        self._lacks = lacks
        self._seconds = seconds
        self._traced = traced

    def __getattr__(self, name):
        def step():
            if name in self._lacks:
                raise MethodUnavailableError(name)
            self.log.append(name)
            return self._seconds

        return step

    def gate_gave_up(self):
        return next(self._gives_up)

    @contextmanager
    def tracing(self):
        self.start_trace()
        yield lambda: self.read_trace() and self._traced


def time_once(device, **options):
    options = Options(**{"max_rounds": 1, "max_warmup": 0, **options})
    (timing,) = time_calls(device, [device.call], options)
    return timing


def test_a_sample_is_set_up_then_flushed_then_queued_behind_the_gate():
    device = FakeDevice()
    timing = time_once(device, setup=device.setup)
    compiling = ["setup", *FLUSH, "call", "synchronize"]
    assert device.log == [*compiling, "setup", *FLUSH, *GATED]
    assert (timing.method, timing.samples) == ("events-cold", [EVENT_SECONDS])


def test_a_warm_cache_is_never_flushed():
    device = FakeDevice()
    assert time_once(device, cache="warm").method == "events-warm"
    assert "flush_cache" not in device.log


def test_the_gate_opens_when_the_call_raises():
    device = FakeDevice()
    only_once = iter([None])
    with pytest.raises(StopIteration):
        time_calls(device, [lambda: next(only_once)], Options(max_warmup=0))
    assert device.log[-3:] == ["close_gate", "record_start", "open_gate"]


def test_a_stall_of_the_host_costs_a_sample_and_not_the_method():
    timing = time_once(FakeDevice(gives_up=[True, True]))
    assert (timing.method, len(timing.samples)) == ("events-cold", 1)


def test_a_call_that_waits_is_traced_without_its_flush():
    device = FakeDevice(gives_up=repeat(True))
    timing = time_once(device)
    assert (timing.method, timing.samples) == ("cupti-cold", [TRACE_SECONDS])
    assert device.log[-7:] == [*FLUSH, "read_trace", "call", "synchronize", "read_trace"]


@pytest.mark.parametrize(
    "device",
    [
        pytest.param({"lacks": ["close_gate", "start_trace"]}, id="AMD"),
        pytest.param({"gives_up": repeat(True), "lacks": ["start_trace"]}, id="no CUPTI"),
        pytest.param({"gives_up": repeat(True), "traced": 0}, id="empty trace"),
    ],
)
def test_plain_events_are_the_last_resort(device):
    device = FakeDevice(**device)
    assert time_once(device).method == "ungated-cold"
    assert device.log[-4:] == ["record_start", "call", "record_stop", "elapsed"]


def test_a_reference_is_timed_by_the_same_method_as_the_call():
    device = FakeDevice(gives_up=chain([False], repeat(True)))
    timings = time_calls(device, [device.reference, device.call], Options(max_rounds=1))
    assert [timing.method for timing in timings] == ["cupti-cold", "cupti-cold"]


def test_exact_counts_are_kept():
    device = FakeDevice()
    assert len(time_once(device, max_rounds=25, max_warmup=7, exact=True).samples) == 25
    assert device.log.count("call") == 1 + 7 + 25


def test_the_card_rests_as_long_as_it_worked(monkeypatch):
    def milliseconds_taken(device):
        ticks = count()
        monkeypatch.setattr(timer, "time", SimpleNamespace(perf_counter=lambda: next(ticks) / 1000))
        time_once(device)
        return next(ticks)

    rest = milliseconds_taken(FakeDevice(seconds=0.05)) - milliseconds_taken(FakeDevice())
    assert rest == pytest.approx(50, abs=2)


def test_the_host_clock_sets_up_before_every_call():
    log = []
    options = Options(setup=lambda: log.append("setup"), max_rounds=3, max_warmup=0)
    (timing,) = time_calls(None, [lambda: log.append("call")], options)
    assert (timing.method, log) == ("host", ["setup", "call"] * 4)


@pytest.mark.parametrize(
    ("samples", "options", "rounds"),
    [
        pytest.param([1.0], Options(), 10, id="steady"),
        pytest.param([1.0], Options(min_rounds=30), 30, id="min_rounds"),
        pytest.param([0.98, 1.02], Options(), 65, id="until the error is 0.25%"),
        pytest.param([1.0, 2.0], Options(max_rounds=50), 50, id="max_rounds"),
        pytest.param([1.0, 2.0], Options(max_time=0), 5, id="out of time"),
    ],
)
def test_sampling_stops(samples, options, rounds):
    assert len(collect(cycle(samples).__next__, options)) == pytest.approx(rounds, rel=0.02)


def test_overlapping_device_work_counts_once():
    assert covered([(30, 40), (0, 10), (5, 20), (6, 7)]) == 30
