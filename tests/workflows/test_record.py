import json
from pathlib import Path

import pytest

from benchtrail.ci.environment import Job
from benchtrail.git.repository import find_repository
from benchtrail.workflows.provenance import Overrides, RunContext
from benchtrail.workflows.record import store
from site_gen.errors import BenchtrailError
from site_gen.history.load import OnDisk, load_history
from site_gen.model import UNVERSIONED, Commit, Origin, Results
from site_gen.settings import Settings
from tests.support.histories import entry, sha, write_results

DATA = Path("gh-pages-data/data.js")
CUSTOM = ("--tool", "customSmallerIsBetter")


def provenance(origin=None, job=None, **flags):
    results = Results("results.json", "pytest", (), origin=origin or Origin())
    return RunContext(find_repository(), job or Job(), DATA).provenance(results, Overrides(**flags))


def test_record_stores_the_commit_as_git_knows_it(cli, checkout):
    parent, head = checkout.commit(), checkout.commit("Tune the kernel\n\nWider loads.")
    checkout.git("remote", "add", "origin", "https://me:my@secret@example.org/team/kernels.git")
    done = cli("record", write_results(Path("r.json"), {"a": 1}), *CUSTOM)

    (stored,) = load_history(OnDisk(DATA)).entries
    assert (stored.commit.id, stored.commit.parents) == (head, (parent,))
    assert (stored.commit.subject, stored.commit.committed) == ("Tune the kernel", checkout.clock)
    assert stored.commit.url == f"https://example.org/team/kernels/commit/{head}"
    assert (stored.provenance.branch, stored.provenance.dirty) == ("main", False)
    assert "secret" not in DATA.read_text() and head[:7] in done.stderr and not done.stdout


def test_one_bad_file_among_several_stores_nothing(cli):
    Path("bad.json").write_text('[{"name": "a",\n')
    good = write_results(Path("good.json"), {"a": 1})
    done = cli("record", good, "bad.json", *CUSTOM, "--commit", sha(1), status=2)
    assert "bad.json" in done.stderr and not DATA.parent.exists()


