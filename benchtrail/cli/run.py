from pathlib import Path
from typing import Annotated, Any

from typer import Exit, Option

from benchtrail.cli import options
from benchtrail.cli.compare import FailOnOption
from site_gen.errors import BenchtrailError


def _option(metavar: str, description: str) -> Any:
    return Option(metavar=metavar, help=description)


def run(
    pytest_arguments: options.PytestArguments = None,
    results: Annotated[
        Path | None, _option("FILE", "Only measure, into pytest-benchmark's JSON.")
    ] = None,
    against: Annotated[
        str | None, _option("REV", "Only compare the working tree with this revision.")
    ] = None,
    build: options.Build = None,
    shard: Annotated[str | None, _option("I/N", "Measure part I of N.")] = None,
    bundled: Annotated[
        bool, Option("--bundled", help="Run the bundled suites, even where there are others.")
    ] = False,
    preset: Annotated[str | None, _option("quick|full", "Bundled suites: which cases.")] = None,
    backend: Annotated[str | None, _option("auto|gpu|cpu", "Bundled suites: where.")] = None,
    sweep: Annotated[Path | None, _option("FILE", "Bundled suites: this file's cases.")] = None,
    data: options.DataToWrite = options.DEFAULT_DATA,
    out: Annotated[Path | None, _option("DIR", "The site. Default: beside the data.")] = None,
    suite: options.Suite = options.DEFAULT_SUITE,
    machine: options.Machine = None,
    commit: options.Commit = None,
    branch: options.Branch = None,
    report_format: options.Format = options.ReportFormat.text,
    fail_on: FailOnOption = None,
) -> None:
    """Measure, record, build the dashboard and print the verdicts."""
    from benchtrail.workflows.provenance import Overrides
    from benchtrail.workflows.run import Job, compare_in_turns, main_job, only_measure
    from site_gen.analysis.compare.verdicts import fails_on_regression
    from site_gen.settings import load_settings

    _refuse_empty(against=against, shard=shard, preset=preset, backend=backend)
    if any(word.startswith("--benchmark-json") for word in pytest_arguments or ()):
        raise BenchtrailError("run sets --benchmark-json itself", hint="Use --results FILE.")
    _refuse_mixed("--results", results, against=against, fail_on=fail_on, out=out)
    _refuse_mixed("--against", against, shard=shard, bundled=bundled, commit=commit, out=out)
    if build and not against:
        raise BenchtrailError("--build is only for --against", hint="Build first, then run.")
    passed_on = {"preset": preset, "backend": backend, "sweep": sweep and sweep.resolve()}
    words = [*(pytest_arguments or ()), *(f"--{k}={v}" for k, v in passed_on.items() if v)]
    words += ["--benchtrail-samples"] if results else []
    job = Job(words, bundled, shard, load_settings(), suite, machine, report_format)

    if results:
        only_measure(job, results)
        return
    comparison = (
        compare_in_turns(job, against, build)
        if against
        else main_job(job, data, out, Overrides(commit, branch))
    )
    if fail_on and comparison and fails_on_regression(comparison):
        raise Exit(1)


def _refuse_empty(**flags: str | None) -> None:
    for name, value in flags.items():
        if value == "":
            raise BenchtrailError(f"--{name} is empty", hint="Is it given by an unset variable?")


def _refuse_mixed(flag: str, given: object, **others: object) -> None:
    for name, value in others.items():
        if given and value:
            raise BenchtrailError(
                f"--{name.replace('_', '-')} has no meaning with {flag}", hint="Leave one out."
            )
