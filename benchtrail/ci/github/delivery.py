"""Getting a report to its readers: the job summary, a comment or, failing that, a file."""

import os
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path

from benchtrail import console
from benchtrail.ci.environment import Job
from benchtrail.ci.github.client import ApiError, GitHub
from benchtrail.ci.github.comments import Comment, Kind, Thread, Topic
from site_gen.analysis.compare.verdicts import Comparison, Row
from site_gen.errors import BenchtrailError
from site_gen.files import MIB
from site_gen.model import Entry
from site_gen.report.comparison import as_markdown
from site_gen.site.urls import benchmark_url

SUMMARY_LIMIT = MIB
_SMALLEST_SUMMARY = 1024
_SECONDS_BETWEEN_WRITES = 1  # As GitHub asks, to stay within its secondary rate limit.
_MOST_MACHINES = 20  # Each gets a comment, and a fork's artifact can name any number.


@dataclass(frozen=True)
class Report:
    """One suite's comparison on one machine."""

    comparison: Comparison
    machine: str | None
    site_url: str | None
    kind: Kind = "Summary"
    scope: str = ""
    preface: str = ""
    listed: Collection[Row] | None = None
    with_unchanged: bool = False

    @property
    def topic(self) -> Topic:
        return Topic(self.comparison.suite, self.machine, self.kind, self.scope)

    def markdown(self, limit: int | None = None, full_report: str | None = None) -> str:
        return self.preface + as_markdown(
            self.comparison,
            limit=limit and limit - len(self.preface.encode()),
            full_report=full_report,
            chart_url=self._chart_url,
            listed=self.listed,
            with_unchanged=self.with_unchanged,
        )

    def save(self, suffix: str = ".md", text: str | None = None) -> Path:
        """Outside the checkout, where the runner offers a place."""
        name = f"benchtrail-{self.kind.lower()}-{self.topic.key}{suffix}"
        path = Path(os.environ.get("RUNNER_TEMP", ""), name)
        path.write_bytes((text or self.markdown()).encode())
        return path

    def _chart_url(self, row: Row) -> str | None:
        suite = self.comparison.suite
        return self.site_url and benchmark_url(self.site_url, suite, row.machine, row.benchmark)


def deliver(
    entries: Sequence[Entry],
    judge: Callable[[Sequence[Entry]], Comparison],
    job: Job,
    site_url: str | None,
) -> None:
    """Write the job summary, then comment, for each machine of a run."""
    machines = dict.fromkeys(entry.machine for entry in entries)
    if len(machines) > _MOST_MACHINES:
        raise BenchtrailError(
            f"the results name {len(machines):,} machines, and each would get a comment",
            hint=f"Compare at most {_MOST_MACHINES} at a time.",
        )
    reports = [
        Report(judge([entry for entry in entries if entry.machine == machine]), machine, site_url)
        for machine in machines
    ]
    for report in reports:
        add_to_summary(report)
    for number, report in enumerate(reports):
        if number:
            time.sleep(_SECONDS_BETWEEN_WRITES)
        Commenter(job).post(report)


def add_to_summary(report: Report) -> None:
    if name := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(name).open("ab") as summary:
            room = SUMMARY_LIMIT - summary.tell() - len("\n")
            if room >= _SMALLEST_SUMMARY:
                summary.write(f"{report.markdown(room, 'the log of this step')}\n".encode())


@dataclass(frozen=True)
class Commenter:
    job: Job
    token: str | None = None
    """None is the job's GITHUB_TOKEN."""
    as_review: bool = False

    def post(self, report: Report) -> bool:
        """False if nothing was posted. That is no failure: a fork can't do better."""
        if self.job.second_stage and report.comparison.provenance.pull_request is None:
            console.note("No open pull request has this commit as its head, so none is told.")
            return False
        if self.job.from_fork and not (self.token or os.environ.get("GITHUB_TOKEN")):
            return _leave_in_file(report, "a fork's pull request gets no secrets")
        try:
            url = self.comment(report).post(lambda limit: report.markdown(limit, self.job.url))
        except ApiError as error:
            if error.status != HTTPStatus.FORBIDDEN:
                raise
            return _leave_in_file(report, error.message)
        console.note(f"Commented: {url}")
        return True

    def comment(self, report: Report) -> Comment:
        source = report.comparison.provenance
        thread = Thread.of(source.commit.id, source.pull_request, as_review=self.as_review)
        return Comment(GitHub.from_environment(self.token), thread, report.topic)


def _leave_in_file(report: Report, reason: str) -> bool:
    console.warn(
        f"no comment was posted: {reason}. The report is in {report.save()}. To comment, the job "
        "needs `permissions: pull-requests: write` (on a commit, `contents: write`). A fork's "
        "token is read-only whatever the job asks for: add the workflow_run stage of docs/ci.md."
    )
    return False
