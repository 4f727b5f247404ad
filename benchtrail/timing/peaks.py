"""The most that a card can compute and move in a second."""

from collections.abc import Mapping
from dataclasses import dataclass, field

DTYPES = ("fp64", "fp32", "tf32", "fp16", "bf16", "fp8", "int8")

# Dense operations per clock and multiprocessor on the fastest unit for each type, 0 for no unit.
# Some cards of an architecture are slower than its row, so a share of peak errs on the low side.
OPERATIONS_PER_CLOCK = {
    "sm_70": (64, 128, 0, 1024, 0, 0, 512),
    "sm_75": (4, 128, 0, 1024, 0, 0, 2048),
    "sm_80": (128, 128, 1024, 2048, 2048, 0, 4096),
    "sm_86": (4, 256, 512, 1024, 1024, 0, 2048),
    "sm_89": (4, 256, 512, 1024, 1024, 2048, 2048),
    "sm_90": (256, 256, 2048, 4096, 4096, 8192, 8192),
    "sm_100": (128, 256, 4096, 8192, 8192, 16384, 16384),
    "sm_120": (4, 256, 512, 1024, 1024, 2048, 2048),
}


@dataclass(frozen=True)
class Peaks:
    flops: Mapping[str, float] = field(default_factory=dict)  # By dtype.
    bandwidth: float | None = None


def nvidia_peaks(
    architecture: str, *, multiprocessors: int, sm_hz: float, memory_hz: float, bus_bits: int
) -> Peaks:
    per_clock = zip(DTYPES, OPERATIONS_PER_CLOCK.get(architecture, ()), strict=False)
    return Peaks(
        flops={dtype: count * multiprocessors * sm_hz for dtype, count in per_clock if count},
        bandwidth=2 * memory_hz * bus_bits / 8 or None,  # Two transfers a clock.
    )
