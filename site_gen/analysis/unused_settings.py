"""Which settings have no effect on a history, as after a typing mistake or a rename."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from site_gen.analysis.acknowledgements import unmatched_acknowledgements
from site_gen.analysis.detect.changes import find_changes
from site_gen.model import Entry
from site_gen.names import matches
from site_gen.series.build import build_timeline
from site_gen.series.identity import benchmark_names
from site_gen.series.main_line import main_branch_warning
from site_gen.series.model import Timeline
from site_gen.series.runs import Run, TimelineKey
from site_gen.settings import Rule, Settings


def unused_settings(
    entries: Sequence[Entry], runs: Mapping[TimelineKey, Sequence[Run]], settings: Settings
) -> list[str]:
    """A sentence for each setting that matches nothing."""
    found = [*filter(None, [main_branch_warning(entries, settings)]), *_keys(entries, settings)]
    if settings.benchmarks or settings.acknowledged:
        timelines = [build_timeline(key, members, settings) for key, members in runs.items()]
        found += filter(None, (_unused_rule(rule, timelines) for rule in settings.benchmarks))
        if settings.acknowledged:
            findings = [find_changes(timeline, settings) for timeline in timelines]
            found += unmatched_acknowledgements(findings, settings)
    return found


def _keys(entries: Sequence[Entry], settings: Settings) -> Iterator[str]:
    for path in settings.paths:
        if not Path(path.partition("::")[0]).exists():
            yield f"paths names {path}, which does not exist."
    for prefix in settings.ignore:
        if not any(map(Settings(ignore=(prefix,)).ignores, entries)):
            yield f"ignore names {prefix}, which is no stored commit or digest."
    with_imported = {entry.suite for entry in entries if entry.imported}
    for suite in settings.imported_machine:
        if suite not in with_imported:
            yield f"imported-machine names suite {suite!r}, which has no imported entries."
    stored = set().union(*map(benchmark_names, entries)) if settings.aliases else set()
    for old, new in settings.aliases.items():
        alone = Settings(aliases={old: new})
        if all(alone.current_name(name) == name for name in (*stored, *settings.aliases.values())):
            yield f"[aliases] names {old!r}, which no stored benchmark has."


def _unused_rule(rule: Rule, timelines: Sequence[Timeline]) -> str | None:
    covered = [
        benchmark
        for timeline in timelines
        for benchmark in timeline.benchmarks
        if rule.covers(timeline.suite, benchmark.name)
    ]
    series = [each for benchmark in covered for each in benchmark.series]
    suite = "" if rule.suite == "*" else f" and suite {rule.suite!r}"
    named = f"[[benchmarks]] with match {rule.match!r}{suite}"
    if not covered:
        return f"{named} fits no benchmark."
    if rule.metric is not None and not any(matches(rule.metric, each.metric) for each in series):
        return f"{named} fits no metric {rule.metric!r}."
    if rule.baseline and not any(each.rival for each in series):
        return f"{named} finds no baseline {rule.baseline!r}."
    return None
