import socket

from benchtrail.git.errors import failure
from benchtrail.git.remote import ALIAS, find_remote, read_config
from benchtrail.git.repository import Repository
from benchtrail.retry import TransientError


def connected(checkout, url):
    repository = Repository(checkout.root)
    return find_remote(repository, url, None).connected(repository)


def test_a_stalled_transfer_has_a_minute_unless_the_user_says_otherwise(checkout):
    checkout.git("config", "http.lowSpeedLimit", "500")
    in_force = dict(read_config(connected(checkout, "https://example.org/project")))
    assert (in_force["http.lowspeedlimit"], in_force["http.lowspeedtime"]) == ("500", "60")


def test_a_silent_server_is_given_up_on_and_may_be_tried_again(checkout, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    checkout.git("config", "http.lowSpeedTime", "1")  # Without a limit, git would ignore it.
    with socket.create_server(("127.0.0.1", 0)) as server:
        git = connected(checkout, f"http://127.0.0.1:{server.getsockname()[1]}/project")
        error = failure("fetch", git.attempt("fetch", ALIAS))
    assert isinstance(error, TransientError) and "too slow" in str(error)
