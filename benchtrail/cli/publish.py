from typing import Annotated

from typer import Option

from benchtrail.cli import options, pages_options
from benchtrail.cli.build import MaxRuns


def publish(
    results: options.ResultFiles,
    remote: pages_options.Remote = None,
    pages_branch: pages_options.Branch = None,
    folder: pages_options.Folder = None,
    no_site: Annotated[bool, Option("--no-site", help="Only store the results.")] = False,
    no_push: Annotated[
        bool, Option("--no-push", help="Commit to the local branch, for you to push.")
    ] = False,
    max_runs: MaxRuns = None,
    tool: options.Tool = "auto",
    suite: options.Suite = options.DEFAULT_SUITE,
    machine: options.Machine = None,
    commit: options.Commit = None,
    branch: options.Branch = None,
    pull_request: options.PullRequest = None,
) -> None:
    """Record results and build the dashboard on the pages branch, and push it."""
    from benchtrail import console
    from benchtrail.ci.provenance import Overrides, Workplace
    from benchtrail.ci.publishing import Publisher
    from benchtrail.ci.recording import make_entries
    from benchtrail.git.local_branch import idle_branch
    from benchtrail.measure.processes import clean_up_when_terminated
    from site_gen.readers import read_results
    from site_gen.settings import load_settings

    settings, pages = load_settings(), pages_options.chosen(remote, pages_branch, folder)
    workplace, overrides = Workplace.here(), Overrides(commit, branch, pull_request)
    entries = make_entries(read_results(results, tool), workplace, overrides, suite, machine)
    publisher = Publisher(pages, settings, workplace.repo_url, not no_site, max_runs)
    clean_up_when_terminated()
    if no_push:
        local = idle_branch(pages.branch)
        publisher.commit(entries, local, fetch=bool(remote) or local.has_remotes)
        console.note(f"It waits on the local branch {pages.branch} for you to push.")
        return
    site = publisher.push(entries).site
    if site and (url := pages.site_url(settings, site.page)):
        console.note(f"Once it is deployed, the dashboard is at {url}")
