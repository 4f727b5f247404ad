from pathlib import Path

import pytest

from benchtrail.measure.measured import publishable


@pytest.mark.parametrize(
    ("reason", "stored"),
    [
        ("No such file: '/home/ada/my data/in.bin'", "No such file: 'in.bin'"),
        ("error at /srv/ci/src/gemm.cu:12: bad", "error at gemm.cu:12: bad"),
        (r"can't open C:\Users\ada\in.bin", "can't open in.bin"),
        ("refused by https://ada:pw@example.org/x?t=1 twice", "refused by … twice"),
        ("bad token hf_0123456", "bad token …"),
        ("assert 3 / 4 == a/b/c, at 12 GB/s", "assert 3 / 4 == a/b/c, at 12 GB/s"),
    ],
)
def test_a_stored_reason_has_no_folder_address_or_secret(monkeypatch, reason, stored):
    monkeypatch.setenv("HF_TOKEN", "hf_0123456")
    assert publishable(reason) == stored


def test_nor_the_name_of_the_current_folder():
    assert publishable(f"in {Path.cwd()}, at {Path.cwd()}/a/b.py") == "in , at b.py"