def test_many_files_get_each_remark_once_with_a_count(cli, checkout):
    checkout.commit()
    for number in range(20):
        report = {
            "commit_info": {"id": sha(number // 2)},
            "benchmarks": [
                {"fullname": "a", "stats": {"ops": 1 + number / 1000}},
                {"fullname": "b"},
            ],
        }
        Path(f"{number}.json").write_text(json.dumps(report))
    gaps, named, stored = cli("record", *Path().glob("*.json")).stderr.splitlines()
    assert gaps.endswith("left as gaps: b. Likewise for 19 more files.")
    assert "using that" in named and named.endswith("Likewise for 19 more files.")
    assert stored.startswith("Recorded 1 benchmark from 20 files for 10 commits (suite Benchmark)")


def test_a_likely_rename_is_suggested_until_the_alias_is_set(cli):
    def record(number, name):
        results = write_results(Path("r.json"), {name: 1})
        return cli("record", results, *CUSTOM, "--commit", sha(number)).stderr

    record(1, "matmul_small")
    before = DATA.read_bytes()
    assert '"matmul_small" = "mat_mul_small"' in record(2, "mat_mul_small")
    DATA.write_bytes(before)
    Path("benchtrail.toml").write_text('aliases = {matmul_small = "mat_mul_small"}')
    assert "alias" not in record(2, "mat_mul_small")


def test_the_commit_is_the_flags_then_the_results_then_cis_then_head(checkout, capsys):
    first, second, third, head = (checkout.commit() for _ in range(4))
    named, job = Origin(second), Job(Commit(third))
    assert provenance(named, job, commit="HEAD~3").commit.id == first
    assert provenance(named, job).commit.id == second
    assert capsys.readouterr().err.count(f"names commit {second[:7]}") == 2
    assert provenance(job=Job(Commit(third), checks_out_its_commit=False)).commit.id == third
    assert provenance(job=job).commit.id == head
    assert provenance().commit.id == head


def test_a_trial_merge_becomes_the_pull_requests_head(checkout):
    merge = checkout.commit()
    job = Job(Commit(sha(1), "The title"), trial_merge=merge, branch="fix", pull_request=4)
    source = provenance(Origin(merge), job)
    assert (source.commit.id, source.commit.message, source.pull_request) == (
        sha(1),
        "The title",
        4,
    )


def test_a_forks_artifact_does_not_choose_its_commit():
    job = Job(Commit(sha(1)), second_stage=True)
    source = provenance(Origin(sha(2), branch="main"), job)
    assert (source.commit.id, source.branch) == (sha(1), None)


def test_outside_a_repository_a_full_id_is_needed():
    assert provenance(commit=sha(1).upper()).commit.id == sha(1)
    for flags in ({}, {"commit": sha(1)[:7]}):
        with pytest.raises(BenchtrailError, match="full id"):
            provenance(**flags)
    source = RunContext.here().provenance(
        Results("r", "pytest", ()), Overrides(), unversioned_ok=True
    )
    assert source.commit.id == UNVERSIONED


def test_a_shallow_clone_still_gives_parents(checkout, tmp_path, monkeypatch):
    parent, _ = checkout.commit(), checkout.commit()
    checkout.git("clone", "--depth=1", checkout.root.as_uri(), tmp_path / "shallow")
    monkeypatch.chdir(tmp_path / "shallow")
    assert provenance().commit.parents == (parent,)


def test_code_makes_a_tree_dirty_and_the_data_folder_does_not(checkout):
    head = checkout.commit(files={"kernel.cu": "", DATA.as_posix(): ""})
    assert provenance(Origin(head, dirty=True)).dirty
    DATA.write_text("changed")
    assert not provenance(Origin(head, dirty=True)).dirty
    Path("kernel.cu").write_text("changed")
    assert provenance().dirty
    assert not provenance(job=Job(Commit(head))).dirty
    assert not provenance(Origin(head, dirty=False)).dirty


def test_reading_commands_take_a_git_location_and_record_does_not(cli, checkout):
    checkout.commit()
    results = write_results(Path("r.json"), {"a": 1.5})
    cli("record", results, *CUSTOM, "--data", "dev/bench")
    checkout.git("add", "dev/bench/data.js")
    checkout.commit()

    exported = cli("export", "--data", "main:dev/bench", "--format", "json").stdout
    assert [row["value"] for row in json.loads(exported)] == [1.5]
    assert "no history" in cli("export", "--data", "main:other", status=2).stderr
    assert "git fetch" in cli("export", "--data", "origin/gh-pages:dev", status=2).stderr
    assert "publish" in cli("record", results, "--data", "main:dev/bench", status=2).stderr


def test_a_short_id_in_the_results_is_completed_or_mentioned(checkout, capsys):
    head, origin = checkout.commit(), Origin(sha(1)[:7], committed=1000)
    assert provenance(origin, Job(commit=Commit(sha(1)))).commit.committed == 1000
    assert not capsys.readouterr().err
    assert provenance(origin).commit.id == head
    assert f"names commit {sha(1)[:7]}, which is not known" in capsys.readouterr().err


def test_a_commit_with_an_impossible_time_zone_is_recorded(checkout):
    checkout.commit()
    person = "A <a@example.org> 1700000000 +9900"
    tree = checkout.git("rev-parse", "HEAD^{tree}")
    Path("raw").write_bytes(f"tree {tree}\nauthor {person}\ncommitter {person}\n\nOdd".encode())
    odd = checkout.git("hash-object", "-w", "-t", "commit", "--literally", "raw")
    assert provenance(commit=odd).commit.committed == 1700000000


def test_renames_are_sought_in_the_same_shard_and_among_benchmarks(capsys):
    def shard(number, *names):
        stored = [name + metric for name in names for metric in ("", " - ns/op")]
        return entry(number, dict.fromkeys(stored, 1), unit="ns/op", tool="go")

    place = DATA, RunContext.here(), Settings()
    store([shard(1, "Add", "Matmul"), shard(1, "Sort", "CopyRows")], *place)
    store([shard(2, "Add", "MatMul", "CopyRow")], *place)
    assert capsys.readouterr().err.partition("[aliases]")[2].split("\n  ")[1:] == [
        '"Matmul" = "MatMul"\n'
    ]
