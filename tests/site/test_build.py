import hashlib
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from benchtrail.preview import open_server
from site_gen.errors import BenchtrailError
from site_gen.site import output, payload_types
from tests.site.histories import build, site_index
from tests.support.histories import entry, imported, sha, write_history


def contents(root):
    files = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def stored(path, count=12):
    values = ({"A": 1 if n < 6 else 2, "a": 3, "_b/#~": 4} for n in range(count))
    return write_history(path / "data.js", [imported(n, each) for n, each in enumerate(values)])


def test_the_same_history_gives_the_same_bytes_under_safe_names(benchtrail, tmp_path):
    data = stored(tmp_path / "data")
    for out, zone in (("one", "UTC"), ("two", "Asia/Tokyo")):
        variables = {"TZ": zone, "PYTHONHASHSEED": str(len(zone))}
        benchtrail("build", "--data", data, "--out", out, env=variables)
    site = contents(tmp_path / "one")
    assert site == contents(tmp_path / "two")
    assert all(re.fullmatch(r"(benchtrail-site/)?[a-z][a-z0-9.-]*", name) for name in site)
    assert list(contents(data.parent)) == ["data.js"]


def test_a_further_run_keeps_the_names_of_the_files(tmp_path):
    entries = [entry(number, {"a": number, "b": 1}) for number in range(11)]
    build(tmp_path / "before", entries[:10])
    build(tmp_path / "after", entries)
    assert contents(tmp_path / "before").keys() == contents(tmp_path / "after").keys()


def test_only_its_own_stale_files_are_removed(tmp_path):
    new = [entry(1, {"a": 1}, suite="new")]
    build(tmp_path / "fresh", new)
    out = build(tmp_path / "out", [entry(1, {"a": 1}, suite="old")]).parent
    theirs = {"notes.txt": b"1", "benchtrail-site/series-mine.js": b"2"}
    for name, content in theirs.items():
        (out / name).write_bytes(content)
    with (out / "benchtrail-site/files.txt").open("a", encoding="utf-8") as listing:
        listing.write("../notes.txt\n")
    build(out, new)
    assert contents(out) == contents(tmp_path / "fresh") | theirs


def test_a_file_of_somebody_elses_is_not_overwritten(tmp_path):
    (tmp_path / "benchtrail-site").mkdir()
    (tmp_path / "benchtrail-site/app.js").write_bytes(b"mine")
    with pytest.raises(BenchtrailError, match=r"app\.js: is in the way"):
        build(tmp_path, [])
    assert contents(tmp_path) == {"benchtrail-site/app.js": b"mine"}


def test_a_failed_build_leaves_the_old_site(tmp_path, monkeypatch):
    build(tmp_path, [entry(1, {"a": 1})])
    before, write_bytes = contents(tmp_path), Path.write_bytes

    def fill_the_disk(path, content):
        if path.name == "index.html":
            raise OSError(28, "No space left on device")
        return write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(BenchtrailError, match="No space left"):
        build(tmp_path, [entry(1, {"a": 2})])
    assert contents(tmp_path) == before


def test_two_builds_at_once_do_not_take_each_others_files(tmp_path, monkeypatch):
    entries, write_bytes = [entry(1, {"a": 1})], Path.write_bytes

    def build_meanwhile(path, content):
        write_bytes(path, content)
        monkeypatch.undo()
        build(tmp_path / "both", entries)

    monkeypatch.setattr(Path, "write_bytes", build_meanwhile)
    build(tmp_path / "both", entries)
    assert contents(tmp_path / "both") == contents(build(tmp_path / "one", entries).parent)


def test_the_users_own_page_stays_and_ours_goes_beside_it(benchtrail, tmp_path):
    data, own = stored(tmp_path), tmp_path / "index.html"
    own.write_bytes(b"<h1>Mine</h1>")
    assert "benchtrail.html beside your index.html" in benchtrail("build", "--data", data).stderr
    assert own.read_bytes() == b"<h1>Mine</h1>"

    own.unlink()
    assert build(tmp_path, []) == own
    assert not (tmp_path / "benchtrail.html").exists()

    for name in ("index.html", "benchtrail.html"):
        (tmp_path / name).write_bytes(b"<h1>Mine</h1>")
    assert "neither" in benchtrail("build", "--data", data, status=2).stderr


