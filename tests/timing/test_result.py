import numpy as np
import pytest

from benchtrail.plugin.summary import table
from benchtrail.timing.clocks import Reading, describe
from benchtrail.timing.methods import Timing
from benchtrail.timing.peaks import nvidia_peaks
from benchtrail.timing.result import Result
from benchtrail.timing.work import Work, dtype_name

H100 = {"multiprocessors": 132, "sm_hz": 1.98e9, "memory_hz": 2.619e9, "bus_bits": 5120}


def result_of(work):
    timing = Timing("cupti-cold", [1e-3])
    return Result("test", timing, work.on(nvidia_peaks("sm_90", **H100)), {})


def test_peaks_match_the_data_sheet():
    peaks = nvidia_peaks("sm_90", **H100)
    assert peaks.flops["fp32"] == pytest.approx(67e12, rel=0.01)
    assert peaks.bandwidth == pytest.approx(3.35e12, rel=0.01)


def test_an_unknown_card_or_a_missing_unit_has_no_peak():
    assert nvidia_peaks("sm_999", **H100).flops == {}
    assert "fp8" not in nvidia_peaks("sm_80", **H100).flops


@pytest.mark.parametrize("dtype", ["int8", "uint8"])
def test_integers_are_counted_in_operations(dtype):
    assert result_of(Work(flops=1e12, dtype=dtype)).as_json()["rates"] == {"TOP/s": 1000}


def test_a_rate_above_the_peak_is_doubted():
    assert result_of(Work(flops=6e10, bytes=3e9, dtype="fp32")).doubts() == []
    assert "149% of the card's peak" in result_of(Work(flops=1e11, dtype="fp32")).doubts()[0]
    assert "GB/s is 119%" in result_of(Work(bytes=4e9)).doubts()[0]


@pytest.mark.parametrize("amount", [-1, float("nan"), float("inf")])
def test_impossible_work_is_refused(amount):
    with pytest.raises(ValueError, match="flops"):
        Work(flops=amount)


@pytest.mark.parametrize(
    ("dtype", "name"),
    [
        (np.float16, "fp16"),
        (np.dtype("float64"), "fp64"),
        ("torch.bfloat16", "bf16"),
        ("torch.float8_e4m3fn", "fp8"),
        ("TF32", "tf32"),
        (np.int8, "int8"),
    ],
)
def test_types_have_one_name_in_every_framework(dtype, name):
    assert dtype_name(dtype) == name


@pytest.mark.parametrize(
    ("reading", "doubt"),
    [
        (Reading(1980, 1980, throttle=("power cap",), processes=1), ""),
        (Reading(1500, 1980, throttle=("power cap",)), "the GPU was throttled (power cap)"),
        (Reading(1980, 1980, throttle=("power brake",)), "the GPU was throttled (power brake)"),
        (Reading(1980, 1980, processes=2), "the GPU was shared with another process"),
        (Reading(), ""),
    ],
)
def test_a_slowed_or_shared_card_is_doubted(reading, doubt):
    assert "".join(reading.doubts()) == doubt


def test_the_environment_spans_all_readings():
    readings = [Reading(1980, 1980, 2619), Reading(1500, 1980, 2619, ("power cap",)), Reading()]
    assert describe(readings) == {
        "clock_sm": "1500 to 1980 MHz",
        "clock_memory": "2619 MHz",
        "throttle": "power cap",
    }


@pytest.mark.parametrize(("flops", "shown"), [(15_300, "15.3 MFLOP/s"), (1.4e12, "1,400 TFLOP/s")])
def test_a_small_rate_takes_a_smaller_prefix(flops, shown):
    assert table([result_of(Work(flops=flops))])[1].endswith(shown)
