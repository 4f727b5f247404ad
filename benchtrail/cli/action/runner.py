"""Talk with GitHub's runner: what it says of the job, annotations and outputs."""

import os
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from site_gen.plain_text import plain_line


def platform() -> str:
    return " ".join(os.environ.get(name, "") for name in ("RUNNER_OS", "RUNNER_ARCH"))


def attempt() -> str | None:
    """The same for all jobs of one workflow run, until it is run again."""
    run, number = os.environ.get("GITHUB_RUN_ID"), os.environ.get("GITHUB_RUN_ATTEMPT")
    return f"{run}.{number}" if run and number else None


def annotate(level: Literal["warning", "error"], message: str) -> None:
    print(f"::{level}::{plain_line(message).replace('%', '%25')}", flush=True)


def set_outputs(outputs: Mapping[str, str]) -> None:
    with Path(os.environ["GITHUB_OUTPUT"]).open("ab") as file:
        for name, value in outputs.items():
            end = secrets.token_hex()  # So that no value can end itself early.
            file.write(f"{name}<<{end}\n{value.rstrip()}\n{end}\n".encode())
