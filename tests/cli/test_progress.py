import sys
from pathlib import Path

import pytest

from benchtrail import cli
from site_gen.history import progress
from tests.support.histories import imported, write_history


@pytest.fixture
def errors_of(monkeypatch, capsys):
    """Runs a command on 60 measurements, where `long_work` of them count as many."""
    runs = [imported(number, {"a": 1, "b": 2}) for number in range(30)]
    write_history(Path("gh-pages-data/data.js"), runs)

    def run(command, long_work):
        monkeypatch.setattr(progress, "_LONG_WORK", long_work)
        cli._app([command])([command], standalone_mode=False)
        return capsys.readouterr().err

    return run


@pytest.mark.parametrize("command", ["build", "changes", "export"])
def test_only_long_work_leaves_plain_lines_in_a_log(errors_of, command):
    assert "Reading" not in errors_of(command, long_work=61)
    log = errors_of(command, long_work=60)
    assert log.startswith("Reading runs: 1 of ")
    assert "\x1b" not in log
    assert len(log.splitlines()) <= 10


def test_a_terminal_gets_a_bar(errors_of, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    shown = errors_of("changes", long_work=60)
    assert "Finding changes" in shown
    assert "━" in shown
