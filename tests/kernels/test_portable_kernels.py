import os
import shutil
import subprocess

import pytest

from tests.plugin.support import ROOT


@pytest.mark.skipif(not shutil.which("hipcc"), reason="needs hipcc")
@pytest.mark.parametrize("source", ["kernels/empty.cu", "benchtrail/plugin/flush.cu"])
def test_the_kernels_that_run_on_amd_compile_with_hipcc(tmp_path, source):
    # CuPy's ROCm build puts the same header in front.
    command = ["hipcc", "--offload-arch=gfx90a", "-include", "hip/hip_runtime.h", "--genco"]
    environment = {**os.environ, "HIP_PLATFORM": "amd"}
    subprocess.run([*command, ROOT / source, "-o", "out"], check=True, env=environment)
    assert b"gfx90a" in (tmp_path / "out").read_bytes()
