"""What holds for the page as a whole: languages, themes, axe and its weight."""

import gzip

import pytest
from playwright.sync_api import expect

from ricordo.texts.catalogue import Texts
from tests.browser.crowding import settle
from tests.browser.home import quick_game
from tests.browser.looks import assert_accessible
from tests.browser.playing import asked, make_a_move, play_to_the_end, start_table

# Both themes, each with a language of long words, one of them on the smallest phone.
DEVICES = [
    pytest.param({"theme": "light", "locale": "hu", "width": 320, "height": 568}, id="phone"),
    pytest.param({"theme": "dark", "locale": "nb", "width": 1440, "height": 900}, id="desktop"),
]
TABLET = pytest.param({"theme": "light", "locale": "nb", "width": 820, "height": 1180}, id="tablet")
ADDRESSES = [
    *("new/concerto", "new/concentration", "little", "album", "daily", "challenge/x"),
    *("learn", "learn/instruments/round", "learn/x", "lessons", "lessons/spy-and-silence"),
    *("rules", "room", "room/cimbalom", "room/tango-quartet", "join", "nowhere", "table/x"),
]
MOST_BYTES = 80_000
# Both are measured in one go, since a page may change by itself: the pocket's says when it is kept.
MOVED_BY_STYLE = """(link) => {
  const all = [...document.querySelectorAll("main *")];
  const places = () => all.map((one) => JSON.stringify(one.getBoundingClientRect()));
  const styled = places();
  link.remove();
  return places().flatMap((place, at) => (place === styled[at] ? [] : `${all[at].classList}`));
}"""
# A copy stands in for each picture, and is measured before it can have loaded.
GROWTH_AS_PICTURES_COME = """async () => {
  const pictures = [...document.querySelectorAll("img.picture")];
  await Promise.all(pictures.map((picture) => picture.decode()));
  const height = () => document.querySelector("main").scrollHeight;
  const loaded = height();
  const src = URL.createObjectURL(new Blob());
  for (const picture of pictures) {
    picture.replaceWith(Object.assign(new Image(), { src, alt: "", className: picture.className }));
  }
  return loaded - height();
}"""


def open_afresh(page, address, texts):
    page.goto(f"{page.url.split('#')[0]}#/{address}")
    page.reload()
    page.locator("h1").wait_for()
    expect(page.get_by_text(texts("ui.loading"))).to_have_count(0)


@pytest.mark.parametrize("device", [*DEVICES, TABLET])
def test_the_screens_round_the_table_are_accessible(open_page, device):
    page = open_page(**device)
    texts = Texts(device["locale"])
    start_table(page, "concentration")
    page.get_by_role("link", name=texts("ui.home")).click()
    page.locator(".unfinished").wait_for()
    assert_accessible(page)
    page.get_by_role("button", name=texts("settings.title"), exact=True).click()
    assert_accessible(page)
    for address in ADDRESSES:
        open_afresh(page, address, texts)
        for summary in page.locator(".new-game summary").all():
            summary.click()
        assert_accessible(page)


@pytest.mark.needs_server("the style is the same")
def test_no_screen_grows_as_its_pictures_load(open_page):
    page = open_page(width=320, height=568)
    growth = {}
    for address in ["", *ADDRESSES]:
        open_afresh(page, address, Texts("en"))
        growth[address] = page.evaluate(GROWTH_AS_PICTURES_COME)
    assert {address: pixels for address, pixels in growth.items() if pixels} == {}


@pytest.mark.parametrize("device", DEVICES)
def test_the_table_of_il_concerto_and_its_dialogs_are_accessible(open_page, device):
    page = open_page(**device)
    texts = Texts(device["locale"])
    start_table(page, "concerto", ["here", "here", "casual"], goal=1)
    for _ in range(3):  # covered, uncovered and kept
        asked(page)
        assert_accessible(page)
        make_a_move(page)
    for name in ("rules.title", "room.title", "table.menu"):
        page.get_by_role("button", name=texts(name)).click()
        expect(page.get_by_role("dialog")).to_be_visible()
        assert_accessible(page)
        page.keyboard.press("Escape")
    page.locator(".player").first.click()
    assert_accessible(page)
    page.keyboard.press("Escape")
    make_a_move(page)
    asked(page)
    assert_accessible(page)
    play_to_the_end(page)
    assert_accessible(page)


@pytest.mark.parametrize("device", DEVICES)
def test_the_table_of_concentration_is_accessible(open_page, device):
    page = open_page(**device)
    start_table(page, "concentration", ["here", "perfect"])
    for _ in range(15):
        make_a_move(page)
    asked(page)
    assert_accessible(page)


@pytest.mark.parametrize("device", DEVICES)
def test_the_little_ones_table_is_accessible(open_page, device):
    page = open_page(**device)
    start_table(page, "concerto", ["here", "gentle"], "little", deck="first-concerto", goal=1)
    for _ in range(2):  # the offer, and the cards
        asked(page)
        assert_accessible(page)
        make_a_move(page)
    play_to_the_end(page)
    assert_accessible(page)


@pytest.mark.parametrize(
    ("locale", "language"), [("no", "nb"), ("nn-NO", "nb"), ("hu-HU", "hu"), ("xx-DE", "en")]
)
def test_the_browser_s_language_is_the_default(open_page, locale, language):
    page = open_page(locale=locale)
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("h1")).to_have_text(Texts(language)("app.tagline"))


def test_a_chosen_language_and_theme_apply_at_once_and_are_remembered(page):
    def background():
        return page.evaluate("getComputedStyle(document.body).backgroundColor")

    light = background()
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Dark").check()
    page.get_by_label("Magyar").click()
    expect(page.get_by_role("dialog", name="Beállítások")).to_be_visible()
    dark = background()
    page.reload()
    expect(page.get_by_role("heading", name="Koncentráció")).to_be_visible()
    assert background() == dark != light


@pytest.mark.parametrize(("wish", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_turn_without_motion_where_the_device_asks_for_that(open_page, wish, moves):
    page = open_page(settings={"lessMotion": False}, reduced_motion=wish)
    start_table(page, "concentration")
    make_a_move(page)
    animation = page.locator(".cell .face").evaluate("face => getComputedStyle(face).animationName")
    assert (animation != "none") == moves


def test_the_other_screens_style_changes_nothing_on_the_home_page_or_a_table(page):
    start_table(page, "concerto", ["here", "here"])
    table = page.url
    for address, ready in [(table, ".sheet"), (table.split("#")[0] + "#/", ".unfinished")]:
        page.goto(address)
        page.reload()
        page.locator(ready).wait_for()
        page.evaluate("document.fonts.ready")
        settle(page)
        assert page.add_style_tag(url="whole.css").evaluate(MOVED_BY_STYLE) == []


@pytest.mark.needs_server("the site has a budget of its own")
def test_the_script_and_style_that_playing_needs_are_small(page):
    quick_game(page, "concerto")
    play_to_the_end(page)
    files = page.evaluate(
        """() => performance.getEntriesByType("resource").map(({ name }) => name)
            .filter((name) => /[.](js|css)$/.test(name))"""
    )
    sizes = [len(gzip.compress(page.request.get(file).body())) for file in files]
    assert {file.rpartition(".")[2] for file in files} == {"js", "css"}
    assert sum(sizes) < MOST_BYTES
