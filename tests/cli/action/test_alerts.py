"""Thresholds and comments. The history is in an external file, which is the quickest."""

import json
from functools import partial

import pytest

from tests.support.github_api import BOT, READ_ONLY_TOKEN, TOKEN, Fault
from tests.support.histories import imported, sha
from tests.support.remotes import pull_request

REVIEWS = "pulls/7/reviews"
ALERT = "<!-- github-benchmark-action-comment(start): Benchmark Alert -->"


@pytest.fixture
def runner(start_job):
    pull = pull_request(sha("head"), sha(11))
    return start_job("pull_request", sha("merge"), "refs/pull/7/merge", pull_request=pull)


@pytest.fixture
def keep(tmp_path):
    def write(runs):
        (tmp_path / "data.json").write_text(json.dumps({"entries": {"Benchmark": runs}}), "utf-8")

    return write


@pytest.fixture
def use(use, runner, keep, past):
    keep(past)
    return partial(use, external_data_json_path="data.json", github_token=TOKEN)


@pytest.mark.parametrize(
    ("gemm", "alert", "fail", "verdict", "status"),
    [
        (10.1, "", "", "unchanged", 0),
        (13, "", "", "regression", 1),
        (13, "200%", "", "unchanged", 0),
        (21, " 200% ", "", "regression", 1),
        (10.2, "100.5%", "", "regression", 1),
        (13, "120%", "150%", "regression", 0),
        (16, "120%", "150%", "regression", 1),
        (13, "", "150%", "regression", 0),
        (10.2, "", "101%", "regression", 1),
        (13, "120%", "0%", "regression", 1),
    ],
)
def test_a_threshold_decides_if_there_is_one_and_else_the_verdict(
    use, gemm, alert, fail, verdict, status
):
    thresholds = {"alert_threshold": alert, "fail_threshold": fail}
    done = use({"gemm": gemm, "spmv": 20}, fail_on_alert=True, status=status, **thresholds)
    assert done.outputs["verdict"] == verdict


@pytest.mark.parametrize(
    ("before", "after", "status"),
    [([3] * 9, 6, 0), ([3] * 9, 6.01, 1), ([3] * 8 + [1], 3, 0), ([0] * 9, 0, 0), ([0] * 9, 1, 1)],
)
def test_the_ratio_is_to_the_level_and_must_be_strictly_above(use, keep, before, after, status):
    keep([imported(n, {"gemm": value}) for n, value in enumerate(before)])
    use({"gemm": after}, alert_threshold="200%", fail_on_alert=True, status=status)


def test_an_alert_alone_neither_fails_nor_comments(use, github, runner):
    assert use({"gemm": 30}).outputs["verdict"] == "regression"
    assert not github.requests and not (runner / "summary.md").read_bytes()


def test_fail_on_names_the_verdicts_that_fail_the_step(use):
    use({"gemm": 10}, fail_on="regression, inconclusive")
    assert "1 missing" in use({"gemm": 10}, status=1, fail_on="regression,missing").log
    assert "fail-on is 'slower'" in use(status=2, fail_on="slower").log


def test_with_no_baseline_there_is_no_comment_summary_or_alert(use, github, runner):
    everything = dict.fromkeys(("comment_always", "summary_always", "fail_on_alert"), True)
    assert use(name="Other", **everything).outputs["verdict"] == "new"
    assert not github.requests and not (runner / "summary.md").read_bytes()


def test_the_noise_aware_verdict_stands_beside_a_threshold(use, github):
    use({"gemm": 10.1, "spmv": 20}, alert_threshold="100.5%", comment_on_alert=True)
    (row,) = [line for line in github.bodies(REVIEWS)[0].splitlines() if line.startswith("| `")]
    assert "`gemm`" in row and "1.01" in row and "unchanged" in row


