"""A results file as lines or as JSON, without what terminals and CI logs add to it."""

import gzip
import json
import re
import zlib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from site_gen.errors import BenchtrailError
from site_gen.files import read_bounded
from site_gen.javascript import without_lone_surrogates
from site_gen.readers.limits import (
    DEEPEST_NESTING,
    MOST_BENCHMARKS,
    MOST_BYTES,
    MOST_CONTAINERS,
    MOST_LINES,
    MOST_VALUES,
    check_limit,
    too_deep,
)
from site_gen.readers.numbers import parse_number

T = TypeVar("T")

_TERMINAL_CODE = re.compile(r"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|[\]_][^\x07\x1b\n]*+\x07|\(B)")
_CARRIAGE_RETURN = re.compile(r"\r\r*+\n?")
_DAY = r"\d{4}[-/]\d\d[-/]\d\d[T ]|[A-Z][a-z]{2} [ \d]\d "
_CLOCK = rf"(?:{_DAY})?\d\d:\d\d:\d\d(?:[.,]\d++)?(?:Z|[-+]\d\d:?\d\d)?"
_TIMESTAMP = re.compile(
    r"\n(?:[^\t\n]++\t[^\t\n]++\t)?\ufeff?"  # `gh run view --log` names the job and the step.
    rf"(?:\[{_CLOCK}\]|{_CLOCK})"
    r"(?: \d\d[OE][ +]|[ \t]|(?=\n|\Z))"  # GitLab numbers its streams.
)
_LINE = re.compile(r"([ \t]*+)([^\n]*+)\n?")
_SNIFFED_BYTES = 4096
_CHECK_THE_TOOL = "Check that it is as the tool wrote it, and that --tool names that tool."


class OtherShapeError(BenchtrailError):
    """Even the outermost layer is not what the tool writes."""


class UnknownFormatError(BenchtrailError):
    """No reader finds results in the file."""


class BrokenJsonError(BenchtrailError):
    """Something starts as JSON, and does not go on so."""


class TableOptions(NamedTuple):
    """What the user says of tables that don't describe themselves."""

    values: tuple[str, ...] = ()
    """The columns that are results, each as `COLUMN` or `COLUMN=UNIT`."""
    unit: str | None = None
    """For result columns that name none. It may end in `:lower` or `:higher`."""
    must_fit: bool = False
    """Whether it is an error if a table lacks one of `values`."""
    directed: bool = False
    """Whether the settings say which way is better for any benchmark."""
    title: str | None = None
    """Stands for the file's name, where that names the benchmarks."""


NO_TABLE_OPTIONS = TableOptions()


class JsonDocument(NamedTuple):
    line: int
    data: bytes


class Line(NamedTuple):
    source: str
    position: int
    text: str
    """Without blanks at either end."""
    indent: str

    def number(self, figure: str) -> float:
        try:
            return parse_number(figure)
        except ValueError as error:
            raise BenchtrailError(
                f"{self.source}:{self.position}: {error}",
                hint="Write decimals with a point, for example by running the tool with LC_ALL=C.",
            ) from error


class ResultsFile:
    def __init__(
        self,
        path: Path,
        table: TableOptions = NO_TABLE_OPTIONS,
        *,
        go_force_package_suffix: bool = False,
    ) -> None:
        self.path = path
        self.source = str(path)
        self.go_force_package_suffix = go_force_package_suffix
        self.table = table
        self.stamped_text = _read_text(path)
        """With any timestamps at the start of its lines, which in a table may be a column."""
        self.text = _without_timestamps(self.stamped_text)
        if "\t" not in self.stamped_text:  # Only a tab can end a cell that looks like one.
            self.stamped_text = self.text

    def lines(self, text: str | None = None) -> Iterator[Line]:
        """The lines of the file, or of a text that was unwrapped from it."""
        text = self.text if text is None else text
        if text.count("\n") > MOST_LINES:  # No LimitError: it may yet be sound as JSON.
            raise BenchtrailError(
                f"{self.source}: more than the limit of {MOST_LINES:,} lines of text",
                hint="Keep only the benchmarks' part of the log.",
            )
        for position, match in enumerate(_LINE.finditer(text), start=1):
            bare = match[2].replace("\N{NO-BREAK SPACE}", " ").strip()  # As pasted from a web log.
            yield Line(self.source, position, bare, match[1])

    @cached_property
    def documents(self) -> list[JsonDocument]:
        """The JSON in the file, which is one document unless it is JSON Lines."""
        return find_documents(self.text, self.source)

    @cached_property
    def lower_case(self) -> str:
        return self.text.lower()

    def records(self) -> Iterator[tuple[int, dict[str, object]]]:
        """The objects of each document that is an object or an array, with the document's line."""
        for document in self.documents:
            content = self.decode_part(document.data, object)
            for each in content if isinstance(content, list) else [content]:
                if isinstance(each, dict):
                    yield document.line, each

    def decode(self, shape: type[T], *, key_per_value: str | None = None) -> T:
        """The one document of that shape; the others are log lines.

        Counting a key refuses a huge document before it is built.
        """
        if key_per_value:
            check_limit(self.source, self.text.count(f'"{key_per_value}"'), MOST_VALUES, "values")
        fitting: list[T] = []
        misfit = OtherShapeError(
            f"{self.source}:1: holds no JSON", hint="Pass the tool's JSON export."
        )
        for document in self.documents:
            try:
                fitting.append(self.decode_part(document.data, shape))
            except OtherShapeError as error:
                misfit = error
            if len(fitting) > 1:
                raise BenchtrailError(
                    f"{self.source}:{document.line}: a second JSON document starts here",
                    hint="Keep each run in a file of its own, and pass them all.",
                )
        if not fitting:
            raise misfit
        return fitting[0]

    def decode_part(self, data: bytes | str, shape: type[T]) -> T:
        try:
            return msgspec.json.decode(data, type=shape, strict=False)
        except msgspec.DecodeError as error:
            kind = BenchtrailError if " - at `$" in str(error) else OtherShapeError
            raise kind(
                f"{self.source}: unexpected content: {error}", hint=_CHECK_THE_TOOL
            ) from error

    def convert(self, part: object, shape: type[T], where: str) -> T:
        """Check a decoded part whose shape could not be told beforehand."""
        try:
            return msgspec.convert(part, shape, strict=False)
        except msgspec.ValidationError as error:
            raise BenchtrailError(
                f"{self.source}: unexpected content in `{where}`: {error}", hint=_CHECK_THE_TOOL
            ) from error


