"""`cargo bench`: libtest's lines, which Criterion also prints in its bencher format."""

import re

from site_gen.model import Details
from site_gen.readers.collector import Collector, metrics
from site_gen.readers.numbers import FIGURE
from site_gen.readers.source import Line, ResultsFile

_RESULT = re.compile(
    rf"bench:\s++(?P<value>{FIGURE}) (?P<unit>\w++/\w++) \(\+/- (?P<range>{FIGURE})\)"
    rf"(?: = (?P<rate>{FIGURE}) (?P<rate_unit>\S++))?"
)


def read(file: ResultsFile, found: Collector) -> None:
    # What a benchmark itself prints lands between its name and its figures.
    name = None
    for line in file.lines():
        outcome = line.text
        if outcome.startswith("test ") and " ..." in outcome:
            name, _, outcome = (part.strip() for part in outcome[5:].rpartition(" ..."))
        if name is None:
            continue
        if result := _RESULT.search(outcome):
            _add(name, result, line, found)
        elif outcome.startswith(("FAILED", "bench:")):
            found.add_gap(name)
        elif outcome.partition(",")[0] not in ("ok", "ignored"):
            continue
        name = None


def _add(name: str, result: re.Match[str], line: Line, found: Collector) -> None:
    rate = result["rate"] and line.number(result["rate"])
    found.add(
        name,
        line.number(result["value"]),
        result["unit"],
        range=f"± {result['range'].replace(',', '')}",
        details=Details(metrics=metrics({"throughput": (rate, result["rate_unit"])})),
    )
