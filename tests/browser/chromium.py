"""A real Chromium, and devices in it that note whatever goes wrong on their pages."""

import json
import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.servers import OTHER_HOST
from tools.machine import CHROMIUMS

PATIENCE = 30_000  # milliseconds; only a failing test waits this long
FAST = {"pace": 0.01, "lessMotion": True}
QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
]
LAUNCH = {
    "executable_path": next(filter(None, map(shutil.which, CHROMIUMS)), None),
    "args": [*QUIET_FLAGS, f"--host-resolver-rules=MAP {OTHER_HOST} 127.0.0.1"],
}


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**LAUNCH)
        yield browser
        browser.close()


def quick_start(settings=None):
    """A script that spares a new device the animations, and the pauses of the pocket's bots."""
    stored = json.dumps(json.dumps(FAST | (settings or {})))
    return f"""if (location.host) {{
      localStorage['ricordo.settings'] ??= {stored};
      localStorage['ricordo.bot-pause'] ??= '0';
    }}"""


@contextmanager
def page_opener(browser, home):
    """Opens the page on a device of its own. An error or a foreign request fails the test."""
    contexts, faults = [], []

    def note_console(message):
        # Refusals are part of the interface, but Chromium logs each as an error.
        expected = ("Failed to load resource", "WebSocket connection to")
        is_error = message.type == "error" and not message.text.startswith(expected)
        # The pocket's Python logs a traceback as warnings, a line at a time.
        is_logged = message.type == "warning" and (faults or message.text.startswith("Traceback"))
        if is_error or is_logged:
            faults.append(message.text)

    def note_request(request):
        url = urlsplit(request.url)
        if url.scheme.startswith("http") and url.hostname not in ("127.0.0.1", OTHER_HOST):
            faults.append(f"asked another host for {request.url}")

    def open_page(
        url=None, *, width=1024, height=768, locale="en", theme="light", settings=None, **device
    ):
        context = browser.new_context(
            viewport={"width": width, "height": height}, locale=locale, color_scheme=theme, **device
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(quick_start(settings))
        context.on("console", note_console)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("request", note_request)
        page = context.new_page()
        page.goto(url or home)
        page.locator("main").wait_for()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)
