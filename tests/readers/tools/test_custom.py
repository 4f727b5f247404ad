import json

import pytest

from site_gen.metrics import Kernel, Work
from site_gen.model import Declared, Quantity, unpack_profile
from tests.support.gate import gate


def test_a_row_may_give_all_that_the_fixture_gives(read):
    row = {
        "name": "softmax",
        "value": 26.0,
        "unit": "us",
        "better": "lower",
        "params": {"n": 4096, "shape": [2, 3]},
        "work": {"flops": 1e9, "dtype": "fp16"},
        "metrics": {"regs": {"value": 64, "better": "lower", "source": "exact", "role": "gate"}},
        "notes": {"config": "BLOCK=128"},
        "profile": {"kernels": [{"name": "_Z4fillIfEvPT_", "grid": [4, 1, 1]}], "syncs": 1},
    }
    results = read(json.dumps([row, {"name": "big", "failed": "illegal memory access"}]))
    details = results.measurements[0].details
    assert details.main == Declared("lower")
    assert details.params == {"n": 4096, "shape": "2×3"}
    assert details.work == Work(flops=1e9, dtype="fp16")
    assert details.metrics == {"regs": Quantity(64, "")}
    assert details.declared == {"regs": Declared("lower", "exact", "gate")}
    assert details.notes == {"config": "BLOCK=128"}
    assert unpack_profile(details.profile).kernels == (Kernel("fill<float>", grid=(4, 1, 1)),)
    assert results.failed == {"big": "illegal memory access"}


@pytest.mark.parametrize("order", [1, -1])
def test_each_row_keeps_its_own_direction(order):
    def rows(rate, latency, load):
        return [
            {"name": "rate", "value": rate, "unit": "tok/s"},
            {"name": "latency", "value": latency, "unit": "ms"},
            {"name": "load", "value": load, "unit": "%", "better": "lower"},
        ][::order]

    assert gate(rows(900, 200, 40), rows(300, 600, 80)) == dict.fromkeys(
        ["rate", "latency", "load"], "regression"
    )


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"value": "1,250"}, "Write 1250 or 1.250"),
        ({"better": "less"}, "$[0].better"),
        ({"metrics": {"e": {"value": 1, "role": "judge"}}}, "$[0].metrics.e"),
        ({"profile": {"kernels": [{}]}}, "$[0].profile"),
    ],
)
def test_a_bad_field_is_named(refusal, fields, message):
    assert message in refusal(json.dumps([{"name": "a", "value": 1, "unit": "s"} | fields]))


def test_a_tool_that_contradicts_the_unit_is_warned_of(read):
    content = '[{"name": "a", "value": 1, "unit": "ms"}]'
    assert "lower is usually better" in read(content, "customBiggerIsBetter").warnings["direction"]
    assert not read(content).warnings
