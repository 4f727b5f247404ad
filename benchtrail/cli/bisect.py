from typing import Annotated

from typer import Argument, Option

from benchtrail.cli import options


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
    build: options.Build = None,
    command: options.Command = None,
    tool: options.Tool = "auto",
    suite: options.Suite = options.DEFAULT_SUITE,
) -> None:
    """Find the commit that changed a benchmark, and print its id last."""
    from benchtrail.git.ancestry import require_commit
    from benchtrail.git.repository import require_repository
    from benchtrail.measure.bisect import Probe, find_culprit
    from benchtrail.measure.revision import choose_recipe
    from site_gen.plain_text import plain_line
    from site_gen.settings import load_settings

    repository, settings = require_repository("bisect measures its past commits"), load_settings()
    ends = require_commit(repository, good, "--good"), require_commit(repository, bad, "--bad")
    recipe = choose_recipe(repository, pytest_arguments or (), settings.paths, build, command, tool)
    probe = Probe(recipe, benchmark, metric, suite, settings)
    before, culprit = find_culprit(repository, probe, *(end.id for end in ends))
    change = f"from {probe.shown(before)} to {probe.shown(culprit)}"
    print(plain_line(f"{probe.name} went {change} at {recipe.describe(culprit)}."))
    print(culprit)
