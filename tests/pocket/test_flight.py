"""After one visit to a sub-folder, the host is not needed again."""

import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser import engines, home
from tests.browser.playing import play_to_the_end
from tests.browser.reviewing import panel
from tests.servers import PATIENCE

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:(mozrunner|selenium)")

READY = "[data-flight=ready]"


class ChromiumWindow(engines.Window):
    def __init__(self, page):
        super().__init__(page, page.goto)

    def evaluate(self, function, *arguments):
        return self.driver.evaluate(f"(given) => ({function})(...given)", list(arguments))

    def click(self, selector):
        self.driver.locator(selector).first.click()


@contextmanager
def chromium(browser, host):
    """Only this driver hears of requests, those of workers included."""
    asked = []
    with browser.new_context(viewport={"width": 1024, "height": 768}, locale="en") as context:
        context.on("request", lambda request: asked.append(request.url))
        yield ChromiumWindow(context.new_page())
    assert any("python/" in url for url in asked)
    assert [url for url in asked if not url.startswith((host.url, "blob:", "data:"))] == []


@pytest.fixture(params=["chromium", "webkit", "firefox"])
def window(request, host, tmp_path):
    # Ahead of the page's own policy, which would refuse it.
    first = f"<script>{engines.FIRST_SCRIPT}</script><meta http-equiv".encode()
    host.replaced[""] = (host.site / "index.html").read_bytes().replace(b"<meta http-equiv", first)
    if request.param == "chromium":
        with chromium(request.getfixturevalue("browser"), host) as window:
            yield window
    else:
        with getattr(engines, request.param)(tmp_path) as window:
            window.driver.set_window_rect(width=1024, height=768)
            yield window


def test_with_the_host_gone_both_games_are_played_to_the_end_and_reviewed(window, host):
    window.go_to(host.url)
    window.wait_for(READY)
    assert window.errors == []
    host.stop()

    for game in ("concentration", "concerto"):
        window.go_to("about:blank")
        window.go_to(host.url)
        window.wait_for(READY)
        window.play_quick_game(game)
        window.click('.final a[href^="#/review/"]')
        window.wait_for(".replay .cell")
        assert window.errors == []
    assert host.asked_outside == []


def test_a_first_visit_needs_no_reload_before_the_host_goes(page, host):
    page.locator(READY).wait_for()
    host.stop()
    # Or else the browser's own cache, which keeps no promise, might answer for the host.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    home.quick_game(page, "concentration")
    play_to_the_end(page)
    page.get_by_role("link", name="Review the game").click()
    expect(panel(page, "Step through the game").locator(".cell")).to_have_count(16)


def test_the_home_page_is_used_while_python_comes_and_shows_how_much_has(open_page, host):
    python = {f"python/{file.name}": file.stat().st_size for file in host.site.glob("python/*")}
    largest, may_come = max(python, key=python.get), threading.Event()
    host.before_answer = lambda path: path == largest and may_come.wait(PATIENCE)

    page = open_page()
    home.seat_two_people(page, "Anna", "")
    progress = page.get_by_role("progressbar")
    expect(progress).to_have_js_property("max", sum(python.values()))
    expect(progress).to_have_js_property("value", sum(python.values()) - python[largest])
    expect(page.locator(READY)).to_have_count(0)
    home.quick_game(page, "concentration")

    may_come.set()
    expect(page.locator(".whose-turn")).to_have_text("Anna: Turn up a card.")
    expect(progress).to_have_count(0)
