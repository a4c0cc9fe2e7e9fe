"""The table on every size of screen."""

import pytest
from playwright.sync_api import expect

from ricordo import Concentration, Concerto
from tests.browser import dealing as d
from tests.browser.crowding import crowding, resize, settle
from tests.browser.devices import button, deal_table
from tests.browser.playing import asked, make_a_move, start_table
from tests.servers import OTHER_HOST

SIZES = [(320, 568), (390, 844), (844, 390), (1024, 768), (1653, 597), (3840, 2160)]
ZOOMED = (640, 360)  # a 1280 × 720 window at 200%
TIGHT = [(320, 568), (360, 560), (390, 690), (568, 320), (667, 330), (768, 1024), (1653, 597)]
LONG_NAME = "Őrnagyné Szentgyörgyi-Wesselényi Mária"
TABLES = [
    pytest.param("concerto", {"level": 1}, 24, id="level 1"),
    pytest.param("concerto", {"level": 2}, 36, id="level 2"),
    pytest.param("concentration", {}, 52, id="52 cards"),
]
# What is outside the window, or has something else lying on its middle.
OUT_OF_SIGHT = """() => [...document.querySelectorAll(
    ".cell, .board b, .hand .place, .player, .whose-turn, .table-bar :is(a, button, input)")]
  .filter((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const inside = left >= 0 && top >= 0
      && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return !inside || !element.contains(onTop);
  }).map((element) => element.outerHTML.slice(0, 90))"""
SCROLLS = """() => document.documentElement.scrollHeight > innerHeight
  || document.documentElement.scrollWidth > innerWidth"""


def boxes(page):
    return page.evaluate(
        """() => Object.fromEntries([...document.querySelectorAll(".cell")].map(
            (cell) => [cell.dataset.cell, cell.getBoundingClientRect().toJSON()]))"""
    )


def keep_ensembles(page):
    while asked(page)["sheet"]:
        make_a_move(page)


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize(("game", "options", "cards"), TABLES)
def test_the_whole_table_and_your_ensemble_are_in_sight(open_page, game, options, cards, players):
    page = open_page(locale="hu")
    start_table(page, game, ["here"] * players, **options)
    keep_ensembles(page)
    expect(page.locator(".cell")).to_have_count(cards)
    assert (page.locator(".hand .place").count() >= 2) == (game == "concerto")
    for size in [*SIZES, ZOOMED]:
        resize(page, *size)
        assert (size, page.evaluate(OUT_OF_SIGHT), page.evaluate(SCROLLS)) == (size, [], False)
    resize(page, 390, 844)
    assert min(min(box["width"], box["height"]) for box in boxes(page).values()) >= 44


def test_an_upright_phone_turns_the_table_a_quarter_and_never_reflows_it(page):
    start_table(page, "concentration")

    def places():
        found = boxes(page)
        lefts, tops = (sorted({box[edge] for box in found.values()}) for edge in ("left", "top"))
        return {name: (tops.index(b["top"]), lefts.index(b["left"])) for name, b in found.items()}

    lying = places()
    assert (lying["A1"], lying["B3"], lying["D13"]) == ((0, 0), (1, 2), (3, 12))
    resize(page, 390, 844)
    assert places() == {name: (column, 3 - row) for name, (row, column) in lying.items()}


def is_turned(page):
    cells = boxes(page)
    return cells["A1"]["left"] == cells["A2"]["left"]


def hold(page, screen, window):
    """Unlike Playwright's own way, this gives the device's screen and the window a size each."""
    sizes = dict(
        zip(("screenWidth", "screenHeight", "width", "height"), screen + window, strict=True)
    )
    page.context.new_cdp_session(page).send(
        "Emulation.setDeviceMetricsOverride", sizes | {"deviceScaleFactor": 1, "mobile": False}
    )
    page.wait_for_function("([w, h]) => innerWidth === w && innerHeight === h", arg=list(window))
    settle(page)


