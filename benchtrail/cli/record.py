from benchtrail.cli import options
from site_gen.defaults import DEFAULT_FOLDER, DEFAULT_SUITE


def record(
    results: options.ResultFiles,
    data: options.DataToWrite = DEFAULT_FOLDER,
    tool: options.Tool = "auto",
    values: options.Values = None,
    unit: options.Unit = None,
    suite: options.Suite = DEFAULT_SUITE,
    machine: options.Machine = None,
    commit: options.Commit = None,
    branch: options.Branch = None,
    pull_request: options.PullRequest = None,
) -> None:
    """Append results to the history, creating it if there is none."""
    from benchtrail.git.location import writable_data_file
    from benchtrail.workflows.provenance import Overrides, RunContext
    from benchtrail.workflows.record import make_entries, store
    from site_gen.readers import read_results, table_options
    from site_gen.settings import load_settings

    settings, path = load_settings(), writable_data_file(data)
    run_context, overrides = RunContext.here(path), Overrides(commit, branch, pull_request)
    files = read_results(results, tool, table_options(settings, values, unit))
    entries = make_entries(files, run_context, overrides, suite, machine)
    store(entries, path, run_context, settings)
