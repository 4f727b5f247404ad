from typing import Annotated

from typer import Argument, Option

from benchtrail.cli import options
from site_gen.defaults import DEFAULT_FOLDER, DEFAULT_SUITE


def backfill(
    revisions: Annotated[
        str, Argument(metavar="RANGE", help="Such as v1.0..main, or a branch for all its commits.")
    ],
    pytest_arguments: options.PytestArguments = None,
    every: Annotated[int, Option(metavar="N", min=1, help="Take only every Nth commit.")] = 1,
    again: Annotated[
        bool, Option("--again", help="Also measure the commits that the history has.")
    ] = False,
    script: options.Script = None,
    command: options.Command = None,
    tool: options.Tool = "auto",
    values: options.Values = None,
    unit: options.Unit = None,
    build: options.Build = None,
    time_limit: options.TimeLimit = None,
    todays_benchmarks: options.TodaysBenchmarks = False,
    data: options.DataToWrite = DEFAULT_FOLDER,
    suite: options.Suite = DEFAULT_SUITE,
    machine: options.Machine = None,
) -> None:
    """Measure past commits, and record them."""
    from benchtrail.measure.revision import Selection
    from benchtrail.workflows.past_commits import backfill_history
    from site_gen.readers import table_options
    from site_gen.settings import load_settings

    settings = load_settings()
    selection = Selection(
        *options.split_at_dashes(pytest_arguments),
        settings.paths,
        script=script,
        command=command,
        tool=tool,
        table=table_options(settings, values, unit),
        build=build,
        time_limit=time_limit,
        todays_benchmarks=todays_benchmarks,
    )
    backfill_history(
        revisions,
        selection,
        settings,
        every=every,
        again=again,
        data=data,
        suite=suite,
        machine=machine,
    )
