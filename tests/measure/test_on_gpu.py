"""`run` on real PyTorch and Triton code, with CuPy hidden."""

import json
import os
import re
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.plugin.support import NEEDS_GPU

pytestmark = [*NEEDS_GPU, pytest.mark.skipif(not find_spec("triton"), reason="needs Triton")]

FILES = {f.name: f.read_text() for f in Path(__file__).with_name("gpu_project").glob("*.py")}


@pytest.fixture(autouse=True)
def no_cupy(tmp_path, monkeypatch):
    (tmp_path / "hidden").mkdir()
    (tmp_path / "hidden/cupy.py").write_text("raise ModuleNotFoundError('hidden', name='cupy')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "hidden"), prepend=os.pathsep)


def test_a_kernel_that_is_edited_in_its_benchmarks_file_is_reported(benchtrail, project):
    test = "def test_softmax(gpu_benchmark): gpu_benchmark(make_call('triton', 4096, 8192))"
    code = f"{FILES['bench_softmax.py']}\n{test}"
    project.commit(files={"benchmarks/test_softmax.py": code})
    project.edit({"benchmarks/test_softmax.py": code.replace("num_warps=8", "num_warps=1")})
    done = benchtrail("run", "--against", "HEAD", "--fail-on", "regression", status=1)
    print(done.stderr, done.stdout)
    assert "softmax_kernel" in done.stdout
    assert "own file differs" in done.stdout


def test_perf_report_scripts_agree_with_the_fixture(benchtrail, project):
    pytest.importorskip("matplotlib")
    project.commit(files=FILES)
    softmax = benchtrail("run", "--script", "bench_softmax.py", "--", ".")
    matmul = benchtrail("run", "--script", "bench_matmul.py")
    benchtrail("run", "with_fixture.py", "--results", "fixture.json")
    print(softmax.stdout, softmax.stderr, matmul.stdout, matmul.stderr)
    assert "softmax-performance:" in softmax.stdout

    def key(name):
        return re.search(r"(softmax|matmul)[^:]*\[(\d+).*-(\w+)\]", name).groups()

    points = {key(b["name"]): b["benchtrail"] for e in project.entries() for b in e["benches"]}
    fixture = json.loads((project.root / "fixture.json").read_bytes())["benchmarks"]
    theirs = {key(row["name"]): row["stats"]["median"] for row in fixture}
    ours = {name: point["median"] for name, point in points.items()}
    print(*(f"{n}: {ours[n] * 1e6:.2f} and {theirs[n] * 1e6:.2f} us" for n in ours), sep="\n")
    assert len(ours) == 14
    assert ours == pytest.approx(theirs, rel=0.03, abs=0.5e-6)
    assert points["matmul", "4096", "triton"]["metrics"]["TFLOPS"][0] > 1


def test_an_illegal_access_a_segfault_and_a_hang_give_three_causes(benchtrail, project):
    project.commit(files=FILES)
    done = benchtrail("run", "bad_kernels.py", "--time-limit", "8", status=2)
    print(done.stdout)
    assert [name[-2] for name in project.names()] == list("0134689")
    causes = project.entries()[0]["benchtrail"]["failed"].values()
    for cause, words in zip(causes, ("illegal", "Segmentation", "time limit"), strict=True):
        assert words in cause
