from typing import Annotated

from typer import Argument, Option

from benchtrail.cli import options


def backfill(
    revisions: Annotated[
        str, Argument(metavar="RANGE", help="Such as v1.0..main, or a branch for all its commits.")
    ],
    pytest_arguments: options.PytestArguments = None,
    every: Annotated[int, Option(metavar="N", min=1, help="Take only every Nth commit.")] = 1,
    again: Annotated[
        bool, Option("--again", help="Also measure the commits that the history has.")
    ] = False,
    build: options.Build = None,
    command: options.Command = None,
    tool: options.Tool = "auto",
    data: options.DataToWrite = options.DEFAULT_DATA,
    suite: options.Suite = options.DEFAULT_SUITE,
    machine: options.Machine = None,
) -> None:
    """Measure past commits with today's benchmarks, and record them."""
    from benchtrail import console
    from benchtrail.git.ancestry import Branches, first_parent_line
    from benchtrail.git.location import writable_data_file
    from benchtrail.git.repository import require_repository
    from benchtrail.measure.backfill import every_nth, measure_missing, measured_commits
    from benchtrail.measure.revision import choose_recipe
    from benchtrail.workflows.provenance import Overrides, RunContext
    from benchtrail.workflows.record import announce, make_entries
    from site_gen.history.append import append_entries
    from site_gen.history.load import OnDisk, load_history
    from site_gen.settings import load_settings

    repository = require_repository("backfill measures its past commits")
    settings, path = load_settings(), writable_data_file(data)
    history, run_context = load_history(OnDisk(path), missing_ok=True), RunContext.here(path)
    commits = every_nth(first_parent_line(repository, revisions), every)
    recipe = choose_recipe(repository, pytest_arguments or (), settings.paths, build, command, tool)
    branches = Branches(repository, settings.main_branch or run_context.job.default_branch)
    measured = {} if again else measured_commits(history, suite, settings)
    for commit, results in measure_missing(recipe, commits, measured, machine):
        overrides = Overrides(commit, branches.of(commit))
        entries = make_entries([results], run_context, overrides, suite, machine)
        announce(entries, append_entries(path, entries, run_context.repo_url), path, settings)
    console.note("Next: `benchtrail changes` lists what changed, and `benchtrail serve` shows it.")
