import errno
import os
import subprocess
import sys

import pytest

from site_gen.errors import BenchtrailError
from site_gen.history import archive
from site_gen.history.append import append_entries
from site_gen.history.load import OnDisk, load_history
from tests.support.histories import (
    entry,
    imported,
    read_as_the_action_does,
    sha,
    write_history,
    write_results,
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "pages" / "data.js"


@pytest.fixture
def small_limits(monkeypatch):
    monkeypatch.setattr(archive, "ROLL_OVER_PAST", 8000)
    monkeypatch.setattr(archive, "KEEP", 4000)


def commits(path, suite="Benchmark"):
    return [e.commit.id for e in load_history(OnDisk(path)).entries if e.suite == suite]


def test_old_entries_move_out_and_are_still_read_in_order(path, small_limits):
    append_entries(path, [entry(0, {"a": 1}, suite="Dormant"), entry(0, {"b": 1}, suite="Dormant")])
    archived = {}
    for number in range(40):
        append_entries(path, [entry(number, {"a": number})])
        assert path.stat().st_size < 8000 + 500
        for file in path.parent.glob("archive/*"):
            assert archived.setdefault(file, file.read_bytes()) == file.read_bytes()

    assert len(archived) > 2
    assert commits(path) == [sha(number) for number in range(40)]
    assert len(read_as_the_action_does(path)["entries"]["Dormant"]) == 2
    assert append_entries(path, [entry(0, {"a": 0})]).stored == []


def test_the_external_json_file_never_rolls_over(tmp_path, small_limits):
    append_entries(tmp_path / "data.json", [entry(number, {"a": 1}) for number in range(30)])
    assert not (tmp_path / "archive").exists()


def test_a_missing_archive_file_is_an_error_and_not_a_shorter_history(path, small_limits):
    (name,) = append_entries(path, [entry(n, {"a": 1}) for n in range(30)]).archive_files
    (path.parent / name).unlink()
    with pytest.raises(BenchtrailError, match=f"{name[8:]}.* is missing"):
        load_history(OnDisk(path))


def test_an_archive_outside_its_folder_is_refused(path, small_limits):
    append_entries(path, [entry(number, {"a": 1}) for number in range(30)])
    path.write_bytes(path.read_bytes().replace(b'"archive/', b'"archive/../../'))
    with pytest.raises(BenchtrailError, match="malformed `benchtrail`"):
        load_history(OnDisk(path))


@pytest.mark.parametrize("writes_that_fit", [0, 1])
def test_a_full_disk_leaves_the_history_as_it_was(path, small_limits, monkeypatch, writes_that_fit):
    before = write_history(path, [imported(n, {"a": 1}) for n in range(30)]).read_bytes()
    fsync, written = os.fsync, []

    def fill_up(descriptor):
        if os.path.isfile(descriptor):  # noqa: PTH113
            if len(written) == writes_that_fit:
                raise OSError(errno.ENOSPC, "No space left on device")
            written.append(descriptor)
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", fill_up)
    with pytest.raises(BenchtrailError, match="No space left"):
        append_entries(path, [entry(30, {"a": 1})])
    assert path.read_bytes() == before
    assert not list(path.parent.rglob("*.part"))


DIES_AT_A_FILE_OPERATION = """
import os, sys
from pathlib import Path
from site_gen.history import append, archive
from tests.support.histories import entry

archive.ROLL_OVER_PAST, archive.KEEP = 8000, 4000
left = int(sys.argv[2])

def die_in_time(event, arguments):
    global left
    if event in ("open", "os.rename", "os.remove", "os.chmod") and "pages" in str(arguments[0]):
        left -= 1
        if left < 0:
            os._exit(9)

sys.addaudithook(die_in_time)
append.append_entries(Path(sys.argv[1]), [entry(30, {"a": 1})])
"""


def test_dying_at_any_step_of_a_rollover_leaves_a_whole_history(path, pytestconfig):
    old = [sha(number) for number in range(30)]
    outcomes = set()
    for step in range(100):
        write_history(path, [imported(number, {"a": 1}) for number in range(30)])
        command = [sys.executable, "-c", DIES_AT_A_FILE_OPERATION, str(path), str(step)]
        status = subprocess.run(command, cwd=pytestconfig.rootpath).returncode
        assert commits(path) in (old, [*old, sha(30)])
        outcomes.add((status, len(commits(path))))
        if status != 9:
            break
    assert outcomes == {(9, 30), (9, 31), (0, 31)}
    assert len(list(path.parent.glob("archive/*"))) == 1


def test_sixteen_records_at_once_store_sixteen_runs(path, tmp_path):
    results = write_results(tmp_path / "results.json", {"a": 1})
    command = [sys.executable, "-m", "benchtrail", "record", results, "--data", path]
    command += ["--tool", "customSmallerIsBetter", "--commit"]
    writers = [subprocess.Popen([*command, sha(number)]) for number in range(16)]

    assert [writer.wait() for writer in writers] == [0] * 16
    assert sorted(commits(path)) == sorted(map(sha, range(16)))


def test_a_linked_history_is_read_through_to_its_archive(path, small_limits):
    link = path.parent / "site" / "linked.js"
    link.parent.mkdir(parents=True)
    append_entries(path, [entry(0, {"a": 1})])
    link.symlink_to(path)
    assert append_entries(link, [entry(n, {"a": 1}) for n in range(1, 40)]).archived
    assert link.is_symlink() and len(load_history(OnDisk(link)).entries) == 40


def test_an_edited_archive_file_is_named_but_crlf_is_no_edit(path, small_limits):
    (name,) = append_entries(path, [entry(n, {"a": 1}) for n in range(30)]).archive_files
    file = path.parent / name
    file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert len(commits(path)) == 30
    file.write_bytes(file.read_bytes().replace(b'"value": 1', b'"value": 9', 1))
    with pytest.raises(BenchtrailError, match=f"{name[8:]}.* was altered.*git restore"):
        commits(path)


def test_one_commit_measured_every_night_rolls_over(path, small_limits, monkeypatch):
    monkeypatch.setattr(archive, "_NEWEST_RUN_BYTES", 2000)
    for night in range(40):
        append_entries(path, [entry(1, {"a": night})])
    assert path.stat().st_size < 8500 and len(commits(path)) == 40


def test_a_missing_data_file_beside_its_archive_is_no_fresh_start(path, small_limits):
    append_entries(path, [entry(n, {"a": 1}) for n in range(30)])
    path.unlink()
    with pytest.raises(BenchtrailError, match="the history is missing"):
        append_entries(path, [entry(30, {"a": 1})])
    with pytest.raises(BenchtrailError, match="the history is missing"):
        load_history(OnDisk(path), missing_ok=True)
