import random
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from benchtrail.timing.backends import driver
from benchtrail.timing.backends.cubin import Code, Cubin

pytestmark = pytest.mark.skipif(not shutil.which("ptxas"), reason="needs the CUDA toolkit")

KERNEL = """
.visible .entry {name}(.param .u64 at_param) {{
  .local .align 4 .b8 frame[{frame}];
  .reg .u64 at, offset, slot;
  .reg .u32 value;
  ld.param.u64 at, [at_param];
  ld.global.u64 offset, [at];
  mov.u64 slot, frame;
  add.u64 slot, slot, offset;
  st.volatile.global.u32 [at], {constant};
  {use}
  ret;
}}"""
USE_FRAME = "st.local.u32 [slot], 1; ld.local.u32 value, [frame]; st.global.u32 [at+8], value;"


def compiled(folder, target, source):
    (folder / "in.ptx").write_text(source, "utf-8")
    command = ["ptxas", "-v", f"-arch={target}", "in.ptx", "-o", "out.cubin"]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=True)
    return (folder / "out.cubin").read_bytes(), done.stderr


def two_kernels(constant=1, comment=""):
    return (
        f".version 8.0\n.target sm_75\n.address_size 64\n{comment}"
        + KERNEL.format(name="plain", frame=8, constant=constant, use="")
        + KERNEL.format(name="plain_but_spills", frame=400, constant=1, use=USE_FRAME)
    )


@pytest.mark.parametrize("target", ["sm_75", "sm_90", "sm_100"])
def test_each_kernel_has_the_frame_that_the_assembler_reports(tmp_path, target):
    data, report = compiled(tmp_path, target, two_kernels())
    reported = dict(re.findall(r"properties for (\w+)\s+(\d+) bytes stack", report))
    assert {name: str(Cubin(data).code_of(name.encode()).stack) for name in reported} == reported
    assert reported == {"plain": "8", "plain_but_spills": "400"}
    assert Cubin(data).code_of(b"absent") == Code(None, None)


def test_the_hash_follows_a_kernels_own_code_alone(tmp_path):
    def hashes(**changes):
        cubin = Cubin(compiled(tmp_path, "sm_90", two_kernels(**changes))[0])
        return cubin.code_of(b"plain").digest, cubin.code_of(b"plain_but_spills").digest

    before, edited = hashes(), hashes(constant=2)
    assert hashes(comment="// A comment.\n") == before
    assert (edited[0] == before[0], edited[1] == before[1]) == (False, True)


def test_a_damaged_cubin_raises_nothing(tmp_path):
    data, _ = compiled(tmp_path, "sm_90", two_kernels())
    chance = random.Random(0)
    for _ in range(300):
        damaged = bytearray(data[: chance.choice([len(data), chance.randrange(1, len(data))])])
        for _ in range(20):
            damaged[chance.randrange(len(damaged))] = chance.randrange(256)
        assert isinstance(Cubin(bytes(damaged)).code_of(b"plain"), Code)


def test_the_timers_own_kernels_assemble(tmp_path):
    source = Path(driver.__file__).with_name("timer.ptx").read_text("utf-8")
    cubin = Cubin(compiled(tmp_path, "sm_90", source)[0])
    assert cubin.code_of(b"benchtrail_gate").stack == cubin.code_of(b"benchtrail_flush").stack == 0
