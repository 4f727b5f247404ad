"""The options that say where the history is published."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

if TYPE_CHECKING:
    from benchtrail.ci.pages import Pages

Remote = Annotated[
    str | None,
    Option("--remote", metavar="NAME|URL", help="What has the pages branch. Default: origin."),
]
Branch = Annotated[str | None, Option("--pages-branch", metavar="NAME", help="Default: gh-pages.")]
Folder = Annotated[
    str | None,
    Option("--dir", metavar="DIR", help="The history's folder on that branch. Default: dev/bench."),
]


def chosen(remote: str | None, branch: str | None, folder: str | None) -> "Pages":
    from benchtrail.ci.pages import Pages

    return Pages(
        Pages.remote if remote is None else remote,
        Pages.branch if branch is None else branch,
        Pages.folder if folder is None else folder,
    )
