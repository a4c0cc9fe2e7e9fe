"""A real Chromium on the built page, or with RICORDO_EDITION=pocket on the built site."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.browser.chromium import chromium, page_opener
from tests.browser.editions import IS_POCKET, Pocket
from tests.pocket.host import Host

ROOT = Path(__file__).parents[2]


@pytest.hookimpl(tryfirst=True)  # before `-m` picks
def pytest_collection_modifyitems(items):
    for item in items:
        if IS_POCKET and "backend" in item.fixturenames and not _needs_server(item):
            item.add_marker("site")


def _needs_server(item):
    servers = {"live_server", "start_server", "start_process"}
    return servers & set(item.fixturenames) or item.get_closest_marker("needs_server")


@pytest.fixture(scope="session")
def built_page():
    # `make test` has built the page, and its workers must not write it while others read it.
    if "PYTEST_XDIST_WORKER" not in os.environ and not IS_POCKET:
        subprocess.run([sys.executable, ROOT / "tools" / "page.py", "build"], check=True)


# Not for the session: Playwright holds the thread's event loop, which other tests need.
@pytest.fixture(scope="package")
def browser(built_page):
    with chromium() as browser:
        yield browser


@pytest.fixture
def backend(request, browser):
    """`live_server`, or what stands in for it in the pocket edition."""
    if IS_POCKET and request.node.get_closest_marker("site"):
        with Host() as host:
            yield Pocket(browser, host)
        assert host.asked_outside == []
    else:
        yield request.getfixturevalue("live_server")


@pytest.fixture
def open_page(browser, backend):
    with page_opener(browser, f"{backend.url}/") as open_page:
        yield open_page


@pytest.fixture
def page(open_page):
    return open_page()
