"""A loopback stand-in for a GitHub server: its REST API, with the documented limits, and git."""

import base64
import json
import os
import re
import subprocess
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit

REPOSITORY = "acme/kernels"
TOKEN, READ_ONLY_TOKEN, USER_TOKEN = "ghs_job0secret", "ghs_fork0secret", "ghp_user0secret"
APP_TOKEN = "ghs_app0secret"
BOT = "github-actions[bot]"
AUTHORS = {TOKEN: BOT, READ_ONLY_TOKEN: BOT, USER_TOKEN: "ada", APP_TOKEN: "perf[bot]"}

_API = "/api/v3"
_THREAD = r"issues/\d+/comments|pulls/\d+/reviews|commits/\w+/comments"
_EDITS = {  # How each kind of comment is edited, and the threads that hold that kind.
    ("PATCH", r"issues/comments/(\d+)"): "issues",
    ("PUT", r"pulls/\d+/reviews/(\d+)"): "pulls",
    ("PATCH", r"comments/(\d+)"): "commits",
}
_NOT_FOUND = 404, {"message": "Not Found"}, {}
_NOT_ACCESSIBLE = 403, {"message": "Resource not accessible by integration"}, {}


@dataclass
class Fault:
    """The answer to the next request of one method."""

    method: str
    status: int
    message: str = "Something went wrong"
    headers: dict = field(default_factory=dict)
    happens_anyway: bool = False


class GitHubServer(ThreadingHTTPServer):
    def __init__(self, repositories):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repositories = repositories  # The folder of OWNER/REPO.git.
        self.comments, self.pulls, self.commits = [], [], {}
        self.faults, self.requests, self.git_credentials = [], [], []
        self.comment_limit = 65_536
        self.link_host, self.site, self.old_name = self.url, None, None
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def variables(self):
        return {
            "GITHUB_SERVER_URL": self.url,
            "GITHUB_API_URL": self.url + _API,
            "GITHUB_REPOSITORY": REPOSITORY,
        }

    def add_comment(self, thread, body, author):
        number = len(self.comments) + 1
        comment = {"id": number, "body": body, "user": {"login": author}, "thread": thread}
        self.comments.append(comment | {"html_url": f"{self.url}/comment/{number}"})
        return self.comments[-1]

    def bodies(self, thread):
        return [comment["body"] for comment in self.comments if comment["thread"] == thread]

    def answer(self, method, address, token, sent):
        self.requests.append((method, address.path.removeprefix(_API)))
        fault = next((fault for fault in self.faults if fault.method == method), None)
        if fault is None:
            return self._route(method, address, token, sent)
        self.faults.remove(fault)
        if fault.happens_anyway:
            self._route(method, address, token, sent)
        return fault.status, {"message": fault.message}, fault.headers

    def _route(self, method, address, token, sent):
        if token not in AUTHORS:
            return 401, {"message": "Bad credentials"}, {}
        if address.path == "/api/graphql":
            return 200, {"data": {"viewer": {"login": AUTHORS[token]}}}, {}
        if address.path == f"{_API}/user":
            return (200, {"login": AUTHORS[token]}, {}) if token == USER_TOKEN else _NOT_ACCESSIBLE
        if self.old_name and f"/{self.old_name}/" in address.path:
            moved = self.link_host + address.geturl().replace(self.old_name, REPOSITORY)
            return 301 if method == "GET" else 307, {"message": "Moved"}, {"Location": moved}
        path = address.path.removeprefix(f"{_API}/repos/{REPOSITORY}/")
        if method == "GET":
            return self._read(path, address)
        if token == READ_ONLY_TOKEN:
            return _NOT_ACCESSIBLE
        if len(sent["body"]) > self.comment_limit:
            reason = f"Body is too long (maximum is {self.comment_limit} characters)"
            return 422, {"message": "Validation Failed", "errors": [{"message": reason}]}, {}
        return self._write(method, path, sent, AUTHORS[token])

    def _read(self, path, address):
        if path == "pages" and self.site:
            return 200, {"html_url": self.site}, {}
        if path == "pulls":
            return self._page(self.pulls, address)
        if re.fullmatch(_THREAD, path):
            return self._page([c for c in self.comments if c["thread"] == path], address)
        commit = self.commits.get(unquote(path.removeprefix("commits/")))
        return (200, commit, {}) if commit else _NOT_FOUND

    def _write(self, method, path, sent, author):
        if method == "POST" and re.fullmatch(_THREAD, path):
            pending = path.endswith("reviews") and sent.get("event") != "COMMENT"
            return 201, self.add_comment("pending" if pending else path, sent["body"], author), {}
        for (verb, pattern), kind in _EDITS.items():
            if verb == method and (number := re.fullmatch(pattern, path)):
                comment = self.comments[int(number[1]) - 1]
                if comment["thread"].startswith(kind):
                    comment["body"] = sent["body"]
                    return 200, comment, {}
        return _NOT_FOUND

    def _page(self, items, address):
        query = parse_qs(address.query)
        size, page = min(int(query.get("per_page", [30])[0]), 100), int(query.get("page", [1])[0])
        following = f"{self.link_host}{address.path}?per_page={size}&page={page + 1}"
        link = {"Link": f'<{following}>; rel="next"'} if page * size < len(items) else {}
        return 200, items[(page - 1) * size : page * size], link


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def _handle(self):
        address, sent = urlsplit(self.path), b"".join(self._body())
        if not address.path.startswith("/api/"):
            self._reply(*self._git(address, sent))
            return
        token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        status, answer, headers = self.server.answer(
            self.command, address, token, sent and json.loads(sent)
        )
        self._reply(status, json.dumps(answer).encode(), headers)

    do_GET = do_POST = do_PATCH = do_PUT = _handle  # noqa: N815

    def _body(self):
        if self.headers.get("Transfer-Encoding") != "chunked":  # As git sends a large push.
            yield self.rfile.read(int(self.headers.get("Content-Length", 0)))
            return
        while size := int(self.rfile.readline(), 16):
            yield self.rfile.read(size + 2)[:size]
        self.rfile.readline()

    def _git(self, address, sent):
        """Every repository is private."""
        headers = self.headers.get_all("Authorization", [])
        if len(headers) != 1:  # GitHub refuses a repeated header too.
            return (400, b"", {}) if headers else (401, b"", {"WWW-Authenticate": "Basic"})
        token = base64.b64decode(headers[0].split()[1]).decode().partition(":")[2]
        self.server.git_credentials.append(token)
        if token not in AUTHORS or (token == READ_ONLY_TOKEN and "receive-pack" in self.path):
            return 403, b"Permission to the repository denied.", {"Content-Type": "text/plain"}
        request = {
            "GIT_PROJECT_ROOT": str(self.server.repositories),
            "GIT_HTTP_EXPORT_ALL": "1",
            "GIT_PROTOCOL": self.headers.get("Git-Protocol", ""),
            "REMOTE_USER": AUTHORS[token],
            "REQUEST_METHOD": self.command,
            "PATH_INFO": address.path,
            "QUERY_STRING": address.query,
            "CONTENT_TYPE": self.headers.get("Content-Type", ""),
            "HTTP_CONTENT_ENCODING": self.headers.get("Content-Encoding", ""),
        }
        backend = subprocess.run(
            ["git", "http-backend"], input=sent, capture_output=True, env=os.environ | request
        )
        head, _, body = backend.stdout.partition(b"\r\n\r\n")
        fields = dict(line.split(": ", 1) for line in head.decode().splitlines())
        return int(fields.pop("Status", "200")[:3]), body, fields

    def _reply(self, status, body, headers):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
