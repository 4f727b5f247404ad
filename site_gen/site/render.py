"""The templates, and the scripts and styles that go with them."""

import base64
import hashlib
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from site_gen.errors import BenchtrailError
from site_gen.site import labels, urls

_IN_WHEEL = Path(__file__).parent / "templates"
_TEMPLATES = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[2] / "templates"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def render(template: str, **context: object) -> bytes:
    text = _environment().get_template(template).render(context)
    return _NOT_IN_XML.sub("\ufffd", text).encode()


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(urls=urls)
    environment.filters.update(
        minute=lambda seconds: labels.moment(seconds).strftime("%Y-%m-%d %H:%M"),
        instant=lambda seconds: labels.moment(seconds).isoformat(),
    )
    return environment


def _joined(pattern: str) -> str:
    files = sorted(_TEMPLATES.glob(pattern), key=Path.as_posix)
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def app_script() -> bytes:
    """The bundle of `scripts/`, which `make bundle` writes."""
    return _joined("app.js").encode()


def inline_parts() -> dict[str, object]:
    """What the page needs before its first paint, with the hash that lets the script run."""
    script = _joined("early.js")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    styles = Markup(_joined("styles/*.css"))
    return {"styles": styles, "early_script": Markup(script), "early_hash": digest}


def plotly_script() -> bytes:
    package = find_spec("plotly")  # Found, not imported: that would cost more than a small build.
    script = Path(package.origin if package and package.origin else "").parent
    script /= "package_data/plotly.min.js"
    if not script.is_file():
        raise BenchtrailError(
            "plotly.min.js is not in the installed plotly package",
            hint="Reinstall it: pip install --force-reinstall plotly",
        )
    return script.read_bytes()
