"""The trend through the events of a repository's life."""

import json
import os
import random
import time
from contextlib import ExitStack, chdir
from functools import cache, partial
from pathlib import Path

import pytest

from benchtrail.ci.environment import Job
from benchtrail.git.repository import Repository
from benchtrail.workflows.ancestry import learn, local_view
from benchtrail.workflows.pages import Pages
from benchtrail.workflows.provenance import Overrides, RunContext
from benchtrail.workflows.pushed import remote_view
from benchtrail.workflows.record import make_entries
from site_gen.history.append import append_entries
from site_gen.history.load import OnDisk, load_history
from site_gen.model import Commit, Measurement, Results
from tests.support.histories import PREFIX, imported, write_history
from tests.support.projects import here
from tests.support.remotes import DATA, Remote, pull_request
from tests.support.repositories import Checkout

YEAR = 365 * 86400


def test_commits_that_were_force_pushed_away_leave_the_trend_and_are_named(life):
    kept, dropped = life.measured(2), life.measured(3, 20)
    life.git("reset", "-q", "--hard", kept[-1])
    new = life.commit()
    with life.clone():  # Which never had them.
        said = life.record()
    assert life.trend() == [*kept, new]
    assert "Force-pushed" in said and all(commit[:7] in said for commit in dropped)
    assert {run.off_trend for run in life.runs()} == {None, "force-pushed off main"}


@pytest.mark.parametrize("rewrite", ["orphan", "onto the root", "filter"])
def test_a_history_that_is_rewritten_whole_keeps_its_trend_and_its_tags(life, rewrite):
    root = life.commit()
    if rewrite == "filter":
        life.record()
    old = life.measured(2)
    life.git("tag", "v1")
    old += life.measured()
    if rewrite == "orphan":
        life.git("checkout", "-q", "--orphan", "fresh")
        life.commit("Everything")
        life.git("branch", "-M", "main")
    else:
        life.git("reset", "-q", "--hard", root)
    for commit in old if rewrite == "filter" else ():  # Other files, at the same time.
        seconds, subject = life.git("log", "-1", "--format=%ct %s", commit).split(maxsplit=1)
        life.checkout.clock = int(seconds) - 3600
        life.checkout.commit(subject, {"cleaned": subject})
    life.git("tag", "-d", "v1")
    life.git("tag", "v2", new := life.commit())
    with life.clone():
        assert "was rewritten" in life.record()
    later = life.measured()
    assert life.trend()[-5:] == [*old, new, *later]
    assert [tag.name for run in life.runs() for tag in run.tags] == ["v1", "v2"]


def test_force_pushes_that_a_full_clone_sees_all_at_once_are_no_rewrite(life):
    life.commit()
    trend = [life.commit()]
    for _ in range(5):  # The very first run is of such a commit.
        life.commit()
        with life.clone("--depth=1"):
            life.record()
        life.git("reset", "-q", "--hard", "HEAD^")
        trend.append(life.commit())
        with life.clone("--depth=1"):
            life.record()
    assert "rewritten" not in life.record()
    assert life.trend() == trend[1:]


def test_a_first_run_that_goes_with_unmeasured_commits_is_no_rewrite(life):
    _, kept, _ = life.commit(), life.commit(), life.commit()
    life.measured()
    life.git("reset", "-q", "--hard", kept)
    new = life.measured()
    assert life.trend() == new


@pytest.mark.parametrize("how", ["seen by a shallow clone", "squashed"])
def test_renaming_the_main_branch_loses_nothing_that_is_known(life, how):
    life.git("branch", "-M", "master")
    trend = life.measured(2)
    life.git("tag", "v1")
    life.measured()
    life.git("reset", "-q", "--hard", trend[-1])
    trend += life.measured()
    life.git("branch", "-M", "main")
    if how == "squashed":
        life.git("checkout", "-q", "--orphan", "fresh")
    trend.append(life.commit())
    life.git("branch", "-M", "main")
    life.git("tag", "v2")
    with life.clone(*([] if how == "squashed" else ["--depth=1"])):
        life.record()
    assert life.trend() == trend
    assert [tag.name for run in life.runs() for tag in run.tags][:1] == ["v1"]


