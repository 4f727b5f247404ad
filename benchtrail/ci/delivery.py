"""Getting a report to its readers: the job summary, a comment or, failing that, a file."""

import os
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path

from benchtrail import console
from benchtrail.ci.comments import Comment, Thread, Topic
from benchtrail.ci.event import PullRequest
from benchtrail.ci.github import ApiError, GitHub
from benchtrail.ci.patience import persist
from benchtrail.ci.variables import Job, current_job
from site_gen.files import MIB

Render = Callable[[int | None, str | None], str]
"""Markdown in at most so many bytes, which says where the full report is if it leaves rows out."""

SUMMARY_LIMIT = MIB


def deliver(
    suite: str, machine: str | None, commit: str, pull_request: int | None, render: Render
) -> None:
    add_to_summary(render)
    comment(Topic(suite, machine), Thread.of(commit, pull_request), render, current_job())


def add_to_summary(render: Render) -> None:
    if name := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(name).open("ab") as summary:
            room = SUMMARY_LIMIT - summary.tell() - len("\n")
            if room > 0:
                summary.write(f"{render(room, 'the log of this step')}\n".encode())


def comment(
    topic: Topic, thread: Thread, render: Render, job: Job, token: str | None = None
) -> None:
    """A token that may not write is no failure: a fork's pull request never gets another."""
    if job.from_fork and not (token or os.environ.get("GITHUB_TOKEN")):
        _leave_in_file(topic, render, "a fork's pull request gets no secrets")
        return
    try:
        ours = Comment(GitHub.from_environment(token), thread, topic)
        url = ours.post(lambda limit: render(limit, job.url or None))
    except ApiError as error:
        if error.status != HTTPStatus.FORBIDDEN:
            raise
        _leave_in_file(topic, render, error.message)
    else:
        console.note(f"Commented: {url}")


def _leave_in_file(topic: Topic, render: Render, reason: str) -> None:
    path = write_report(topic.key, render(None, None))
    console.warn(
        f"no comment was posted: {reason}. The report is in {path}. To comment, the job needs "
        "`permissions: pull-requests: write` (on a commit, `contents: write`). A fork's token is "
        "read-only whatever the job asks for: add the workflow_run stage of docs/ci.md."
    )


def write_report(key: str, text: str, suffix: str = ".md") -> Path:
    """Outside the checkout, where the runner offers a place."""
    path = Path(os.environ.get("RUNNER_TEMP", ""), f"benchtrail-report-{key}{suffix}")
    path.write_bytes(text.encode())
    return path


def with_pull_request(job: Job, token: str | None = None) -> Job:
    """GitHub does not tell a second stage a fork's pull request, so find the one with its head."""
    if not job.second_stage or job.pull_request or job.commit is None:
        return job
    github, head = GitHub.from_environment(token), job.commit.id
    open_ones = persist(lambda: list(github.each("pulls", list[PullRequest])))
    pull = next((pull for pull in open_ones if pull.head.sha == head), None)
    return job.on_pull_request(pull) if pull else job
