"""One comment for each suite and machine, found again by its marker and edited."""

import hashlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from http import HTTPStatus
from typing import Literal

from msgspec import Struct

from benchtrail.ci.event import User
from benchtrail.ci.github.client import ApiError, GitHub
from benchtrail.retry import retry
from site_gen.plain_text import plain_line

Kind = Literal["Summary", "Alert"]

COMMENT_LIMIT = 65_536
"""GitHub counts characters. As many bytes are never more."""

_SMALLEST_LIMIT = 4096
_LONGEST_NAME = 500
_JOB_BOT = "github-actions[bot]"
_OUR_TAG = "<!-- benchtrail: "


@dataclass(frozen=True)
class Topic:
    """What a comment is about."""

    suite: str
    machine: str | None
    kind: Kind
    scope: str = ""
    """Tells apart histories whose suites have the same name."""

    @property
    def key(self) -> str:
        about = ascii((self.suite, self.machine, self.scope))
        return hashlib.sha256(about.encode()).hexdigest()[:12]

    def wrap(self, markdown: str) -> str:
        opening = f"{self._marker('start')}\n{_OUR_TAG}{self.key} -->"
        return f"{opening}\n\n{markdown}\n{self._marker('end')}"

    def opens(self, body: str) -> bool:
        """One that github-action-benchmark left has only the first marker, and is taken up."""
        rest = body.removeprefix(self._marker("start"))
        tag = rest.lstrip()
        return rest != body and (tag.startswith(_OUR_TAG + self.key) or _OUR_TAG not in tag[:50])

    def _marker(self, end: str) -> str:
        name = plain_line(self.suite[:_LONGEST_NAME]).replace("-->", "--&gt;")
        name = name.replace("--!>", "--!&gt;")  # That closes an HTML comment too.
        return f"<!-- github-benchmark-action-comment({end}): {name} {self.kind} -->"


@dataclass(frozen=True)
class Thread:
    """Where comments go, and how one is edited there."""

    path: str
    edit_path: str
    edit_method: str = "PATCH"
    fields: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, commit: str, pull_request: int | None, *, as_review: bool = False) -> "Thread":
        if pull_request is None:
            return cls(f"commits/{commit}/comments", "comments")
        if as_review:
            path = f"pulls/{pull_request}/reviews"
            return cls(path, path, "PUT", {"event": "COMMENT"})
        return cls(f"issues/{pull_request}/comments", "issues/comments")


class _Comment(Struct):
    id: int
    body: str | None = None
    user: User | None = None
    html_url: str = ""


@dataclass(frozen=True)
class Comment:
    github: GitHub
    thread: Thread
    topic: Topic

    def post(self, render: Callable[[int], str], limit: int = COMMENT_LIMIT) -> str:
        """Create or edit the comment, and give its URL. `render` takes a limit in bytes."""
        body = self.topic.wrap(render(limit - len(self.topic.wrap("").encode())))
        try:
            # A write that ended in a server error may have happened, so each try looks first.
            return retry(lambda: self._write(self._find(), body)).html_url
        except ApiError as error:
            shorter = len(body.encode()) // 2
            too_long = error.status == HTTPStatus.UNPROCESSABLE_ENTITY and "long" in error.message
            if too_long and shorter >= _SMALLEST_LIMIT:
                return self.post(render, shorter)
            raise

    def body(self) -> str | None:
        """What it says now, if it exists."""
        found = retry(self._find)
        return found.body if found else None

    def _write(self, earlier: _Comment | None, body: str) -> _Comment:
        thread = self.thread
        if earlier is None:
            return self.github.call("POST", thread.path, _Comment, {"body": body, **thread.fields})
        path = f"{thread.edit_path}/{earlier.id}"
        return self.github.call(thread.edit_method, path, _Comment, {"body": body})

    def _find(self) -> _Comment | None:
        comments = self.github.each(self.thread.path, list[_Comment])
        marked = (comment for comment in comments if self.topic.opens(comment.body or ""))
        return next((c for c in marked if c.user and self._is_us(c.user.login)), None)

    def _is_us(self, login: str) -> bool:
        """Anyone can write a marker."""
        if self._own_user:
            return login == self._own_user
        return login == _JOB_BOT or (login.endswith("[bot]") and login == self._own_app)

    @cached_property
    def _own_user(self) -> str | None:
        with suppress(ApiError):  # The token of a job or of an app belongs to no user.
            return self.github.call("GET", "/user", User).login
        return None

    @cached_property
    def _own_app(self) -> str | None:
        with suppress(ApiError):
            return self.github.viewer()
        return None
