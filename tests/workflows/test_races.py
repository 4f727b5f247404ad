"""Publishers that meet others, a failing server, or their own end."""

import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

from benchtrail import retry
from benchtrail.git.branch_copy import BranchCopy
from benchtrail.retry import TransientError
from tests.support.histories import imported, write_results


def arguments(folder, value, *flags):
    results = write_results(folder / f"{value}.json", {"gemm": value})
    return ["publish", str(results), "--tool", "customSmallerIsBetter", *flags]


def start(words, **options):
    command = [sys.executable, "-P", "-m", "benchtrail", *words]
    return subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8", **options)


def test_eight_at_once_store_eight_runs_and_print_no_error(remote, checkout, tmp_path):
    commits = [checkout.commit() for _ in range(8)]
    publishers = [
        start(arguments(tmp_path, n, "--commit", c, "--no-site")) for n, c in enumerate(commits, 1)
    ]
    said = "".join(publisher.communicate()[1] for publisher in publishers)
    assert [publisher.returncode for publisher in publishers] == [0] * 8, said
    assert sorted(entry["commit"]["id"] for entry in remote.entries()) == sorted(commits)
    assert not [word for word in ("error", "fatal", "rejected", "warning") if word in said], said


def test_a_race_that_is_lost_again_and_again_ends_on_the_new_tip(
    cli, remote, tmp_path, monkeypatch, waits
):
    rivals, push = [f"rival-{number}" for number in range(6)], BranchCopy.push
    waiting = iter(rivals)

    def push_too_late(copy):
        if rival := next(waiting, None):
            remote.put({rival: b""})
        push(copy)

    monkeypatch.setattr(BranchCopy, "push", push_too_late)
    said = cli(*arguments(tmp_path, 1, "--no-site")).stderr
    assert (remote.values(), said.count("Recorded"), "error" in said) == ([1], 1, False)
    assert set(rivals) < set(remote.files())
    assert len(set(waits)) == 6


def test_a_branch_that_is_deleted_meanwhile_is_created_anew(cli, remote, tmp_path, monkeypatch):
    remote.put({"CNAME": b""})
    remote.put(history=[imported(1, {"gemm": 5})])
    push = BranchCopy.push

    def push_after_deletion(copy):
        remote.git("update-ref", "-d", "refs/heads/gh-pages")
        push(copy)

    monkeypatch.setattr(BranchCopy, "push", push_after_deletion)
    cli(*arguments(tmp_path, 1, "--no-site"))
    assert remote.values() == [1]


def test_races_are_retried_for_an_hour_but_not_for_ever(monkeypatch, capfd):
    waits = []
    clock = SimpleNamespace(sleep=waits.append, monotonic=lambda: sum(waits))
    monkeypatch.setattr(retry, "time", clock)

    def lose():
        raise TransientError("lost", hint="")

    with pytest.raises(TransientError):
        retry.retry(lose, tip=lambda: str(len(waits)))
    assert 3600 < sum(waits) < 4000 and max(waits) <= 240


def test_a_failure_with_no_rival_is_tried_only_a_few_times(cli, remote, tmp_path, waits):
    (remote.root / "refs/heads/gh-pages.lock").touch()
    assert "gh-pages.lock" in cli(*arguments(tmp_path, 1, "--no-site"), status=2).stderr
    assert len(waits) == 3


@pytest.mark.skipif(os.name != "posix", reason="kills a process group")
@pytest.mark.parametrize("step", ["fetch", "add", "push", "pre-receive", "post-receive"])
def test_a_killed_publisher_leaves_the_remote_whole(cli, remote, tmp_path, step):
    remote.put(history=[imported(1, {"gemm": 5})])
    hook = remote.hook(step, "kill -KILL 0")  # A hook of the remote's, or else a step of ours:
    path = remote.git_that_first(f'[ "$1" = {step} ] && kill -KILL 0')
    env = os.environ | {"PATH": path, "TMPDIR": str(tmp_path)}
    words = arguments(tmp_path, 1, "--no-site")
    killed = start(words, env=env, start_new_session=True)
    killed.communicate()
    assert killed.returncode == -signal.SIGKILL
    remote.git("fsck", "--strict")
    assert remote.values() == ([5, 1] if step == "post-receive" else [5])
    hook.unlink()
    cli(*words)
    assert remote.values() == [5, 1]
