import os

import pytest
from playwright.sync_api import expect

from tests.web.visitor import Visitor
from tools.browser import DESKTOP, MISSING, chromium, find_chromium

PATIENCE_MS = 30_000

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
