"""A GPU that writes down what it is asked to do, and answers as it is told to."""

from contextlib import contextmanager
from itertools import chain, repeat

from benchtrail.timing import session
from benchtrail.timing.benchmark import Benchmark
from benchtrail.timing.clocks import Reading
from benchtrail.timing.device import Activity, MethodUnavailableError, Trace
from benchtrail.timing.methods import Options
from benchtrail.timing.peaks import nvidia_peaks
from site_gen.metrics import Kernel

EVENT_SECONDS, TRACE_SECONDS = 5e-6, 3e-6
SOFTMAX = Kernel("softmax", grid=(8, 1, 1), block=(128, 1, 1), registers=32, stack=0, code="c0de")
ON_TIMED_STREAM = Trace([Activity(SOFTMAX, 0, TRACE_SECONDS)])
ON_OTHER_STREAM = Trace([Activity(SOFTMAX, 0, TRACE_SECONDS, on_timed_stream=False)])
H100 = {"multiprocessors": 132, "rated_hz": 1.98e9, "highest_hz": 1.98e9, "bandwidth": 3.35e12}


class FakeGpu:
    """Both a `Gpu` and its `Device`. It refuses the steps named in `lacks`."""

    model, architecture, limitation = "Fake H100", "sm_90", None
    peaks = nvidia_peaks(model, architecture, **H100)

    def __init__(self, gives_up=(), lacks=(), seconds=EVENT_SECONDS, traced=ON_TIMED_STREAM):
        self.log = []
        self.environment = {"driver": "580.1", "card": "0123456789"}
        self.reading = Reading(1980, 1980, 2619, processes=1)
        self.traced = traced
        self._gives_up = chain(gives_up, repeat(False))
        self._lacks = lacks
        self._seconds = seconds

    def __getattr__(self, name):
        def step():
            if name in self._lacks:
                raise MethodUnavailableError(f"no {name}")
            self.log.append(name)
            return self._seconds

        return step

    def current_stream(self):
        return self

    def read_clocks(self):
        return self.reading

    def gate_gave_up(self):
        return next(self._gives_up)

    @contextmanager
    def tracing(self, *, with_code):
        self.attach()
        try:
            yield self
        finally:
            self.detach()

    def trace(self, call, wait):
        self.begin_trace()
        wait(call())
        return self.traced


def benchmark_on(gpu, *, profile=True, **options):
    """A benchmark of one sample, with the least warm-up. `gpu` may be None."""
    on_gpu = session.Session(profile=profile)
    on_gpu._found = gpu or "there is none"
    return Benchmark("test", on_gpu, Options(**{"max_rounds": 1, "max_warmup": 0, **options}))


def measured(gpu, **options):
    benchmark = benchmark_on(gpu, **options)
    benchmark(gpu.call)
    return benchmark.result