def test_a_commit_from_the_future_does_not_make_every_later_clone_seem_old(life):
    trend = life.measured(2)
    life.checkout.clock += 50 * YEAR
    life.measured()
    life.checkout.clock = int(time.time())
    life.git("reset", "-q", "--hard", trend[-1])
    trend.append(life.commit())
    with life.clone():
        life.record()
    assert life.trend() == trend


def test_an_ignored_entrys_label_puts_no_commit_on_the_trend(life):
    trend = life.measured()
    life.git("switch", "-qc", "topic")
    life.commit()
    life.record(11, "--branch", "main")
    life.record()
    life.git("switch", "-q", "main")
    life.git("merge", "-q", "--no-ff", "-m", "Merge", "topic")
    trend += life.measured()
    mistake = load_history(OnDisk(life.data)).entries[1].digest
    Path("benchtrail.toml").write_text(f'ignore = ["{mistake}"]')
    trend += life.measured()
    assert life.trend() == trend


def test_a_commit_that_joined_the_trend_is_named_when_it_leaves(life):
    trend = life.measured(2)
    life.git("switch", "-qc", "topic")
    (joined,) = life.measured()
    life.git("switch", "-qC", "main")
    life.measured()
    life.git("reset", "-q", "--hard", trend[-1])
    trend.append(life.commit())
    assert joined[:7] in life.record()
    assert life.trend() == trend


def test_the_main_branch_of_a_repository_for_the_data_is_not_the_codes(life, remote):
    data = Remote.create(life.folder / "data.git", "--bare")
    data.put({"README.md": b"Results"}, branch="main")
    life.git("remote", "add", "-f", "data", data.root)
    life.git("tag", "v1")
    life.git("push", "-q", "origin", "v1")
    assert "rewritten" not in life.publish(1, "--remote", "data")
    stored = json.loads(data.git("show", f"gh-pages:{DATA}").removeprefix(PREFIX))
    ancestry = stored["benchtrail"]["ancestry"]["Benchmark"]
    assert (ancestry["tip"], ancestry["tags"][0]["name"]) == (remote.tip("main"), "v1")


def test_a_late_upload_from_an_older_clone_takes_nothing_off_the_trend(life):
    first = life.measured(2)
    late = life.commit()
    old_clone = life.clone()
    life.commit()
    newer = life.measured(2)
    with old_clone:
        assert "Force-pushed" not in life.record()
    assert life.trend() == [*first, late, *newer]


def test_a_merged_branchs_commits_stay_off_and_a_fast_forwarded_ones_join(life):
    trend = life.measured()
    life.git("switch", "-qc", "merged")
    life.measured()
    life.git("switch", "-q", "main")
    life.git("merge", "-q", "--no-ff", "-m", "Merge", "merged")
    life.git("switch", "-qc", "forwarded")
    trend += life.measured()
    life.git("switch", "-q", "main")
    life.git("merge", "-q", "forwarded")
    assert "Now on main" in life.record()  # The same results, so only the ancestry is new.
    assert life.trend() == trend and len(life.runs()) == 3


def test_in_a_shallow_clone_the_same_results_on_main_still_join_the_trend(life):
    trend = life.measured()
    life.git("switch", "-qc", "queue")
    trend += life.measured()
    life.git("branch", "-f", "main")
    with life.clone("--depth=1", "-b", "main"):
        life.record()
    assert life.trend() == trend


@pytest.mark.parametrize("skew", [YEAR, -YEAR])
def test_a_wrong_clock_changes_no_order_though_only_some_commits_are_measured(life, skew):
    commits = []
    for wrong in (0, 0, skew, 0):
        life.commit()
        life.checkout.clock += wrong
        commits += life.measured()
        life.checkout.clock -= wrong
    assert life.trend() == commits


@pytest.mark.parametrize("name", ["trunk", "production"])
def test_a_default_branch_may_have_any_name(life, name):
    life.git("branch", "-M", name)
    trend = life.measured(2)
    life.git("switch", "-qc", "topic")
    life.measured()
    assert life.trend() == trend
    assert life.gate(20, status=1)["base"] == trend[-1]


