"""What a machine without a GPU can check: that each kernel compiles."""

import os
import re
import shutil
import subprocess

import pytest

from tests.plugin.support import ROOT

CUDA_SOURCES = sorted([*ROOT.glob("kernels/*.cu"), *ROOT.glob("benchtrail/timing/backends/*.cu")])
# One choice of the macros that each kernel's Python module sets.
MACROS = {
    "sddmm": "THREADS=768 LANES=8 K=100",
    "spmv": "TILE=512 OFFSET_BITS=16 IN_ORDER_THREADS=128 SORTED_THREADS=1024",
    "wmma_gemm": "A_TRANSPOSED=1 B_TRANSPOSED=0 BLOCK_M=128 BLOCK_N=128 BLOCK_K=64 "
    "WARP_M=64 WARP_N=64 STAGES=2 BAND=16",
    "wgmma_gemm": "A_TRANSPOSED=1 B_TRANSPOSED=0 TILE_M=256 TILE_N=128 STAGES=4 BAND=16 "
    "STORE_BUFFERS=2 CLUSTER=2 DEFERRED=4 SHARED_BYTES=229440",
}
TARGETS = {"wgmma_gemm": "-gencode=arch=compute_90a,code=sm_90a"}


@pytest.mark.skipif(not shutil.which("nvcc"), reason="needs nvcc")
@pytest.mark.parametrize("source", CUDA_SOURCES, ids=lambda source: source.name)
def test_every_kernel_compiles_with_nvcc(tmp_path, source):
    macros = [f"-D{macro}" for macro in MACROS.get(source.stem, "").split()]
    target = TARGETS.get(source.stem, "-arch=sm_80")
    command = ["nvcc", target, "--cubin", "-Werror=all-warnings", "--ptxas-options=-v", *macros]
    done = subprocess.run([*command, source, "-o", "out"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "Performance Loss" not in done.stderr  # Such as wgmma instructions run one at a time.
    assert set(re.findall(r"(\d+) bytes spill", done.stderr)) == {"0"}
    assert f".text.{source.stem}".encode() in (tmp_path / "out").read_bytes()


@pytest.mark.skipif(not shutil.which("hipcc"), reason="needs hipcc")
@pytest.mark.parametrize("source", ["kernels/empty.cu", "benchtrail/timing/backends/flush.cu"])
def test_the_kernels_that_run_on_amd_compile_with_hipcc(tmp_path, source):
    # CuPy's ROCm build puts the same header in front.
    command = ["hipcc", "--offload-arch=gfx90a", "-include", "hip/hip_runtime.h", "--genco"]
    environment = {**os.environ, "HIP_PLATFORM": "amd"}
    subprocess.run([*command, ROOT / source, "-o", "out"], check=True, env=environment)
    assert b"gfx90a" in (tmp_path / "out").read_bytes()
