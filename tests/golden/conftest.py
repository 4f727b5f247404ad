import re
from pathlib import Path

import pytest

EXPECTED = Path(__file__).with_name("expected")


def steady(text):
    """Without what differs between days and processors: ages, hashes and a float's last bits."""
    text = re.sub(r"\d+\.\d{9,}(e-?\d+)?", lambda number: f"{float(number[0]):.6g}", text)
    text = re.sub(r"[\d,]+ days ago", "AGE", text)
    return re.sub(r'(\?v=|benchtrailData\(")[0-9a-f]{10}', r"\1VERSION", text)


@pytest.fixture
def golden(request):
    """Checks a text against its file in `expected/`, or rewrites that under --update-goldens."""

    def check(name, text):
        path = EXPECTED / name
        if request.config.getoption("--update-goldens"):
            path.write_text(steady(text), encoding="utf-8")
        assert steady(text) == path.read_text(encoding="utf-8")

    return check
