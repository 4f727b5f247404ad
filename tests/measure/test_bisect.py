import itertools
import json
import random
from contextlib import contextmanager

import pytest

from benchtrail.git.repository import Repository
from benchtrail.measure.bisect import Sampler, find_culprit
from site_gen.errors import BenchtrailError
from site_gen.settings import Settings


class FakeSampler(Sampler):
    """Takes each value from a function of the commit, to try many searches quickly."""

    def __init__(self, value_at):
        super().__init__(None, "kernel", None, "Benchmark", Settings())
        self.value_at = value_at

    @contextmanager
    def at(self, commit):
        def measure():
            self.values[commit].append(self.value_at(commit))
            return self.values[commit][-1]

        yield measure

    def describe(self, commit):
        return commit


def culprit(checkout, good, bad, value_at):
    return find_culprit(Repository(checkout.root), FakeSampler(value_at), good, bad)[1]


@pytest.fixture
def commits(checkout):
    return [checkout.commit() for _ in range(12)]


@pytest.mark.parametrize("step", [1.2, 0.8])
def test_every_position_is_found_through_noise(checkout, commits, step):
    noise = random.Random(1)
    for first in range(1, len(commits)):

        def value_at(commit, first=first):
            return (step if commits.index(commit) >= first else 1) * noise.gauss(1, 0.03)

        assert culprit(checkout, commits[0], commits[-1], value_at) == commits[first]


@pytest.mark.parametrize("stray", [1.45, 1.55, 5])
def test_one_stray_value_does_not_mislead(checkout, commits, stray):
    strays = {commits[6]: stray}

    def value_at(commit):
        return strays.pop(commit, 2 if commits.index(commit) >= 9 else 1)

    assert culprit(checkout, commits[0], commits[-1], value_at) == commits[9]
    assert not strays


def test_slow_spells_larger_than_the_step_do_not_mislead(checkout, commits):
    noise, calls = random.Random(1), itertools.count()
    for first in range(1, len(commits)):

        def value_at(commit, first=first):
            spell = 2 if next(calls) // 7 % 2 else 1
            return (1.5 if commits.index(commit) >= first else 1) * spell * noise.gauss(1, 0.02)

        assert culprit(checkout, commits[0], commits[-1], value_at) == commits[first]


def test_a_gradual_change_is_not_laid_on_one_commit(checkout, commits, capsys):
    culprit(checkout, commits[0], commits[-1], lambda commit: 10 + commits.index(commit))
    assert "makes only 9% of the change" in capsys.readouterr().err


def test_noise_alone_names_no_commit(checkout, commits):
    noise = random.Random(1)
    for _ in range(10):
        with pytest.raises(BenchtrailError, match="no change beyond its noise"):
            culprit(checkout, commits[0], commits[-1], lambda _: noise.gauss(1, 0.05))


def test_unmeasurable_commits_are_passed_unless_they_are_candidates(checkout, commits):
    def changing_at(first):
        def value_at(commit):
            if commit in commits[5:7]:
                raise BenchtrailError("it does not build", hint="")
            return 2 if commits.index(commit) >= first else 1

        return culprit(checkout, commits[0], commits[-1], value_at)

    assert changing_at(9) == commits[9]
    with pytest.raises(
        BenchtrailError, match=f"{commits[7][:7]}.*{commits[5][:7]}, {commits[6][:7]}"
    ):
        changing_at(6)


def test_the_search_goes_into_a_merged_branch_that_holds_the_change(checkout):
    start = checkout.commit()
    checkout.git("switch", "-qc", "idea")
    side = [checkout.commit() for _ in range(3)]
    checkout.git("switch", "-q", "main")
    checkout.commit("Meanwhile")
    checkout.git("merge", "-q", "--no-edit", "idea")
    merge, end = checkout.git("rev-parse", "HEAD"), checkout.commit()

    def slow_at(*slow):
        return culprit(checkout, start, end, lambda commit: 2 if commit in slow else 1)

    assert slow_at(*side[1:], merge, end) == side[1]
    assert slow_at(merge, end) == merge


def test_good_must_come_before_bad(checkout, commits):
    with pytest.raises(BenchtrailError, match="does not come before"):
        culprit(checkout, commits[5], commits[2], lambda _: 1)


def test_an_unclear_name_lists_the_benchmarks(cli, project):
    project.start()
    project.change(20)
    done = cli("bisect", "test_*", "--good", "HEAD~", "--bad", "HEAD", status=2)
    assert "fits several benchmarks" in done.stderr
    assert "bench/test_kern.py::test_steady" in done.stderr


def test_a_pytest_benchmark_is_named_by_its_test(cli, project):
    project.commit(files=project.in_one_file(10))
    slow = project.commit(files=project.in_one_file(20))
    done = cli("bisect", "test_kernel", "--good", "HEAD~")
    assert "from 10 ms to 20 ms" in done.stdout
    assert "own file differs between that commit and the one before" in done.stdout
    assert done.stdout.splitlines()[-1] == slow


def test_the_culprits_profile_says_why(cli, project):
    def results(value, stack):
        profile = {
            "kernels": [{"name": "softmax", "calls": 1, "time": value / 1e3, "stack": stack}]
        }
        row = {"name": "k", "unit": "ms", "value": value, "profile": profile}
        return {"results.json": json.dumps([row])}

    project.commit(files=results(1, stack=0))
    slow = project.commit(files=results(8, stack=2656))
    done = cli("bisect", "k", "--good", "HEAD~", "--command", "cp results.json {results}")
    _, why, last = done.stdout.splitlines()
    assert "softmax now spills" in why
    assert last == slow
