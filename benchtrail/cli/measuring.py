"""The arguments and options of the commands that measure."""

from typing import Annotated

from typer import Argument, Option

PytestArguments = Annotated[
    list[str] | None,
    Argument(
        metavar="PYTEST_ARG",
        help="Paths and options for pytest. Default: `paths` in the settings, else bench/.",
    ),
]
Build = Annotated[
    str | None, Option("--build", metavar="CMD", help="A shell command that builds a commit.")
]
Command = Annotated[
    str | None,
    Option(
        "--command",
        metavar="CMD",
        help="A shell command that measures, in place of pytest, and writes {results}.",
    ),
]
