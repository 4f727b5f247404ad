"""Notes on results files, of which there may be thousands: each kind is said once."""

from collections import Counter

from benchtrail import console
from site_gen.plain_text import counted


class FileWarnings:
    """On leaving its `with` block, says the first sentence of each kind, with a count."""

    def __init__(self) -> None:
        self._first: dict[str, str] = {}
        self._counts: Counter[str] = Counter()

    def add(self, kind: str, sentence: str) -> None:
        self._first.setdefault(kind, sentence)
        self._counts[kind] += 1

    def __enter__(self) -> "FileWarnings":
        return self

    def __exit__(self, *_: object) -> None:
        for kind, sentence in self._first.items():
            others = self._counts[kind] - 1
            more = f" Likewise for {counted(others, 'more file')}." if others else ""
            console.note(sentence + more)
