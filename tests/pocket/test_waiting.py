"""What people do while Python is not there yet."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser import home
from tests.browser.chromium import PATIENCE
from tests.browser.playing import start_table
from tests.client import ok
from tests.pocket.asking import client_of
from tests.servers import eventually


@pytest.fixture
def python_may_come(host):
    may_come = threading.Event()
    host.before_answer = lambda path: path.endswith(".wasm") and may_come.wait(PATIENCE / 1000)
    yield may_come
    may_come.set()


def games_of(page):
    return [table["game"] for table in ok(client_of(page).get("/api/page/tables"))]


def test_only_the_game_that_was_chosen_last_starts(python_may_come, page):
    home.quick_game(page, "concentration")
    home.quick_game(page, "concerto")
    python_may_come.set()
    page.locator(".table.concerto").wait_for()
    assert games_of(page) == ["concerto"]


def test_no_game_starts_for_someone_who_has_gone_on_to_the_rules(python_may_come, page):
    home.quick_game(page, "concentration")
    page.get_by_role("link", name="Rules").click()
    python_may_come.set()
    games_of(page)
    page.go_back()
    home.quick_game(page, "concerto")
    page.locator(".table.concerto").wait_for()
    assert games_of(page) == ["concerto"]


def test_a_screen_that_cannot_be_fetched_says_so_until_the_network_is_back(
    python_may_come, page, host
):
    page.locator("progress").wait_for()
    host.stop()
    page.get_by_role("link", name="Your own cards").click()
    expect(page.locator("main").get_by_role("alert")).to_contain_text("needs the network")
    host.start()
    python_may_come.set()
    page.locator("main").get_by_role("button", name="Try again").click()
    expect(page.get_by_text("Open a file")).to_be_visible()


def test_an_unfinished_game_and_the_faces_are_there_before_python_has_started(page, host):
    home.add_person(page, "Ben", "Frog")
    eventually(lambda: "frog" in page.evaluate("localStorage['ricordo.players'] ?? ''"))
    home.tap_faces(page, "Ben")
    table = start_table(page, "concentration")
    eventually(lambda: table["id"] in page.evaluate("localStorage['ricordo.tables'] ?? ''"))
    page.add_init_script("window.Worker = class { postMessage() {} terminate() {} }")
    page.goto(host.url)
    expect(page.locator(f".unfinished a[href$='{table['id']}']")).to_be_visible()
    expect(home.open_party(page).get_by_role("button", name="Ben")).to_be_visible()