def _read_text(path: Path) -> str:
    data = read_bounded(path, MOST_BYTES)
    text = data.decode(json.detect_encoding(data), errors="replace")
    del data  # A step at a time, so that at most two copies are held.
    text = _TERMINAL_CODE.sub("", text)
    return _CARRIAGE_RETURN.sub("\n", text)


def _without_timestamps(text: str) -> str:
    if text.startswith("{") and text.endswith(("}", "}\n")):  # JSON alone, which may be long.
        return text
    bare, count = _TIMESTAMP.subn("\n", "\n" + text)
    return bare[1:] if count else text


def is_text(path: Path) -> bool:
    """False for what starts like a picture, an archive or a program, which need not be read."""
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            start = file.read(_SNIFFED_BYTES)
    except (OSError, EOFError, zlib.error):
        return True  # Reading it will say what is wrong.
    return "\0" not in start.decode(json.detect_encoding(start), errors="replace")


_START = re.compile(rb'^[ \t]*+(?:\{\s*+["}]|\[\s*+[{\[\]]|[\[{]\s*+\Z)', re.MULTILINE)
_NOT_FINITE = rb"[-+]?\b(?:NaN|nan|Infinity|inf)\b"
_STRING_OR_NOT_FINITE = re.compile(rb'("(?:[^"\\\n]++|\\.)*+"?)|' + _NOT_FINITE)
_MAY_NEED_MENDING = (b"NaN", b"nan", b"Infinity", b"inf", rb"\ud")
_OFFSET = re.compile(r" \(byte (\d+)\)$")
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))


def find_documents(text: str, source: str) -> list[JsonDocument]:
    data = text.encode()
    documents: list[JsonDocument] = []
    line, counted_to = 1, 0
    start = _START.search(data)
    if start and any(word in data for word in _MAY_NEED_MENDING):
        data = _mended(data, start.start())
    while start:
        begin = start.start()
        line, counted_to = line + data.count(b"\n", counted_to, begin), begin
        end = _end_of_document(data, begin, source)
        documents.append(JsonDocument(line, data[begin:end]))
        _check_structure(documents[-1].data, source)
        check_limit(source, len(documents), MOST_BENCHMARKS, "JSON documents")
        start = _START.search(data, end)
    return documents


def _mended(data: bytes, begin: int) -> bytes:
    """The data with `null` for NaN and infinity, which Python and C++ tools write into JSON."""
    try:
        msgspec.json.decode(memoryview(data)[begin:], type=msgspec.Raw)
    except msgspec.DecodeError:
        tail = _STRING_OR_NOT_FINITE.sub(lambda match: match[1] or b"null", data[begin:])
        return data[:begin] + without_lone_surrogates(tail)
    return data


def _end_of_document(data: bytes, begin: int, source: str) -> int:
    try:
        msgspec.json.decode(memoryview(data)[begin:], type=msgspec.Raw)
    except msgspec.DecodeError as error:
        offset = _OFFSET.search(str(error))
        stop = begin + int(offset[1]) if offset else len(data.rstrip())
        if "trailing characters" in str(error):
            stop -= 1
            on_a_new_line = data[begin:stop].rstrip(b" \t").endswith(b"\n")
            if on_a_new_line and data[stop] not in b",]}":  # A log line, or another document.
                return data.rindex(b"\n", begin, stop) + 1
        line, column = data.count(b"\n", 0, stop) + 1, stop - data.rfind(b"\n", 0, stop)
        reason = _OFFSET.sub("", str(error)) if offset else "the JSON is cut short"
        raise BrokenJsonError(
            f"{source}:{line}:{column}: {reason}",
            hint="Check that the tool finished writing it, or run the benchmarks again.",
        ) from error
    return len(data)


def _check_structure(document: bytes, source: str) -> None:
    """Reduce valid JSON to its brackets, then peel off the innermost level until none is left."""
    unescaped = document.replace(rb"\\", b"").replace(rb"\"", b"")
    structure = unescaped.translate(_AS_SQUARE, _NOT_STRUCTURE).replace(b'""', b"")
    brackets = re.sub(rb'"[^"]*+"', b"", structure)
    check_limit(source, len(brackets) // 2, MOST_CONTAINERS, "objects and arrays")
    for _ in range(DEEPEST_NESTING):
        brackets = brackets.replace(b"[]", b"")
    if brackets:
        raise too_deep(source)