def test_a_main_branch_that_no_run_has_is_warned_of(life, cli):
    life.measured()
    Path("benchtrail.toml").write_text('main-branch = "origin/main"')
    assert "main-branch is 'origin/main'" in life.record(11)
    assert "main-branch is 'origin/main'" in cli("changes", "--data", life.data).stderr


def test_imported_entries_keep_their_labels_but_take_gits_order(life):
    first, second = life.commit(), life.commit()
    stored = [
        imported(7, {"gemm": 10}),
        *(imported(n, {"gemm": 10}, id=c) for n, c in ((8, second), (9, first))),
    ]
    write_history(life.data, stored)
    new = life.measured()
    assert life.trend() == [stored[0]["commit"]["id"], first, second, *new]


def test_another_repositorys_suite_is_left_alone(life, cli, tmp_path, monkeypatch):
    ours = life.measured(2)
    other = life.checkout.create(tmp_path / "other")
    monkeypatch.chdir(other.root)
    other.commit("Elsewhere")
    assert "rewritten" not in life.record(1, "--suite", "Other")
    by_suite = {e.suite: e.ancestry for e in load_history(OnDisk(life.data)).entries}
    assert (by_suite["Benchmark"].trend, by_suite["Benchmark"].rewritten) == (tuple(ours), ())


def test_commits_in_the_archive_are_placed_too(life, monkeypatch):
    monkeypatch.setattr("site_gen.history.archive.ROLL_OVER_PAST", 1500)
    monkeypatch.setattr("site_gen.history.archive.KEEP", 500)
    commits = life.measured()
    for _ in range(4):
        commits.append(life.commit())
        with life.clone("--depth=1"):
            life.record()
    assert list(life.data.parent.glob("archive/*"))
    life.git("reset", "-q", "--hard", commits[0])
    new = life.measured()
    assert life.trend() == [commits[0], *new]
    min(life.data.parent.glob("archive/*")).unlink()
    assert "which is missing" in life.record(11)


