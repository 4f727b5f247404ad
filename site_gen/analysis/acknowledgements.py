"""Which `[[acknowledged]]` rules have no effect, as after a mistyped commit or name."""

from collections.abc import Iterator, Sequence

from site_gen.analysis.detect.findings import Findings
from site_gen.settings import Settings


def unmatched_acknowledgements(
    all_findings: Sequence[Findings], settings: Settings
) -> Iterator[str]:
    """A warning for each rule that fits no change of a whole history."""
    acknowledged = {
        (findings.timeline.suite, change.benchmark, run.commit.id)
        for findings in all_findings
        for change in findings.all_changes
        if change.note is not None
        for run in findings.timeline.runs[change.possible_runs]
    }
    for rule in settings.acknowledged:
        alone = Settings(acknowledged=(rule,))
        if not any(alone.acknowledgement(*each) for each in acknowledged):
            names = "" if rule.match == "*" else f" with match {rule.match!r}"
            yield (
                f"[[acknowledged]] for commit {rule.commit}{names} fits no change. "
                "`benchtrail changes` lists the commits and names."
            )
