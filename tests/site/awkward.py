"""A generated history with all that is hard to show: gaps, breaks, spikes, failures and tags."""

import random

from msgspec.structs import replace

from site_gen.history.append import append_entries
from site_gen.history.codec import make_entry
from site_gen.metrics import Copy, Kernel, Profile, Work
from site_gen.model import Declared, Details, Measurement, Quantity, Results, pack_profile
from tests.support.histories import START, entry, write_ancestry

RUNS, DAY = 40, 86_400
SETTINGS = """
[[benchmarks]]
match = "softmax"
baseline = "provider=torch"

[[acknowledged]]
commit = "{commit}"
match = "scale[64]"
note = "traded for accuracy"
"""
SIZES = (1024, 4096, 16384)
PEAKS = {"fp16": 1e15, "int8": 2e15}
BANDWIDTH = 3e12
FAILS_FROM, SPILLS_AT, LAUNCH_AT = 38, 32, 26


def committed(number):
    """Every fourth day, but for one wrong clock."""
    return START + 4 * DAY * (number + 12 * (number == 7))


def write_awkward(path):
    noise = random.Random(2)
    entries = [_entry(n, "H100", _h100(n), noise) for n in range(RUNS)]
    entries += [_entry(n, "A100", _a100(n), noise) for n in range(0, 30, 3)]
    for n in (1, 2, 3):
        release = {"branch": "release-1", "parents": [99 + n if n > 1 else 10]}
        release["committed"] = committed(10 + n) + 60
        entries.append(_entry(100 + n, "H100", [_timed("spike", 8e-5)], noise, **release))
    for n in range(RUNS - 2, RUNS):
        compiled = {"binary": 100 + 50 * (n == RUNS - 1)}
        where = {"suite": "Sizes", "machine": "H100", "committed": committed(n)}
        entries.append(replace(entry(n, compiled, unit="B", **where), date=1000 * committed(n)))
    append_entries(path, entries, "https://example.org/project")
    write_ancestry(path, list(range(RUNS)), tags={"v1.0": 10, "v1.1": 29.5})


def _timed(name, seconds, method="events", **details):
    return name, seconds, {"method": method, **details}


def _work(flops, dtype="fp16", moved=1e8):
    return Work(flops, moved, dtype, PEAKS[dtype], BANDWIDTH)


def _h100(n):
    for k, size in enumerate((64, 128, 256, 512)):
        slower = 1 if n < 30 else 3 if size == 256 else 1.1
        yield _timed(f"scale[{size}]", 1e-4 * (k + 1) * slower)
    for dtype in PEAKS:
        seconds = 4e-3 / (1 + (dtype == "int8")) / (1.25 if n >= 20 else 1)
        yield _timed(f"gemm[{dtype}]", seconds, work=_work(2e12, dtype))
    for size in SIZES:
        ours = 1e-8 * size * (1.25 if size == SIZES[0] else 0.8 if n < 20 else 0.5)
        for provider, seconds in (("ours", ours), ("torch", 1e-8 * size)):
            params, work = {"n": size, "provider": provider}, _work(1e4 * size, moved=8e3 * size)
            details = {
                "params": params,
                "work": work,
                "metrics": {"tiles": Quantity(size / 256, "")},
            }
            yield _timed(f"softmax[{size}-{provider}]", seconds, **details)
    yield _timed("partly mended", 1e-4 * (1 if n < 12 else 2.2 if n < 24 else 2))
    yield _timed("grown", 4e-3 * (1 + (n >= 30)), work=_work(2e12 * (1 + (n >= 30))))
    yield _timed("spike", 1e-4 * (100 if n == 15 else 1) * (1.2 if n >= 25 else 1))
    yield _timed("collide", 1e-4, metrics={"rate": Quantity(123, "tokens/s")})
    yield _timed("retimed", 1e-4)
    if not 14 <= n < 22:
        yield _timed("gappy", 1e-4 * (1.5 if n >= 16 else 1))
    if n < FAILS_FROM:
        yield _timed("crash", 1e-4)
    yield Measurement("reunited", *((100 + 40 * (n >= 10), "us") if n < 22 else (800, "GB/s")))
    yield from _with_further_metrics(n)


def _with_further_metrics(n):
    graphed, spills = n >= LAUNCH_AT, n >= SPILLS_AT
    host = {"wall": 1.1e-3 if graphed else 3.1e-3, "launch": 4e-5 if graphed else 2e-5}
    times = {name: Quantity(seconds, "s") for name, seconds in host.items()}
    yield _timed("graphed", 1e-3 if graphed else 3e-3, metrics=times)
    registers = {"registers": Quantity(96 if n == RUNS - 1 else 64, "")}
    yield _timed("tuned", 1e-4, metrics=registers, declared={"registers": Declared("lower")})
    seconds, stack = (1.9e-4, 2656) if spills else (9e-5, 0)
    kernel = Kernel("norm_kernel", 1, seconds, (64, 1, 1), (256, 1, 1), 64, stack, 0, f"c{stack}")
    profile = Profile((kernel,), (Copy("DtoH", 1, 8, 1e-5),), syncs=1)
    yield _timed("norm", seconds + 1e-5, profile=pack_profile(profile))


def _a100(n):
    doubts = ("the GPU was throttled (thermal)",) * (n == 21)
    yield _timed("gemm[fp16]", 1e-2 * (1 + len(doubts)), work=_work(2e12), doubts=doubts)
    yield _timed("retimed", 2e-4, "events" if n < 15 else "events-with-a-warm-cache")
    yield Measurement("reunited", 250, "us")


def _entry(number, machine, cases, noise, **more):
    def measured(name, seconds, details):
        seconds *= noise.gauss(1, 0.002)
        details = Details(median=seconds, spread=seconds / 200, unit="s", **details)
        return Measurement(name, 1 / seconds, "iter/sec", details=details)

    measurements = tuple(c if isinstance(c, Measurement) else measured(*c) for c in cases)
    failed = {"crash": "illegal memory access"} if FAILS_FROM <= number < RUNS else {}
    results = Results("test", "pytest", measurements, environment={"card": machine}, failed=failed)
    source = {"committed": committed(number), "branch": "main", "default_branch": "main"} | more
    made = make_entry(results, entry(number, {"a": 1}, **source).provenance, "Benchmark", machine)
    return replace(made, date=1000 * source["committed"])
