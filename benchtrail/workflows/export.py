"""What `export` does: write a history as a table."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from benchtrail import console
from benchtrail.git.location import locate
from site_gen.errors import BenchtrailError
from site_gen.history.load import load_history
from site_gen.history.progress import if_long
from site_gen.plain_text import counted
from site_gen.report.table import write_csv, write_json
from site_gen.series.export import count_gaps, to_frame
from site_gen.settings import load_settings


def export_table(data: str, table_format: str | None, out: Path | None) -> None:
    """Write CSV or JSON to `out`, else to stdout. With no format, the file's name decides."""
    history = load_history(locate(data))
    table = to_frame(history.entries, load_settings(), if_long(console.progress, history.entries))
    as_json = table_format == "json" if table_format else out and out.suffix.lower() == ".json"
    with _opened(out) if out else console.standard_output() as file:
        (write_json if as_json else write_csv)(table, file)
    if warning := history.left_out(count_gaps(history.entries)):
        console.warn(warning)
    if out:
        console.note(
            f"Wrote {counted(len(table), 'row')} to {out}, as {'JSON' if as_json else 'CSV'}."
        )


@contextmanager
def _opened(out: Path) -> Iterator[TextIO]:
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with out.open("w", encoding="utf-8", newline="") as file:
            yield file
    except OSError as error:
        raise BenchtrailError(
            f"--out {out}: can't be written: {error.strerror}",
            hint="Check the path, the free space and the permissions.",
        ) from error
