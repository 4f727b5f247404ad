import os
import select
import signal
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_signal_to_benchtrail_ends_the_benchmark_and_what_it_started(project, tmp_path, name):
    project.start()
    os.mkfifo(tmp_path / "held")
    line = f"sleep 60 > {tmp_path / 'held'} & wait; : {{results}}"
    with (
        subprocess.Popen(
            [sys.executable, "-m", "benchtrail", "backfill", "main", "--command", line],
            env={**os.environ, "TMPDIR": str(tmp_path)},
            preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
        ) as benchtrail,
        (tmp_path / "held").open("rb") as held,  # It opens once `sleep` runs, and ends with it.
    ):
        benchtrail.send_signal(getattr(signal, name))
        assert select.select([held], [], [], 30)[0]
    assert benchtrail.returncode not in (0, 1)


def test_the_time_limit_ends_a_command(cli, project):
    project.start()
    done = cli(
        "backfill", "main", "--command", "sleep 60; : {results}", "--time-limit=.1", status=2
    )
    assert "the command was stopped at the time limit of 0.1 s" in done.stderr
