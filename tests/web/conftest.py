import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.web.visitor import Visitor
from tools.browser import DESKTOP, MISSING, chromium, find_chromium

PATIENCE_MS = 60_000

expect.set_options(timeout=PATIENCE_MS)


# Playwright keeps an event loop running, which would break `asyncio.run` in tests outside this package.
@pytest.fixture(scope="package")
def browser():
    if not find_chromium() and not os.environ.get("GAMENIGHT_NEEDS_BROWSER"):
        pytest.skip(MISSING)
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, server):
    """Opens a browser of its own, with Playwright's context options. An error in its console fails the test."""
    visitors = []

    def visit(server=server, **options):
        page = browser.new_context(**{**DESKTOP, **options}).new_page()
        page.set_default_timeout(PATIENCE_MS)
        visitors.append(Visitor(page, server))
        return visitors[-1]

    yield visit
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.page.context.close()
        visitor.api.close()
    assert not errors


@pytest.fixture
def visitor(visit):
    return visit()


@pytest.fixture
def elsewhere(tmp_path):
    """The address of another origin, which serves the files in `tmp_path`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as host:
        threading.Thread(target=host.serve_forever).start()
        yield f"http://127.0.0.1:{host.server_port}"
        host.shutdown()
