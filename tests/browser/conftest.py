"""A real Chromium on the built page."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.browser.chromium import chromium, page_opener

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def built_page():
    # `make test` has built the page, and its workers must not write it while others read it.
    if "PYTEST_XDIST_WORKER" not in os.environ:
        subprocess.run([sys.executable, ROOT / "tools" / "page.py", "build"], check=True)


# Not for the session: Playwright holds the thread's event loop, which other tests need.
@pytest.fixture(scope="package")
def browser(built_page):
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_page(browser, live_server):
    with page_opener(browser, live_server.url) as open_page:
        yield open_page


@pytest.fixture
def page(open_page):
    return open_page()
