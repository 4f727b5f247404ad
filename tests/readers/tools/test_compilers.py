import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.gate import gate

KERNEL = """
__global__ void __launch_bounds__(1024, 2) blend(const float *x, float *y, int n) {
  float r[N];
  _Pragma("unroll") for (int j = 0; j < N; j++) r[j] = x[threadIdx.x + j * n];
  for (int k = 0; k < n; k++)
    _Pragma("unroll") for (int j = 0; j < N; j++) r[j] = r[j] * r[(j + 1) % N] + k;
  _Pragma("unroll") for (int j = 0; j < N; j++) y[threadIdx.x + j * n] = r[j];
}
"""


def figures(results):
    return {
        each.name: (each.value, *(metric.value for metric in each.details.metrics.values()))
        for each in results.measurements
    }


def ptxas(symbol="_Z1kPf", registers=32, spills=0):
    stack = f", {spills} bytes cumulative stack size" if spills else ""
    return [
        f"ptxas info    : Compiling entry function '{symbol}' for 'sm_90'\n",
        f"ptxas info    : Function properties for {symbol}\n"
        f"    {spills} bytes stack frame, {spills} bytes spill stores, 0 bytes spill loads\n",
        f"ptxas info    : Used {registers} registers, used 0 barriers{stack}\n",
    ]


def test_ptxas_and_cuobjdump_agree_on_one_build(read, samples):
    logged, dumped = (
        figures(read((samples / f"{n}.txt").read_bytes())) for n in ("ptxas", "cuobjdump")
    )
    assert len(logged) == 10
    assert logged["blend<64>[sm_90]"] == (32, 776, 1044, 1052, 0)
    assert logged["gather[sm_80]"] == (16, 32, 0, 0, 1024)
    assert {k: v[:2] for k, v in logged.items()} == {k: v[:2] for k, v in dumped.items()}


def test_a_device_function_in_a_dump_is_no_kernel(read):
    dump = "Function _Z6helperv$3:\nREG:0 STACK:0\nFunction _Z1kPf:\nREG:54 STACK:136"
    assert figures(read(dump)) == {"k": (54, 136)}


def test_hipcc_builds_for_two_architectures_stay_apart(samples):
    log = (samples / "hipcc.txt").read_text()
    log = "hipcc --offload-arch=gfx90a --offload-arch=gfx1030 -c h.hip\n" + log
    worse = gate(log, log.replace("[waves/SIMD]: 4", "[waves/SIMD]: 3"))
    assert [key for key, verdict in worse.items() if verdict != "unchanged"] == [
        ("blend<200> [(float const*, float*, int) gfx90a]", "occupancy")
    ]
    assert "regression" in worse.values()


@pytest.mark.parametrize(
    "symbol",
    [
        "__nv_static_{size}_{mark}__Z1kPf",
        "_Z4eachIZN{internal}_INTERNAL{mark}2ns5innerEPfEUliE_EvT_",
    ],
)
def test_a_kernel_that_is_private_to_its_file_is_the_same_in_another_checkout(symbol):
    def log(mark, spills):
        mangled = symbol.format(mark=mark, size=len(mark), internal=len(mark) + 9)
        return "".join(ptxas(mangled, spills=spills))

    verdicts = gate(log("_01bfa75c_4_l_cu__Z2goPf", 0), log("_872bd5f2_4_l_cu_5a64d06c", 8))
    assert "regression" in verdicts.values() and "new" not in verdicts.values()


def test_interleaved_jobs_keep_their_figures(read):
    a, b = ptxas("a", 40, 0), ptxas("b", 255, 64)
    mixed = read("".join([a[0], b[0], "[2/9] Building c.o\n", a[1], b[1], b[2], a[2]]))
    assert figures(mixed) == figures(read("".join(a + b)))
    assert not mixed.warnings


def test_lines_that_could_be_either_kernels_are_warned_of(read):
    pairs = zip(ptxas("a", 40), ptxas("b", 80), strict=True)
    assert "mixed lines" in read("".join(map("".join, pairs))).warnings


@pytest.mark.parametrize(
    ("new", "status"),
    [(ptxas(registers=96), 0), (ptxas(spills=8), 1), (ptxas("_Z1kPfi", spills=8), 1)],
)
def test_spills_fail_the_gate_and_registers_do_not(cli, new, status):
    Path("old.log").write_text("".join(ptxas()))
    Path("new.log").write_text("".join(new))
    done = cli(
        "compare", "new.log", "--against", "old.log", "--fail-on", "regression", status=status
    )
    assert "k[sm_90]" in done.stdout


@pytest.mark.skipif(not shutil.which("nvcc"), reason="needs nvcc")
def test_a_kernel_that_real_nvcc_makes_spill_fails_the_gate(cli, read):
    Path("k.cu").write_text(KERNEL)
    for name, size in (("old.log", 4), ("new.log", 40)):
        command = ["nvcc", "-arch=sm_90", "--cubin", "-Xptxas", "-v", f"-DN={size}", "k.cu"]
        Path(name).write_bytes(subprocess.run(command, capture_output=True, check=True).stderr)
    done = cli("compare", "new.log", "--against", "old.log", "--fail-on", "regression", status=1)
    spilled = read(Path("new.log").read_bytes()).measurements[0].details.metrics["spill stores"]
    assert "blend[sm_90]" in done.stdout and f"{spilled.value:.0f} B" in done.stdout
