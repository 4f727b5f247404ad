"""A kernel's machine code and stack frame, from the ELF file (cubin) that the driver loaded."""

import hashlib
import struct
from typing import NamedTuple

CODE_DIGITS = 8  # Hex digits: a change goes unnoticed once in four billion times.

_HEADER = struct.Struct("<5s35xQ12xHH")  # Magic and class; section table; count; names' section.
_SECTION = struct.Struct("<I20xQQII16x")
_SYMBOL = struct.Struct("<4xBxH16x")  # Binding and type; section.
_ATTRIBUTE = struct.Struct("<BBH")  # Format, id, and a value or the size of what follows.
_SYMBOL_AND_SIZE = struct.Struct("<II")
_ELF64 = b"\x7fELF\x02"
_FUNCTION = 2
_SIZED_FORMAT = 4
_FRAME_SIZE = 0x11
_EXTENDED_INDEX = 0xFFFF


class Code(NamedTuple):
    """Either is None where the cubin does not tell."""

    stack: int | None = None
    """Bytes per thread. CUPTI's own record reads 0 even for a kernel that spills."""
    digest: str | None = None


class _Section(NamedTuple):
    name: int
    offset: int
    size: int
    link: int
    info: int


class Cubin:
    """An index of one cubin. One that can't be read has no kernels."""

    def __init__(self, data: bytes) -> None:
        self._data = memoryview(data)
        self._sections: list[_Section] = []
        self._index: dict[bytes, int] = {}
        self._frames: dict[int, int] = {}
        try:
            self._read_sections()
            self._read_frames()
        except (struct.error, LookupError, OverflowError, ValueError):
            self._frames = {}

    def code_of(self, kernel: bytes) -> Code:
        """For a kernel's mangled name."""
        index = self._index.get(b".text." + kernel)
        if index is None:
            return Code()
        digest = hashlib.sha256(self._content(index)).hexdigest()[:CODE_DIGITS]
        return Code(self._frames.get(index), digest)

    def _content(self, index: int) -> memoryview:
        section = self._sections[index]
        return self._data[section.offset : section.offset + section.size]

    def _read_sections(self) -> None:
        magic, table, count, names_at = _HEADER.unpack_from(self._data)
        if magic != _ELF64:
            raise ValueError("not a cubin")
        # Numbers too large for the header are kept in the first section's entry.
        first = _Section(*_SECTION.unpack_from(self._data, table))
        entries = self._data[table : table + (count or first.size) * _SECTION.size]
        self._sections = list(map(_Section._make, _SECTION.iter_unpack(entries)))
        names = bytes(self._content(first.link if names_at == _EXTENDED_INDEX else names_at))
        self._index = {
            names[section.name : names.index(0, section.name)]: index
            for index, section in enumerate(self._sections)
        }

    def _read_frames(self) -> None:
        """The largest frame among the functions of each code section."""
        info, symbols = (self._content(self._index[name]) for name in (b".nv.info", b".symtab"))
        at = 0
        while at < len(info):
            form, attribute, size = _ATTRIBUTE.unpack_from(info, at)
            at += _ATTRIBUTE.size
            if form == _SIZED_FORMAT:
                if attribute == _FRAME_SIZE:
                    symbol, frame = _SYMBOL_AND_SIZE.unpack_from(info, at)
                    kind, section = _SYMBOL.unpack_from(symbols, symbol * _SYMBOL.size)
                    if kind & 0xF == _FUNCTION:
                        self._frames[section] = max(frame, self._frames.get(section, 0))
                at += size