@pytest.mark.parametrize(
    ("content", "page"),
    [(b"stock\n", "index.html"), (b"stock\r\n", "index.html"), (b"stock!\n", "benchtrail.html")],
)
def test_a_stock_page_is_replaced_only_if_untouched(tmp_path, monkeypatch, content, page):
    blob = hashlib.sha1(b"blob 6\0stock\n").hexdigest()
    monkeypatch.setattr(output, "_STOCK_PAGES", (blob[:12],))
    (tmp_path / "index.html").write_bytes(content)
    assert build(tmp_path, []).name == page


def test_max_runs_counts_the_main_line(tmp_path):
    entries = [entry(n, {"a": 1}, pull_request=1 if n > 7 else None) for n in range(10)]
    assert site_index(build(tmp_path, entries, max_runs=3))["timelines"][0]["runCount"] == 5


def test_build_imports_neither_pandas_nor_plotly(benchtrail, tmp_path):
    log = benchtrail("build", "--data", stored(tmp_path), env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert " jinja2" in log.stderr
    assert not re.search(r"\| +(pandas|plotly)\b", log.stderr)


def test_serve_shows_a_history_in_git_and_writes_nothing(benchtrail, checkout):
    checkout.commit(files={"bench/data.js": stored(checkout.root.parent).read_text("utf-8")})
    assert "--out" in benchtrail("build", "--data", "main:bench", status=2).stderr
    command = [sys.executable, "-m", "benchtrail", "serve", "--data", "main:bench", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stderr.readline())[0]
            fetch = build_opener(ProxyHandler({})).open
            assert b"benchtrail-site/site-" in fetch(url).read()
            with pytest.raises(HTTPError, match="403"):
                fetch(Request(url, headers={"Host": "example.org"}))
        finally:
            server.send_signal(signal.SIGTERM)
    assert server.returncode == 0
    assert checkout.git("status", "--porcelain") == ""


def test_a_port_that_is_taken_is_refused(tmp_path):
    with open_server(tmp_path, 0) as first, pytest.raises(BenchtrailError, match="--port"):
        open_server(tmp_path, first.server_port)


def test_what_a_killed_build_left_is_cleared_but_not_what_another_is_writing(tmp_path):
    killed, busy = (tmp_path / output.ASSETS / f".staging-{name}" for name in "ab")
    for staging in (killed, busy):
        staging.mkdir(parents=True)
        (staging / "app.js").touch()
    os.utime(killed, (0, 0))
    build(tmp_path, [])
    assert (killed.exists(), busy.exists()) == (False, True)


def test_the_browsers_types_are_those_of_the_payload():
    committed = Path(__file__).parents[2] / "templates/scripts/types.d.ts"
    assert committed.read_text(encoding="utf-8") == payload_types.declarations()


def test_the_site_grows_with_the_points_when_every_run_has_new_names(tmp_path):
    def data_bytes(runs):
        entries = [entry(n, {f"build {n}-{k}": 1 + k for k in range(3)}) for n in range(runs)]
        files = contents(build(tmp_path / str(runs), entries).parent).values()
        return sum(len(each) for each in files if each.startswith(b"benchtrailData"))

    assert data_bytes(200) < 4.4 * data_bytes(50)


def test_the_page_does_not_grow_with_the_suites(tmp_path):
    entries = [entry(n % 2, {"a": 1}, suite=f"suite {n // 2}") for n in range(40)]
    few, many = (build(tmp_path / str(count), entries[:count]) for count in (10, 40))
    assert few.stat().st_size == many.stat().st_size


def test_an_acknowledgement_that_fits_no_change_is_warned_of(cli, tmp_path):
    rules = (f'[[acknowledged]]\ncommit = "{commit}"\n' for commit in (sha(6), "abcdef0"))
    (tmp_path / "benchtrail.toml").write_text("".join(rules), encoding="utf-8")
    warnings = cli("build", "--data", stored(tmp_path / "data")).stderr
    assert "abcdef0 fits no change" in warnings
    assert sha(6) not in warnings
