"""A pages branch that others deploy to as well."""

import os
import subprocess

import pytest

from tests.support.histories import imported
from tests.support.projects import here
from tests.support.remotes import DATA

BACKUP = "refs/benchtrail/gh-pages/dev%2Fbench"


def deploy_docs(remote, files=None, history=None):
    """As `mkdocs gh-deploy --force` does."""
    remote.git("update-ref", "-d", "refs/heads/gh-pages")
    remote.put(files or {"index.html": b"Docs"}, history)


def remove(life, remote, path):
    with life.clone("-b", "gh-pages", source=remote):
        here().git("rm", "-qr", path)
        here().commit("Tidy")
        here().git("push", "-q")


def test_each_history_comes_back_after_a_force_push_and_the_gate_reads_it_meanwhile(
    life, remote, cli
):
    life.publish(1)
    life.publish(7, "--dir", "other")
    deploy_docs(remote)
    life.commit()
    gate = cli("compare", *life.results(9), "--fail-on", "regression", status=1)
    assert "has lost the history" in gate.stderr
    assert "now restored" in life.publish(2)
    life.publish(8, "--dir", "other")
    assert remote.values() == [1, 2] and "index.html" in remote.files()
    assert remote.values("Benchmark", "gh-pages:other/data.js") == [7, 8]


@pytest.mark.parametrize("lost", ["the branch", DATA, "dev/bench/archive"])
def test_what_was_deleted_comes_back_with_its_archive(life, remote, monkeypatch, cli, lost):
    monkeypatch.setattr("site_gen.history.archive.ROLL_OVER_PAST", 3000)
    monkeypatch.setattr("site_gen.history.archive.KEEP", 1500)
    remote.put(history=[imported(n, {"gemm": 5}) for n in range(8)])
    assert "Moved" in life.publish(1)
    if lost == "the branch":
        remote.git("update-ref", "-d", "refs/heads/gh-pages")
    else:
        remove(life, remote, lost)
    assert "now restored" in life.publish(2)
    life.git("fetch", "-q")
    assert cli("export", "--data", "origin/gh-pages:dev/bench").stdout.count("gemm") == 10


def test_a_force_push_of_an_older_copy_is_joined_with_the_backup(life, remote):
    old = [imported(1, {"gemm": 5})]
    remote.put(history=old)
    life.publish(1)
    deploy_docs(remote, history=[*old, imported(2, {"gemm": 6})])
    assert "had lost 1 entry" in life.publish(2)
    assert remote.values() == [5, 1, 6, 2]


def test_a_history_that_another_tool_started_afresh_is_joined_with_the_backup(life, remote):
    life.publish(1)
    remove(life, remote, "dev/bench")
    remote.put(history=[imported(1, {"gemm": 5})])
    assert "had lost 1 entry" in life.publish(2)
    assert remote.values() == [1, 5, 2]


def test_an_archive_file_that_a_deploy_altered_comes_back(life, remote, monkeypatch):
    monkeypatch.setattr("site_gen.history.archive.ROLL_OVER_PAST", 3000)
    monkeypatch.setattr("site_gen.history.archive.KEEP", 1500)
    remote.put(history=[imported(n, {"gemm": 5}) for n in range(8)])
    life.publish(1)
    (name,) = [path for path in remote.files() if "/archive/" in path]
    whole = remote.git("show", f"gh-pages:{name}")
    remote.put({name: "".join(whole.split()).encode()})  # As a minifier would.
    assert "now restored" in life.publish(2)
    assert remote.git("show", f"gh-pages:{name}") == whole


def test_an_entry_that_an_ordinary_commit_removed_stays_removed(life, remote):
    life.publish(1)
    remote.put(history=[imported(1, {"gemm": 5})])
    remote.put({"CNAME": b"example.org"})
    assert "restored" not in life.publish(2)
    assert remote.values() == [5, 2]


def test_with_no_backup_a_missing_history_beside_our_site_is_an_error(life, remote, cli):
    remote.put({"dev/bench/benchtrail-site/files.txt": b""})
    before = remote.tip()
    assert "the history is missing" in life.publish(status=2)
    words = *life.results(1), "--pages-branch", "gh-pages"
    assert "the history is missing" in cli("compare", *words, status=2).stderr
    assert remote.tip() == before


def test_a_server_that_takes_only_branches_still_gets_the_results(life, remote):
    remote.hook("update", "case $1 in refs/heads/*) ;; *) exit 1;; esac")
    assert "has no backup" in life.publish(1)
    assert remote.values() == [1] and not remote.git("for-each-ref", BACKUP)


@pytest.mark.skipif(os.name != "posix", reason="the stand-in for gpg is a shell script")
def test_commits_are_signed_where_the_checkout_signs(life, remote):
    armour = "-----BEGIN PGP SIGNATURE-----\\n\\nx\\n-----END PGP SIGNATURE-----\\n"
    status = "\\n[GNUPG:] SIG_CREATED D\\n"
    gpg = remote.hook("gpg", f"cat >/dev/null; printf '{status}' >&2; printf -- '{armour}'")
    life.git("config", "gpg.program", gpg)
    for value, signs in ((1, False), (2, True)):
        life.git("config", "commit.gpgSign", signs)
        life.publish(value)
        assert ("gpgsig" in remote.git("cat-file", "commit", "gh-pages")) == signs


@pytest.mark.skipif(os.name != "posix" or os.geteuid(), reason="only root can give files away")
@pytest.mark.parametrize("flags", [(), ("--no-push",)])
def test_a_container_job_may_use_its_own_checkout_and_no_other(life, remote, monkeypatch, flags):
    subprocess.run(["chown", "-R", "1001", life.checkout.root], check=True)
    monkeypatch.setenv("GITHUB_WORKSPACE", str(life.folder / "elsewhere"))
    assert "dubious ownership" in life.publish(1, *flags, status=2)
    monkeypatch.setenv("GITHUB_WORKSPACE", str(life.checkout.root))
    assert "Recorded" in life.publish(1, *flags)
