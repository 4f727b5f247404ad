import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, TextIO

from typer import Option

from benchtrail.cli import options
from site_gen.errors import BenchtrailError


class TableFormat(StrEnum):
    csv = "csv"
    json = "json"


def export(
    data: options.DataToRead = options.DEFAULT_DATA,
    table_format: Annotated[
        TableFormat | None, Option("--format", help="Default: json for a .json file, else csv.")
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="Default: standard output.")] = None,
) -> None:
    """Write the history as a table, one row for each stored value."""
    from benchtrail import console
    from benchtrail.git.location import locate
    from site_gen.history.load import OnDisk, load_history
    from site_gen.history.progress import if_long
    from site_gen.plain_text import counted
    from site_gen.report.table import write_csv, write_json
    from site_gen.series.export import count_gaps, to_frame
    from site_gen.settings import load_settings

    location = locate(data)
    history = load_history(location)
    if out and out.exists() and isinstance(location, OnDisk) and out.samefile(location.path):
        raise BenchtrailError(f"--out {out}: that is the history", hint="Name another file.")
    table = to_frame(history.entries, load_settings(), if_long(console.progress, history.entries))
    as_json = table_format == "json" if table_format else out and out.suffix.lower() == ".json"
    with _opened(out) as file:
        (write_json if as_json else write_csv)(table, file)
    if warning := history.left_out(count_gaps(history.entries)):
        console.warn(warning)
    if out:
        console.note(
            f"Wrote {counted(len(table), 'row')} to {out}, as {'JSON' if as_json else 'CSV'}."
        )


@contextmanager
def _opened(out: Path | None) -> Iterator[TextIO]:
    if out is None:
        yield sys.stdout
        return
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with out.open("w", encoding="utf-8", newline="") as file:
            yield file
    except OSError as error:
        raise BenchtrailError(
            f"--out {out}: can't be written: {error.strerror}",
            hint="Check the path, the free space and the permissions.",
        ) from error
