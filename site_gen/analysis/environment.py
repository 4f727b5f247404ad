"""Where the driver, the libraries or the CPU model changed."""

from collections.abc import Iterator, Mapping, Sequence

from site_gen.analysis.detect.findings import EnvironmentChange
from site_gen.series.runs import Run

_STATE = ("clock", "throttle")  # These differ from run to run, and are the doubts' business.


def environment_changes(runs: Sequence[Run]) -> Iterator[EnvironmentChange]:
    """Along the main line. A run that does not note a key leaves it as it was."""
    known: dict[str, str] = {}
    for position, run in enumerate(runs):
        if run.main_line:
            noted = run.environment
            yield from differences(known, noted, position)
            known |= noted


def differences(
    old: Mapping[str, str], new: Mapping[str, str], run: int
) -> Iterator[EnvironmentChange]:
    for key, value in new.items():
        if old.get(key, value) != value and not key.startswith(_STATE):
            yield EnvironmentChange(run, key, old[key], value)
