"""One run of pytest, in a subprocess, and what came of it."""

import json
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import NamedTemporaryFile

import msgspec

from benchtrail import console
from benchtrail.measure.discovery import Benchmarks
from benchtrail.measure.processes import Finished, Place, scratch_folder
from site_gen.errors import BenchtrailError
from site_gen.model import Results
from site_gen.plain_text import counted, some_of
from site_gen.readers import read_results

# Run as a file: pytest warns if a plugin's package was imported before it started.
_HARNESS = Path(__file__).with_name("harness.py")
_PASSED, _NO_TESTS = 0, 5  # pytest's exit statuses.
_NO_PYTEST_SETTINGS = {"PYTEST_ADDOPTS": "", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": ""}


@dataclass(frozen=True)
class Measured:
    json: bytes
    """pytest-benchmark's results, without those of failed tests. Empty if nothing was timed."""
    trouble: str | None
    """What went wrong, if anything did."""
    deselected: frozenset[str]
    """The tests that -k, a shard or the like left out."""
    finished: Finished

    def read(self) -> Results:
        with scratch_folder() as scratch:
            path = scratch / "results.json"
            path.write_bytes(self.json)
            [results] = read_results([path], "pytest")
        return msgspec.structs.replace(results, source="pytest")

    @contextmanager
    def kept_on_failure(self) -> Iterator[None]:
        """Around the steps that are to store the results."""
        try:
            yield
        except BaseException:
            with NamedTemporaryFile(prefix="benchtrail-", suffix=".json", delete=False) as file:
                file.write(self.json)
            console.note(f"The results are kept, for `benchtrail record`, in {file.name}")
            raise

    def refuse_trouble(self, hint: str) -> None:
        if self.trouble:
            self.finished.show_tail()
            raise BenchtrailError(f"{self.trouble} (see pytest's output above)", hint=hint)


class _Report(msgspec.Struct):
    """What the harness tells."""

    failed: list[str] = []
    deselected: frozenset[str] = frozenset()
    refusal: str | None = None


def run_pytest(
    benchmarks: Benchmarks,
    place: Place,
    *,
    only: Collection[str] | None = None,
    shard: str | None = None,
    quiet: bool = False,
) -> Measured:
    """Measure, keeping what passed. To time nothing is an error, except for a shard."""
    if benchmarks.ours:  # The user's pytest settings are for their own tests.
        place = replace(place, variables={**place.variables, **_NO_PYTEST_SETTINGS})
    else:  # As under `python -m pytest`.
        place = replace(place, import_first=(*place.import_first, place.folder))
    with scratch_folder() as scratch:
        finished = place.run(_command(benchmarks, scratch, only, shard), quiet=quiet)
        results, told = _read(scratch / "results.json"), _read(scratch / "report.json")
    report = msgspec.json.decode(told or b"{}", type=_Report)
    if report.refusal:
        raise _refusal(report.refusal)
    results = results if _holds_times(results) else b""
    measured = Measured(results, _trouble(finished, report), report.deselected, finished)
    if measured.json or (shard and finished.status == _PASSED):
        return measured
    measured.refuse_trouble("Nothing was measured.")
    finished.show_tail()
    raise BenchtrailError(
        f"nothing was measured: no test that uses `gpu_benchmark` or `benchmark` ran in "
        f"{benchmarks.description}",
        hint="Check the paths, any -k or -m, and pytest's reasons for skipping.",
    )


def _command(
    benchmarks: Benchmarks, scratch: Path, only: Collection[str] | None, shard: str | None
) -> list[str]:
    command = [sys.executable, "-B", "-P", str(_HARNESS), str(scratch / "report.json")]
    if benchmarks.ours:
        command += [f"--benchmark-storage={scratch}", "-q"]
    command += [*benchmarks.arguments, "--continue-on-collection-errors"]
    if only is not None:
        (scratch / "only.json").write_text(json.dumps(list(only)), encoding="utf-8")
        command.append(f"--benchtrail-only={scratch / 'only.json'}")
    elif shard:
        command.append(f"--benchtrail-shard={shard}")
    return [*command, f"--benchmark-json={scratch / 'results.json'}"]


def _read(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""


def _holds_times(results: bytes) -> bool:
    try:  # Python's own parser, as pytest-benchmark may write NaN.
        return bool(json.loads(results)["benchmarks"])
    except ValueError:
        return False


def _trouble(finished: Finished, report: _Report) -> str | None:
    if failed := dict.fromkeys(report.failed):  # A test can fail again in its teardown.
        return f"{counted(len(failed), 'test')} failed: {some_of(failed)}"
    return None if finished.status in (_PASSED, _NO_TESTS) else f"pytest {finished.ending}"


def _refusal(text: str) -> BenchtrailError:
    _, of_argparse, complaint = text.partition(": error: ")
    if of_argparse:
        complaint = complaint.partition("\n")[0].replace("--benchtrail-shard", "--shard")
        return BenchtrailError(
            f"pytest: {complaint}",
            hint="See --help: options that it does not list go to pytest, and --preset, --backend "
            "and --sweep are for the bundled suites (--bundled).",
        )
    return BenchtrailError(" ".join(text.split()).removesuffix("."), hint="Nothing was measured.")
