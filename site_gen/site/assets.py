"""Data that a page loads on demand, as classic scripts, which also load from `file://`."""

import hashlib

import msgspec

from site_gen.site.folder import ASSETS


def version_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


class Assets:
    """The files beside the page.

    A name stays while its content changes, since git finds deltas by name. The version goes in the
    URL, and into a data file too, so that a page can tell a file of another build.
    """

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, content: bytes) -> str:
        """Add a file, and return its URL from the page."""
        self.files[name] = content
        return f"{ASSETS}/{name}?v={version_of(content)}"

    def add_data(self, kind: str, key: object, data: object) -> str:
        """Add a data file, named after `key`, and return its URL from the page."""
        name = f"{kind}-{version_of(msgspec.json.encode(key))}.js"
        text = msgspec.json.encode(data)
        version = version_of(text)
        self.files[name] = b'benchtrailData("%b",%b);\n' % (version.encode(), text)
        return f"{ASSETS}/{name}?v={version}"