class TestInCi:
    @pytest.fixture
    def main(self, life):
        return life.measured(2)

    @pytest.fixture
    def request_head(self, life, main):
        life.git("switch", "-qc", "faster", main[0])
        return life.commit()

    def trial_merge(self, life, onto="main"):
        life.git("switch", "-q", "--detach", onto)
        life.git("merge", "-q", "--no-ff", "-m", "Trial", "faster")
        return life.git("rev-parse", "HEAD")

    def side_run(self, life, main):
        assert life.trend() == main
        (run,) = [run for run in life.runs() if not run.main_line]
        return run.commit.id, run.off_trend

    @pytest.mark.parametrize(("depth", "reason"), [((), "release"), (("--depth=1",), "tags/v1")])
    def test_a_tag_on_a_release_branch(self, life, main, start_job, depth, reason):
        life.git("switch", "-qc", "release", main[0])
        life.git("tag", "v1", backport := life.commit())
        start_job("push", backport, "refs/tags/v1")
        with life.clone(*depth, "-b", "v1"):
            life.record()
        assert self.side_run(life, main) == (backport, f"branch {reason}")
        assert [tag.name for run in life.runs() for tag in run.tags] == ["v1"]

    def test_pull_request_target_with_a_stale_merge_commit(
        self, life, main, request_head, start_job
    ):
        self.trial_merge(life)
        pull = pull_request(request_head, main[1]) | {"merge_commit_sha": "e" * 40}
        start_job("pull_request_target", main[1], pull_request=pull)
        life.record()
        assert self.side_run(life, main) == (request_head, "pull request 7")
        assert life.gate(20, status=1)["base"] == main[1]

    @pytest.mark.parametrize("checked_out", ["head", "merge", "main"])
    def test_a_comment_on_a_pull_request(self, life, main, request_head, start_job, checked_out):
        if checked_out == "merge":
            self.trial_merge(life)
        elif checked_out == "main":  # As in a job that only publishes another's results.
            life.git("switch", "-q", "main")
        start_job("issue_comment", main[1], issue={"number": 7, "pull_request": {"url": ""}})
        life.record(99)
        measured = main[1] if checked_out == "main" else request_head
        assert self.side_run(life, main) == (measured, "pull request 7")

    @pytest.mark.parametrize("depth", [(), ("--depth=1",)])
    def test_a_job_that_checks_out_another_commit(self, life, main, request_head, start_job, depth):
        start_job("workflow_dispatch", main[1])
        with life.clone(*depth, "-b", "faster"):
            here().git("switch", "-q", "--detach")
            life.record(99)
        assert self.side_run(life, main)[0] == request_head

    def test_a_job_that_checks_out_the_pages_branch_keeps_its_commit(self, life, main, start_job):
        start_job("push", pushed := life.commit())
        life.git("checkout", "-q", "--orphan", "gh-pages")
        life.commit()
        life.record()
        assert life.trend() == [*main, pushed]

    def test_a_checkout_of_a_fork_says_nothing_of_our_main_branch(self, life, main, start_job):
        with life.clone():
            here().git("reset", "-q", "--hard", main[0])
            head = Checkout(Path.cwd(), life.checkout.clock).commit("On the fork's own main")
            here().git("update-ref", "refs/remotes/origin/main", head)
            here().git("remote", "set-url", "origin", f"{os.environ['GITHUB_SERVER_URL']}/g/fork")
            pull = pull_request(head, main[1], origin="g/fork", branch="main")
            start_job("pull_request_target", main[1], pull_request=pull)
            life.record()
        assert self.side_run(life, main) == (head, "pull request 7")

    def test_an_old_job_that_is_run_again_undoes_no_force_push(self, life, main, start_job):
        (dropped,) = life.measured()
        life.git("reset", "-q", "--hard", main[1])
        new = life.measured()
        life.git("reset", "-q", "--hard", dropped)  # As actions/checkout does.
        start_job("push", dropped)
        life.record(11)
        assert life.trend() == [*main, *new]

    def test_a_request_from_a_release_branch_is_not_that_branchs_run(self, life, main, start_job):
        life.git("switch", "-qc", "release", main[0])
        (backport,) = life.measured(1, 30)
        life.git("branch", "faster")
        alone = life.data.read_bytes()
        pull = pull_request(backport, main[1], branch="release")
        start_job("pull_request", self.trial_merge(life), "refs/pull/7/merge", pull_request=pull)
        life.record(10)  # With main's code merged in.
        side = [(run.branch, len(run.entries)) for run in life.runs() if not run.main_line]
        assert side == [("release", 1), (None, 1)]

        life.git("switch", "-q", "faster")
        pull = pull_request(life.commit(), backport, number=8)
        pull["base"]["ref"] = "release"
        merge = self.trial_merge(life, "release")
        start_job("pull_request", merge, "refs/pull/8/merge", pull_request=pull)
        rows = life.gate(30, status=0)["rows"]
        life.data.write_bytes(alone)
        assert rows == life.gate(30, status=0)["rows"]

    @pytest.mark.parametrize("service", ["github", "gitlab"])
    def test_a_queued_commit_is_judged_by_the_one_ahead_and_joins_the_trend(
        self, life, main, start_job, monkeypatch, service
    ):
        def enqueue(number, ahead):
            life.git("switch", "-qC", "faster", main[1])
            head = life.commit()
            merge = self.trial_merge(life, ahead)
            if service == "github":
                group = {"base_sha": ahead, "base_ref": "refs/heads/main"}
                ref = f"refs/heads/gh-readonly-queue/main/pr-{number}-{ahead}"
                start_job("merge_group", merge, ref, merge_group=group)
                return merge
            variables = {"EVENT_TYPE": "merge_train", "IID": number, "SOURCE_BRANCH_SHA": head}
            for name, value in (variables | {"TARGET_BRANCH_NAME": "main"}).items():
                monkeypatch.setenv(f"CI_MERGE_REQUEST_{name}", str(value))
            monkeypatch.setenv("GITLAB_CI", "true")
            monkeypatch.setenv("CI_COMMIT_SHA", merge)
            return merge

        slow = enqueue(1, main[1])
        life.gate(20, status=1)
        before = life.data.read_bytes()
        life.record(20)
        innocent = enqueue(2, slow)
        assert life.gate(20, status=0)["base"] == slow
        with_slow = life.data.read_bytes()
        life.data.write_bytes(before)
        assert [row["verdict"] for row in life.gate(20, status=0)["rows"]] == ["inconclusive"]
        life.data.write_bytes(with_slow)
        life.git("branch", "-f", "main", slow)
        life.record(20)
        assert self.side_run(life, [*main, slow]) == (innocent, "pull request 2")

    @pytest.mark.parametrize("names_merge", [False, True])
    def test_a_merge_build_on_buildkite(self, life, main, request_head, monkeypatch, names_merge):
        merge = self.trial_merge(life)
        variables = {
            "": "true",
            "_COMMIT": merge if names_merge else request_head,
            "_BRANCH": "faster",
            "_PULL_REQUEST": "7",
            "_PULL_REQUEST_USING_MERGE_REFSPEC": str(names_merge).lower(),
        }
        for name, value in variables.items():
            monkeypatch.setenv(f"BUILDKITE{name}", value)
        report = life.gate(10, status=0)
        assert (report["commit"], report["base"]) == (request_head, main[1])

    @pytest.mark.parametrize("depth", [(), ("--depth=1",)])
    def test_a_request_into_a_release_branch_is_judged_by_that_branch(
        self, life, main, start_job, depth
    ):
        life.git("switch", "-qc", "release", main[0])
        (backport,) = life.measured(1, 30)
        base = life.commit()
        life.git("switch", "-qc", "faster")
        pull = pull_request(life.commit(), base)
        pull["base"]["ref"] = "release"
        life.git("branch", "trial", merge := self.trial_merge(life, "release"))
        start_job("pull_request", merge, "refs/pull/7/merge", pull_request=pull)
        with life.clone(*depth, "-b", "trial"):
            assert life.gate(30, status=0)["base"] == backport
            life.gate(60, status=1)
        assert [run.branch for run in life.runs() if not run.main_line] == ["release"]


