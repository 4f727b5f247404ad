"""The options that say where the history is published."""

from typing import Annotated

from typer import Option

DEFAULT_REMOTE = "origin"
DEFAULT_BRANCH = "gh-pages"
DEFAULT_FOLDER = "dev/bench"

Remote = Annotated[
    str, Option("--remote", metavar="NAME|URL", help="The repository that has the pages branch.")
]
Branch = Annotated[str, Option("--pages-branch", metavar="NAME", help="The pages branch.")]
Folder = Annotated[str, Option("--dir", metavar="DIR", help="The history's folder on it.")]
