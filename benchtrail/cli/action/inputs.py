"""The action's inputs, checked as github-action-benchmark checks them."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from site_gen.errors import BenchtrailError

_NEED_TOKEN = ("auto-push", "comment-always", "comment-on-alert")
_PERCENTAGE = r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?\s*%"
_VERDICT = "regression|inconclusive|missing"
_MENTION = r"@[\w\[\]./-]+"


@dataclass(frozen=True)
class Inputs:
    suite: str
    tool: str
    values: tuple[str, ...]
    unit: str | None
    machine: str | None
    results: Path
    go_force_package_suffix: bool
    ref: str | None
    token: str | None

    pages_branch: str
    folder: str
    data_repository: str | None
    auto_push: bool
    skip_fetch: bool
    external_file: Path | None
    save_external_file: bool
    max_runs: int | None

    alert_threshold: float | None
    fail_threshold: float | None
    """Ratios: 2.0 is twice as bad."""
    fail_on: tuple[str, ...]
    """Verdicts, as for `compare --fail-on`."""
    fail_on_alert: bool
    comment_on_alert: bool
    comment_always: bool
    summary_always: bool
    mentions: tuple[str, ...]


def read_inputs() -> Inputs:
    most = _matching("max-items-in-chart", r"0*[1-9][0-9]{0,17}", "a whole number from 1")
    external = _text("external-data-json-path")
    inputs = Inputs(
        suite=_required("name"),
        tool=_text("tool") or "auto",
        values=tuple(filter(None, map(str.strip, (_text("value") or "").splitlines()))),
        unit=_text("unit"),
        machine=_text("machine"),
        results=Path(_required("output-file-path")).expanduser(),
        go_force_package_suffix=_flag("go-force-package-suffix"),
        ref=_text("ref"),
        token=_text("github-token"),
        pages_branch=_required("gh-pages-branch"),
        folder=os.path.relpath(Path(_text("benchmark-data-dir-path") or ".").expanduser()),
        data_repository=_matching("gh-repository", r"[^/@\s]+/[^/]+/[^/]+", "HOST/OWNER/REPO"),
        auto_push=_flag("auto-push"),
        skip_fetch=_flag("skip-fetch-gh-pages"),
        external_file=Path(external).expanduser() if external else None,
        save_external_file=_flag("save-data-file"),
        max_runs=int(most) if most else None,
        alert_threshold=_ratio("alert-threshold"),
        fail_threshold=_ratio("fail-threshold") or None,  # 0% stands for the alert's threshold.
        fail_on=_verdicts("fail-on"),
        fail_on_alert=_flag("fail-on-alert"),
        comment_on_alert=_flag("comment-on-alert"),
        comment_always=_flag("comment-always"),
        summary_always=_flag("summary-always"),
        mentions=_mentions("alert-comment-cc-users"),
    )
    _check_together(inputs)
    return inputs


def _check_together(inputs: Inputs) -> None:
    need_token = [*filter(_flag, _NEED_TOKEN), *filter(_text, ["gh-repository"])]
    if need_token and not inputs.token:
        raise _bad_input(
            need_token[0], "needs github-token", "Add `github-token: ${{ github.token }}`."
        )
    if inputs.external_file and inputs.auto_push:
        raise _bad_input("external-data-json-path", "can't go with auto-push", "Leave one out.")
    if inputs.external_file and inputs.external_file.is_dir():
        raise _bad_input("external-data-json-path", "is a folder", "Name a JSON file.")
    alert, fail = inputs.alert_threshold, inputs.fail_threshold
    if alert is not None and fail is not None and alert > fail:
        raise _bad_input("alert-threshold", "is above fail-threshold", "Swap them, or lower it.")


def _text(name: str) -> str | None:
    return os.environ.get(f"INPUT_{name.upper().replace('-', '_')}", "").strip() or None


def _required(name: str) -> str:
    if text := _text(name):
        return text
    raise _bad_input(name, "is empty", "Give it under `with:`.")


def _matching(name: str, pattern: str, expected: str) -> str | None:
    text = _text(name)
    if text is None or re.fullmatch(pattern, text):
        return text
    shown = text.rpartition("@")[2] if "://" in text else text  # A URL may hold a token.
    raise _bad_input(name, f"is {shown!r}", f"Give {expected}.")


def _flag(name: str) -> bool:
    return _matching(name, "true|false", "true or false") == "true"


def _ratio(name: str) -> float | None:
    text = _matching(name, _PERCENTAGE, "a percentage: 150% is one and a half times as bad")
    return float(text[:-1]) / 100 if text else None


def _verdicts(name: str) -> tuple[str, ...]:
    expected = "regression, inconclusive or missing, with commas between"
    text = _matching(name, rf"(({_VERDICT})([\s,]+|$))+", expected)
    return tuple(re.findall(_VERDICT, text or ""))


def _mentions(name: str) -> tuple[str, ...]:
    text = _matching(name, rf"({_MENTION}([\s,]+|$))+", "names like @ada, with commas between")
    return tuple(re.findall(_MENTION, text or ""))


def _bad_input(name: str, what: str, hint: str) -> BenchtrailError:
    return BenchtrailError(f"the input {name} {what}", hint=hint)
