"""The work that a test declares, and the rates that follow from it."""

import math
import re
from dataclasses import dataclass
from typing import NamedTuple

from benchtrail.timing.peaks import Peaks


class Rate(NamedTuple):
    value: float
    unit: str
    share_of_peak: float | None


@dataclass(frozen=True)
class Work:
    flops: float | None = None
    bytes: float | None = None
    dtype: str | None = None
    peak_flops: float | None = None
    peak_bandwidth: float | None = None

    def __post_init__(self) -> None:
        for name, amount in (("flops", self.flops), ("bytes", self.bytes)):
            if amount is not None and not 0 <= amount < math.inf:
                raise ValueError(f"{name} is {amount}, but must be finite and not negative")

    def on(self, peaks: Peaks) -> "Work":
        peak_flops = peaks.flops.get(self.dtype or "") if self.flops else None
        peak_bandwidth = peaks.bandwidth if self.bytes else None
        return Work(self.flops, self.bytes, self.dtype, peak_flops, peak_bandwidth)

    def compute_rate(self, seconds: float) -> Rate | None:
        unit = "TOP/s" if (self.dtype or "").startswith(("int", "uint")) else "TFLOP/s"
        return _rate(self.flops, seconds, self.peak_flops, 1e12, unit)

    def bandwidth(self, seconds: float) -> Rate | None:
        return _rate(self.bytes, seconds, self.peak_bandwidth, 1e9, "GB/s")

    def rates(self, seconds: float) -> list[Rate]:
        return [rate for rate in (self.compute_rate(seconds), self.bandwidth(seconds)) if rate]


def dtype_name(dtype: object) -> str:
    """Our name for a NumPy, CuPy, PyTorch or Triton type: `torch.bfloat16` is `bf16`."""
    name = str(getattr(dtype, "__name__", dtype)).lower().removeprefix("torch.")
    name = re.sub(r"^bfloat(?=\d)", "bf", re.sub(r"^float(?=\d)", "fp", name))
    return "fp8" if name.startswith("fp8") else name


def _rate(
    amount: float | None, seconds: float, peak: float | None, scale: float, unit: str
) -> Rate | None:
    if not (amount and seconds):
        return None
    return Rate(amount / seconds / scale, unit, amount / seconds / peak if peak else None)
