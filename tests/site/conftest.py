import shutil
import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from benchtrail.preview import open_server
from tests.site.histories import build, kernel_history

expect.set_options(timeout=20_000)

_KEEP_OFF_THE_NETWORK = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        # The shell opens a page in a fifth of the time.
        path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=path, args=_KEEP_OFF_THE_NETWORK)


@pytest.fixture(scope="package")
def kernels(tmp_path_factory):
    """The page of `kernel_history`, under a sub-path."""
    return build(tmp_path_factory.mktemp("root") / "dev" / "my bench", *kernel_history())


@pytest.fixture(scope="package")
def served(kernels):
    with open_server(kernels.parents[2], 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/dev/my%20bench/"
        server.shutdown()


@pytest.fixture
def visit(browser):
    """Opens a URL. Afterwards, no error may have been logged and no request have left the site."""
    faults, contexts = [], []

    def open_page(url, *, failing=None, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        site = url.partition("#")[0].rpartition("/")[0] + "/"
        page.requested = []

        def check_request(request):
            page.requested.append(request.url)
            if not request.url.startswith((site, "blob:", "data:")):
                faults.append(f"left the site: {request.url}")

        def check_message(message):
            if message.type == "error" and not (failing and failing in message.location["url"]):
                faults.append(message.text)

        page.on("request", check_request)
        page.on("console", check_message)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
