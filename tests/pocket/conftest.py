"""The built site on a plain host, and a real Chromium on it."""

import pytest

from tests.browser.chromium import chromium, page_opener
from tests.pocket.host import Host


@pytest.fixture
def host():
    """A test that uses this needs the site, so it runs in `make site-test` only."""
    with Host() as host:
        yield host


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_page(browser, host):
    """The page is there at once. Python starts behind it, and requests wait for that."""
    with page_opener(browser, host.url) as open_page:
        yield open_page


@pytest.fixture
def page(open_page):
    return open_page()