def test_only_turning_the_device_turns_the_table_and_the_review_lies_alike(open_page, backend):
    page = open_page(width=390, height=844)
    table = deal_table(backend, d.SHARED, host=page, game=Concerto(seed=1))
    keep_ensembles(page)
    for height in (690, 720, 745, 340):  # toolbars, and a keyboard
        hold(page, (390, 844), (390, height))
        assert (height, is_turned(page)) == (height, True)
    hold(page, (844, 390), (844, 330))
    assert not is_turned(page)
    hold(page, (390, 844), (390, 340))
    assert is_turned(page)

    table.end()
    page.get_by_role("link", name="Review the game").click()
    page.reload()
    page.locator(".replay .board").wait_for()
    assert is_turned(page)


def assert_uncrowded(page):
    for size in TIGHT:
        resize(page, *size)
        assert (size, crowding(page)) == (size, [])


def six_with_long_names():
    return [{"kind": "here", "name": f"{LONG_NAME} {number}"} for number in range(6)]


def test_no_prompt_covers_anything_or_moves_the_cards(open_page, backend):
    page = open_page(locale="hu", settings={"pace": "tap"})
    d.deal_orchestra(page, backend, six_with_long_names())
    keep_ensembles(page)
    assert_uncrowded(page)
    stage = page.locator(".stage").bounding_box()
    for card in (d.SPY, d.VIOLIN, d.FLUTE):  # a tip and "Skip", the spy's buttons, and a mistake
        d.type_in(page, card)
        page.locator(f'.cell[data-cell="{card}"]:is(.up, :has(.spied))').wait_for()
        if card == d.SPY:
            button(page, "table.go_on").click()
        page.locator(".prompt .button").first.wait_for()
        assert_uncrowded(page)
        assert page.locator(".stage").bounding_box() == stage


@pytest.mark.parametrize("game", [Concerto, Concentration])
def test_six_who_share_the_win_all_see_their_scores(open_page, live_server, game):
    page = open_page(locale="hu")
    seats = [*six_with_long_names()[:5], "open"]
    table = deal_table(live_server, seats, host=page, game=game(6, seed=1))
    table.join(live_server.client(), name=LONG_NAME)
    table.end()
    expect(page.locator("#outcome")).to_have_text("Döntetlen: 6 játékos nyert!")
    assert_uncrowded(page)


def test_a_short_last_row_has_no_dead_cell(page):
    start_table(page, "concentration", pairs=5, columns=4)
    assert list(boxes(page)) == ["A1", "A2", "A3", "A4", "B1", "B2", "B3", "B4", "C1", "C2"]
    expect(page.locator(".cell[aria-disabled=false]")).to_have_count(10)


@pytest.mark.parametrize("game", ["concerto", "concentration"])
def test_the_cards_stay_where_they_are_while_the_game_goes_on(open_page, game):
    page = open_page(width=320, height=568, locale="hu")
    start_table(page, game)
    first = boxes(page)
    for _ in range(25):
        make_a_move(page)
        assert boxes(page) == first


def test_it_can_be_added_to_a_home_screen(page):
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # A test's browser is a private one, where nothing can be installed.
    assert [problem for problem in problems if problem["errorId"] != "in-incognito"] == []


def test_the_screen_is_kept_awake_during_a_game_and_no_longer(page):
    page.evaluate(
        """() => {
          window.locks = 0;
          navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
        }"""
    )
    start_table(page, "concentration")
    page.wait_for_function("() => locks === 1")
    page.get_by_role("link", name="Home").click()
    page.wait_for_function("() => locks === 0")


def test_over_plain_http_a_blank_video_plays_in_the_wake_lock_s_place(open_page, live_server):
    page = open_page(f"http://{OTHER_HOST}:{live_server.port}")
    assert not page.evaluate("'wakeLock' in navigator")
    start_table(page, "concentration")
    page.wait_for_function(
        "() => [...document.querySelectorAll('video')].some((v) => v.videoWidth && !v.paused)"
    )
    page.get_by_role("link", name="Home").click()
    expect(page.locator("video")).to_have_count(0)


def test_turning_a_phone_does_not_zoom_the_table(open_page):
    page = open_page(width=390, height=720, is_mobile=True)
    start_table(page, "concentration", ("here", "here"))
    for width, height in ((720, 390), (390, 720), (720, 390), (390, 720)):
        page.set_viewport_size({"width": width, "height": height})
        page.screenshot()  # a frame has been drawn
        assert page.evaluate("visualViewport.scale") == 1
