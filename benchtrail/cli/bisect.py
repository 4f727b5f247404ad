from typing import Annotated

from typer import Argument, Option

from benchtrail.cli import options
from site_gen.defaults import DEFAULT_SUITE


def bisect(
    benchmark: Annotated[
        str, Argument(metavar="BENCHMARK", help="Its name, the part after ::, or a pattern.")
    ],
    good: Annotated[str, Option(metavar="REV", help="A commit before the change.")],
    bad: Annotated[str, Option(metavar="REV", help="A commit with the change.")] = "HEAD",
    pytest_arguments: options.PytestArguments = None,
    metric: Annotated[
        str | None, Option(metavar="NAME", help="Such as memory. Default: the main one.")
    ] = None,
    script: options.Script = None,
    command: options.Command = None,
    tool: options.Tool = "auto",
    values: options.Values = None,
    unit: options.Unit = None,
    build: options.Build = None,
    time_limit: options.TimeLimit = None,
    todays_benchmarks: options.TodaysBenchmarks = False,
    suite: options.Suite = DEFAULT_SUITE,
) -> None:
    """Find the commit that changed a benchmark, and print its id last."""
    from benchtrail.measure.revision import Selection
    from benchtrail.workflows.past_commits import name_culprit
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
    name_culprit(benchmark, selection, settings, good=good, bad=bad, metric=metric, suite=suite)
