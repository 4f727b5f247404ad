"""Telling which tool wrote a file: the one whose reader finds results in it."""

from collections.abc import Iterator

from msgspec.structs import replace

from site_gen.errors import BenchtrailError
from site_gen.model import Results
from site_gen.readers.limits import LimitError
from site_gen.readers.results_file import OtherShapeError, ResultsFile
from site_gen.readers.tools import BIGGER_IS_BETTER, SMALLER_IS_BETTER, TOOL_NAMES, TOOLS
from site_gen.units import SECONDS, parse_unit


def read_any(file: ResultsFile) -> Results:
    failures: list[BenchtrailError] = []
    # JSON comes first, since its strings may quote another tool's text.
    if results := next(_readings(file, "json", failures), None):
        return _with_direction(results) if results.tool == SMALLER_IS_BETTER else results
    candidates = list(_readings(file, "text", failures))
    candidates = [results for results in candidates if results.measurements] or candidates
    if len(candidates) > 1:
        raise _undecided(file.source, [results.tool for results in candidates])
    if candidates:
        return candidates[0]
    if failures:
        raise failures[0]
    # Asking for the documents reports broken JSON, with its position.
    content = "JSON" if file.documents else "text"
    raise BenchtrailError(
        f"{file.source}: this {content} holds no results of any known tool",
        hint=f"Check that the benchmarks ran. These are read: {', '.join(TOOL_NAMES)}.",
    )


def _readings(file: ResultsFile, form: str, failures: list[BenchtrailError]) -> Iterator[Results]:
    for tool in TOOLS:
        if tool.form != form or not any(mark in file.text for mark in tool.marks):
            continue
        try:
            results = tool.read(file)
        except LimitError:
            raise
        except OtherShapeError:
            continue
        except BenchtrailError as error:
            failures.append(error)
            continue
        if results.measurements or results.gaps or results.origin.commit:
            yield results


def _with_direction(results: Results) -> Results:
    """The two custom tools share a format. Only times, or only rates, settle which it is."""
    units = {parse_unit(measurement.unit) for measurement in results.measurements}
    if all(unit.base == SECONDS and not unit.inverse for unit in units):
        return results
    if all(unit.better == "higher" or unit.inverse for unit in units):
        return replace(results, tool=BIGGER_IS_BETTER)
    raise _undecided(results.source, [SMALLER_IS_BETTER, BIGGER_IS_BETTER])


def _undecided(source: str, names: list[str]) -> BenchtrailError:
    return BenchtrailError(
        f"{source}: could be results of {' or '.join(names)}", hint="Say which with --tool."
    )