def test_tags_at_and_between_measured_commits_are_compared_without_a_repository(
    life, cli, monkeypatch
):
    life.git("tag", "before", life.commit())
    (first,) = life.measured()
    life.git("tag", "-a", "v1.2", "-m", "Release")
    (second,) = life.measured(1, 20)
    life.git("tag", "v1.3", life.commit())
    life.git("tag", "mistake")
    life.measured(1, 40)
    life.git("tag", "-d", "mistake")
    life.git("tag", "v1.4")
    life.record(40)  # A tag often comes after its commit was measured.
    assert [[tag.name for tag in run.tags] for run in life.runs()] == [["v1.2"], ["v1.3"], ["v1.4"]]

    monkeypatch.chdir(life.folder)
    words = "compare", "--data", life.data, "--format", "json", "--base", "v1.2", "--head"
    report = json.loads(cli(*words, "v1.3", "--fail-on", "regression", status=1).stdout)
    assert (report["base"], report["commit"], report["rows"][0]["ratio"]) == (first, second, 2)
    assert any("v1.3 was not measured" in note for note in report["notes"])
    assert "v1.4, v1.3, v1.2" in cli(*words, "v2", status=2).stderr


class RandomLife:
    """Plays events in a repository, and remembers what git would answer."""

    def __init__(self, life, seed):
        self.life, self.git, self.random = life, life.git, random.Random(seed)
        self.asks_remote = seed % 2 == 1
        self.on_main_when_measured, self.measured = set(), set()
        self.branches, self.late, self.stored = [], [], []
        self.tags = 0
        for _ in range(2):  # No force-push reaches these, so that none is a rewrite.
            life.commit()
            self.measure("main")
        while self.late:
            self.upload_late()
        self.floor = self.git("rev-parse", "HEAD")

    def line(self):
        return self.git("rev-list", "--first-parent", "--reverse", "main").split()

    def commits(self):
        for _ in range(self.random.randint(1, 2)):
            skew = self.random.choice([0, 0, 0, YEAR, -YEAR])
            self.life.checkout.clock += skew
            self.life.commit()
            self.life.checkout.clock -= skew

    def measure(self, branch):
        """In a job's own clone: whole or shallow, and uploaded now, twice or later."""
        commit, how = self.git("rev-parse", branch), self.random.random()
        with self.life.clone("-b", branch, *(["--depth=1"] if how < 0.25 else [])):
            job = Job(Commit(commit), branch=branch, default_branch="main")
            upload = partial(self.upload, Path.cwd(), job, commit in self.line())
        if how > 0.6:
            self.late.append(upload)
        if how < 0.8:
            upload()

    def upload(self, root, job, was_on_main):
        self.measured.add(job.commit.id)
        if was_on_main:
            self.on_main_when_measured.add(job.commit.id)
        context = RunContext(Repository(root), job)
        results = Results("r", "cargo", (Measurement("gemm", 10, "ms"),))
        entries = make_entries([results], context, Overrides(), "Benchmark", None)
        with chdir(root), ExitStack() as cleanup:
            from_remote = partial(
                remote_view, context, Pages(str(self.life.checkout.root)), cleanup
            )
            view_of = cache(from_remote if self.asks_remote else partial(local_view, context))
            append_entries(self.life.data, entries, learn=partial(learn, context, view_of))
        stored = [bytes(entry.stored) for entry in load_history(OnDisk(self.life.data)).entries]
        assert stored[: len(self.stored)] == self.stored
        self.stored = stored
        if self.asks_remote and not (root / ".git/shallow").exists():
            self.check_trend()

    def check_trend(self):
        line, ancestors = self.line(), set(self.git("rev-list", "main").split())
        trend = self.life.trend()
        assert set(trend) == self.measured & set(line) | self.on_main_when_measured & ancestors
        assert [c for c in trend if c in line] == [c for c in line if c in self.measured]

    def push(self):
        self.commits()
        self.measure("main")

    def branch(self):
        self.branches.append(name := f"topic-{self.life.checkout.clock}")
        self.git("switch", "-qc", name)
        self.commits()
        self.git("switch", "-q", "main")
        self.measure(name)

    def merge(self, how):
        if not self.branches:
            self.branch()
        if how != "--ff":
            self.commits()
        name = self.branches.pop(self.random.randrange(len(self.branches)))
        if how == "squash":
            self.life.commit()
        elif how == "from the branch":  # Main's own commits become second parents.
            self.git("switch", "-q", name)
            self.git("merge", "-q", "-m", f"Merge main into {name}", "main")
            self.git("switch", "-qC", "main")
        else:
            self.git("merge", "-q", how, "-m", f"Merge {name}", name)
        self.measure("main")

    def force_push(self):
        line = self.line()
        if self.floor in line:
            self.git(
                "reset", "-q", "--hard", self.random.choice(line[line.index(self.floor) :][-4:])
            )
            self.push()

    def tag(self):
        self.tags += 1
        self.git("tag", f"v{self.tags}", self.random.choice(self.line()))

    def upload_late(self):
        if self.late:
            self.late.pop(self.random.randrange(len(self.late)))()


@pytest.mark.parametrize("seed", range(int(os.environ.get("BENCHTRAIL_LIVES", "2"))))
def test_a_random_life_ends_with_the_trend_that_git_gives(life, seed):
    play = RandomLife(life, seed)
    merges = [partial(play.merge, how) for how in ("--no-ff", "--ff", "squash", "from the branch")]
    events = [*merges, *2 * [play.push, play.branch, play.force_push, play.tag, play.upload_late]]
    for event in play.random.sample(events, len(events)):  # Every life has each kind.
        event()
    while play.late:
        play.upload_late()
    last = life.commit()
    play.asks_remote = True
    with life.clone("--single-branch"):
        play.upload(Path.cwd(), Job(Commit(last), branch="main", default_branch="main"), True)

    line, trend = play.line(), life.trend()
    for run in life.runs():
        for tag in run.tags:
            assert life.git("rev-parse", tag.name) == tag.commit
            between = life.git("rev-list", tag.commit, f"^{run.commit.id}").split()
            assert not set(between) & set(trend) & set(line)
    tagged = {name for name in life.git("tag").split() if life.git("rev-parse", name) in line}
    assert tagged <= {tag.name for run in life.runs() for tag in run.tags}