def test_the_old_actions_alert_is_taken_up_and_then_cleared(use, github):
    github.add_comment(REVIEWS, f"{ALERT}\n# Performance Alert", BOT)
    use({"gemm": 30}, comment_on_alert=True, alert_comment_cc_users="@ada, @acme/gpu")
    (review,) = github.bodies(REVIEWS)
    assert review.startswith(ALERT) and review.endswith(ALERT.replace("start", "end"))
    assert "CC: @ada @acme/gpu" in review
    use(comment_on_alert=True, alert_comment_cc_users="@ada")
    (review,) = github.bodies(REVIEWS)
    assert "has cleared" in review and "@ada" not in review


def test_one_shard_does_not_clear_the_alert_of_another(use, github, monkeypatch):
    monkeypatch.setenv("GITHUB_RUN_ATTEMPT", "1")
    use({"gemm": 30}, comment_on_alert=True)
    use({"spmv": 20}, comment_on_alert=True)
    assert ["Performance Alert" in review for review in github.bodies(REVIEWS)] == [True]
    monkeypatch.setenv("GITHUB_RUN_ATTEMPT", "2")
    use(comment_on_alert=True)
    assert ["has cleared" in review for review in github.bodies(REVIEWS)] == [True]


def test_each_platform_of_a_matrix_keeps_its_own_comment(use, github, monkeypatch):
    for system in ("Linux", "macOS", "Linux"):
        monkeypatch.setenv("RUNNER_OS", system)
        use(comment_always=True)
    assert len(github.bodies(REVIEWS)) == 2


def test_a_threshold_of_zero_makes_a_report(use, github):
    use(alert_threshold="0%", comment_on_alert=True)
    assert "Performance Report" in github.bodies(REVIEWS)[0]


def test_with_nothing_to_say_a_failing_api_does_not_fail_the_step(use, github):
    github.faults += [Fault("GET", 502) for _ in range(4)]
    assert "could not be looked for" in use(comment_on_alert=True).log


def test_a_read_only_token_leaves_the_alert_in_the_summary(use, runner):
    asked = {"comment_on_alert": True, "fail_on_alert": True, "github_token": READ_ONLY_TOKEN}
    assert "workflow_run" in use({"gemm": 30}, status=1, **asked).log
    assert "Performance Alert" in (runner / "summary.md").read_text("utf-8")


def test_names_give_the_runner_no_commands(use, keep):
    name = "a\n::stop-commands::x\r##[error]%0A::error::y"
    keep([imported(n, {name: 1, "::error::z": 1}) for n in range(3)])
    lines = use({name: 9, "::error::z": 9}).log.splitlines()
    commands = [line for line in lines if line.lstrip().startswith("::") or "##[" in line]
    assert [line[:28] for line in commands] == ["::warning::Performance alert"] * 2
    assert "%250A" in "".join(commands)


@pytest.mark.parametrize(
    ("inputs", "complaint"),
    [
        ({"name": " "}, "name is empty"),
        ({"tool": "abacus"}, "abacus"),
        ({"output_file_path": ""}, "output-file-path is empty"),
        ({"output_file_path": "absent.txt"}, "absent.txt"),
        ({"gh_pages_branch": ""}, "gh-pages-branch is empty"),
        ({"gh_repository": "https://bot:0secret@127.0.0.1/a/b"}, "HOST/OWNER/REPO"),
        ({"fail_on_alert": "yes"}, "true or false"),
        ({"alert_threshold": "1.5"}, "a percentage"),
        ({"alert_threshold": "300%", "fail_threshold": "200%"}, "above fail-threshold"),
        ({"max_items_in_chart": "0"}, "a whole number"),
        ({"alert_comment_cc_users": "ada"}, "names like @ada"),
        ({"comment_always": True, "github_token": ""}, "needs github-token"),
        ({"auto_push": True}, "can't go with auto-push"),
        ({"external_data_json_path": "."}, "is a folder"),
    ],
)
def test_a_wrong_input_is_named_and_nothing_is_stored(use, tmp_path, inputs, complaint):
    before = (tmp_path / "data.json").read_bytes()
    log = use(status=2, **inputs).log
    assert log.startswith("::error::") and complaint in log
    assert (tmp_path / "data.json").read_bytes() == before
