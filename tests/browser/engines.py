"""Firefox and WebKit as Debian ships them, which Playwright can't drive.

Firefox speaks Marionette by itself, and WebKitGTK has a WebDriver. The two clients name their
methods alike, so one `Window` serves for both.
"""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from selenium import webdriver

from tests.browser.chromium import quick_start
from tests.browser.home import play_button
from tests.browser.playing import ASKED, MOVE_LIMIT, WATCH, next_tap
from tests.postgres import skip_but_not_in_ci
from tests.servers import PATIENCE, eventually

# Marionette's own profile switches off telemetry and updates. Whatever else would call home has no
# name to go by, since only addresses are reached.
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "intl.accept_languages": "en",
    "gfx.webrender.software": True,
}
_NOTE_ERRORS = """
window.errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(`${reason}`));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
console.error = (...words) => errors.push(words.join(" "));
"""
# WebKit's driver can't run a script before the page's own, so the page must come with this one.
FIRST_SCRIPT = _NOTE_ERRORS + quick_start()


class Window:
    def __init__(self, driver, go_to):
        self.driver = driver
        self.go_to = go_to

    def evaluate(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        if isinstance(self.driver, webdriver.WebKitGTK):
            return self.driver.execute_script(script, *arguments)
        return self.driver.execute_script(script, arguments, sandbox=None)

    def wait_for(self, selector):
        eventually(lambda: self.evaluate("(css) => !!document.querySelector(css)", selector))

    def click(self, selector):
        """With the browser's own pointer, which fails if anything lies over the element."""
        self.wait_for(selector)
        self.driver.find_element("css selector", selector).click()

    @property
    def errors(self):
        return self.evaluate("() => window.errors")

    def play_quick_game(self, game):
        """From the home page to the final score."""

        def asked():
            assert self.errors == []
            return self.evaluate(ASKED)

        self.click(play_button(game))
        self.wait_for(".board")
        self.evaluate(WATCH)
        for _ in range(MOVE_LIMIT):
            if (now := eventually(asked))["over"]:
                return
            self.click(next_tap(now))
        raise AssertionError("the game never ends")


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        skip_but_not_in_ci(
            f"{names[0]} is not installed; `python tools/machine.py` installs Debian's"
        )
    return found


@contextmanager
def firefox(folder: Path):
    if sys.platform != "linux":
        skip_but_not_in_ci("Marionette's client is installed only on Linux")
    from marionette_driver.marionette import Marionette

    driver = Marionette(
        bin=_program("firefox-esr", "firefox"),
        app="fxdesktop",
        port=0,
        headless=True,
        prefs=FIREFOX_PREFERENCES,
        workspace=str(folder),
        gecko_log=str(folder / "log"),
    )
    try:
        driver.start_session()
        yield Window(driver, driver.navigate)
    finally:
        driver.cleanup()


@contextmanager
def _screen():
    """The name of a display that nobody sees."""
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
            server.wait(PATIENCE)


@contextmanager
def webkit(folder: Path):
    # Given the driver's path, Selenium doesn't start its manager, which downloads and reports.
    program = _program("WebKitWebDriver")
    # Selenium would talk to the driver through a proxy that the environment names.
    with _screen() as display, patch.dict(os.environ, no_proxy="localhost"):
        environment = {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "NO_AT_BRIDGE": "1",
            "PATH": os.environ["PATH"],
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # with no graphics card it is slow
        }
        service = webdriver.WebKitGTKService(
            program, env=environment, log_output=str(folder / "log")
        )
        with webdriver.WebKitGTK(service=service) as driver:
            yield Window(driver, driver.get)
