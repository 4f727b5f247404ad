"""A table of stored values as CSV or JSON."""

from typing import TYPE_CHECKING, TextIO

import msgspec

if TYPE_CHECKING:
    import pandas as pd

_FORMULA_START = r"^(?=\s*[=+\-@]|[\t\r])"


def write_csv(table: "pd.DataFrame", out: TextIO) -> None:
    """An apostrophe goes before any text that a spreadsheet would run as a formula."""
    inert = table.copy()
    for column in table.select_dtypes(exclude=["number", "bool"]):
        texts = table[column].astype("string[python]")
        inert[column] = texts.str.replace(_FORMULA_START, "'", regex=True)
    inert.to_csv(out, index=False, lineterminator="\r\n")


def write_json(table: "pd.DataFrame", out: TextIO) -> None:
    """One row to a line. Unlike pandas' own JSON, this keeps every digit."""
    out.write("[")
    for position, row in enumerate(table.itertuples(index=False, name=None)):
        line = msgspec.json.encode(dict(zip(table.columns, row, strict=True))).decode()
        out.write(f"{',' if position else ''}\n{line}")
    out.write("\n]\n")
