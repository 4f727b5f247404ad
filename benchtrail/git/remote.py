"""A remote, and the settings that reach it. They travel in git's environment, so that no token is
ever on a command line or in a file."""

import base64
import os
import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from benchtrail.git.repository import Repository
from site_gen.errors import BenchtrailError

Config = list[tuple[str, str]]

ALIAS = "benchtrail-pages"
"""What a repository calls the remote, once it is `connected`."""

_REMOTE_KEYS = ("url", "pushurl", "proxy", "uploadpack", "receivepack")
_OLDEST_GIT = [2, 31]  # The first that takes settings from its environment.
_STALL_LIMITS = [("http.lowspeedlimit", "1"), ("http.lowspeedtime", "60")]  # Bytes/s, and seconds.


@dataclass(frozen=True)
class Token:
    server: str
    """It is sent only to addresses under this one."""
    secret: str = field(repr=False)

    def config(self) -> Config:
        key = f"http.{self.server.rstrip('/')}/.extraheader"
        basic = base64.b64encode(f"x-access-token:{self.secret}".encode()).decode()
        return [(key, ""), (key, f"Authorization: Basic {basic}")]  # The first drops a saved one.


@dataclass(frozen=True)
class Remote:
    label: str
    config: Config = field(repr=False)

    def connected(self, repository: Repository) -> Repository:
        return configured(repository, self.config)


def require_recent_git() -> None:
    said = Repository(Path.cwd()).ask("version") if shutil.which("git") else None
    if [int(number) for number in re.findall(r"\d+", said or "")] < _OLDEST_GIT:
        raise BenchtrailError(
            f"{said} is too old" if said else "git is not on the PATH",
            hint="Install git {}.{} or later.".format(*_OLDEST_GIT),
        )


def find_remote(checkout: Repository, name_or_url: str, token: Token | None) -> Remote:
    """A named remote keeps the credential that the checkout saved for it, else takes the token."""
    own = read_config(checkout)
    keys = {f"remote.{name_or_url}.{key}": key for key in _REMOTE_KEYS}
    if settings := [(keys[key], value) for key, value in own if key in keys]:
        label, relative_to = name_or_url, checkout.root
        if any(key.endswith(".extraheader") and _authorizes(value) for key, value in own):
            token = None
    elif ":" in name_or_url or Path(name_or_url).exists():
        label, relative_to = name_or_url.rpartition("@")[2], Path.cwd()
        settings = [("url", name_or_url)]
    else:
        raise BenchtrailError(
            f"{checkout.root} has no remote named {name_or_url!r}",
            hint="Run this in your checkout, or give --remote the repository's name or URL.",
        )
    config = [
        (f"remote.{ALIAS}.{key}", _absolute(value, relative_to) if key.endswith("url") else value)
        for key, value in settings
    ]
    config += stall_limits(own)
    return Remote(label, config + (token.config() if token else []))


def stall_limits(own: Config) -> Config:
    """Those that the user has not set. By itself, git waits for ever on a silent server."""
    return [(key, value) for key, value in _STALL_LIMITS if key not in dict(own)]


def _authorizes(header: str) -> bool:
    return header.lower().startswith("authorization")


def _absolute(url: str, relative_to: Path) -> str:
    return url if ":" in url or url.startswith("~") else str(relative_to / url)


def read_config(repository: Repository) -> Config:
    """Every setting in force, in order."""
    items = repository.run("config", "--list", "-z").text.split("\0")[:-1]
    parts = (item.partition("\n") for item in items)
    return [(key, value if has_value else "true") for key, has_value, value in parts]


def configured(repository: Repository, config: Iterable[tuple[str, str]]) -> Repository:
    """The repository, with further settings that beat all others."""
    env = dict(repository.env or {})
    count = int(env.get("GIT_CONFIG_COUNT") or os.environ.get("GIT_CONFIG_COUNT") or 0)
    for key, value in config:
        env |= {f"GIT_CONFIG_KEY_{count}": key, f"GIT_CONFIG_VALUE_{count}": value}
        count += 1
    return replace(repository, env=env | {"GIT_CONFIG_COUNT": str(count)})
