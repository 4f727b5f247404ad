import os
import shutil
import subprocess
from pathlib import Path

import pytest

NVIDIA_SMI = """#!/bin/sh
if [ $# = 0 ]; then echo "| Driver Version: 580.1   CUDA Version: {cuda} |"; else echo {card}; fi
"""


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
@pytest.mark.parametrize(
    ("cuda", "card", "extra"),
    [("13.0", "9.0", "cuda13"), ("12.8", "9.0", "cuda12"), ("13.0", "7.0", "cuda12")],
)
def test_the_extra_suits_both_the_driver_and_the_card(tmp_path, cuda, card, extra):
    (tmp_path / "nvidia-smi").write_text(NVIDIA_SMI.format(cuda=cuda, card=card))
    (tmp_path / "nvidia-smi").chmod(0o755)
    (tmp_path / "show.mk").write_text("show: ; @echo $(GPU_EXTRA)")
    command = ["make", "-s", "-f", Path(__file__).parents[1] / "Makefile", "-f", "show.mk", "show"]
    environment = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    shown = subprocess.check_output(command, cwd=tmp_path, env=environment, encoding="utf-8")
    assert shown.strip() == extra
