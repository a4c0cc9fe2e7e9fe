"""Faces, reactions and the ending, as far as only a browser shows them."""

from itertools import groupby

from playwright.sync_api import expect

from ricordo.engine.pairs import pair_of
from tests.browser import dealing as d
from tests.browser.crowding import crowding, resize
from tests.browser.devices import ANNA, PHONE, button, deal_table, join, stop_clock
from tests.browser.looks import assert_accessible
from tests.browser.playing import start_table
from tests.browser.test_screens import TIGHT, boxes

COVERS_THE_STAGE = """() => {
  const stage = document.querySelector(".stage").getBoundingClientRect();
  return [...document.querySelectorAll(".reaction, .reaction-tray button")].some((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return left < stage.right && right > stage.left && top < stage.bottom && bottom > stage.top;
  });
}"""


def test_a_reaction_reaches_the_other_device_clear_of_the_cards_and_can_be_muted(
    open_page, live_server
):
    anna, mormor = open_page(**PHONE), open_page()
    join(mormor, deal_table(live_server, host=anna))
    anna.locator(".board").wait_for()
    button(anna, "reaction.send").focus()
    cards = boxes(anna)
    anna.keyboard.press("Enter")
    expect(button(anna, "reaction.clap")).to_be_focused()
    assert boxes(anna) == cards
    assert_accessible(anna)
    for size in TIGHT:
        resize(anna, *size)
        assert (size, anna.evaluate(COVERS_THE_STAGE)) == (size, False)

    mormor.clock.install()
    stop_clock(mormor)
    anna.keyboard.press("Enter")
    expect(button(anna, "reaction.send")).to_be_focused()
    bubble = mormor.locator('[data-seat="0"] .reaction')
    expect(bubble).to_be_visible()
    assert not mormor.evaluate(COVERS_THE_STAGE)
    button(mormor, "reaction.send").click()
    button(mormor, "settings.reactions").click()
    expect(bubble).to_have_count(0)


def test_a_screen_reader_hears_a_reaction_only_after_the_move_on_show(open_page, live_server):
    page = open_page(settings={"pace": "tap"} | d.TAUGHT)
    ben = d.deal_six_cards(page, live_server, d.APART)
    page.evaluate(
        """() => new MutationObserver((changes) => {
          for (const { addedNodes: [line] } of changes) window.told += line?.textContent ?? "";
        }).observe(announcer, { childList: true })"""
    )
    d.tap(page, "A1")
    d.face_up(page, "A1")
    with ben.feed() as feed:
        feed.socket.send('{"type": "reaction", "seat": 1, "reaction": "wow"}')
        page.locator(".reaction").wait_for()
    page.locator(".reaction").wait_for(state="detached")
    assert "Wow" not in page.evaluate("told")
    button(page, "table.go_on").click()
    page.wait_for_function("() => /sends: Wow!/.test(told)")


def test_a_loss_names_what_went_well_and_keeps_the_seats_order(open_page, live_server):
    page = open_page(width=320, height=568)
    ben = d.deal_six_cards(page, live_server, d.APART)
    d.tap(page, "A1", "A2", "A3", "B2")
    d.at_rest(page)
    for name in ("A3", "B1", "B2", "B3"):
        ben.move(f"flip {name}")
    expect(page.locator(".banner")).to_have_text("Well played!So close: just one pair apart!")
    expect(page.locator(".final-scores bdi")).to_have_text([ANNA["name"], "Ben"])
    expect(page.locator(".confetti")).to_have_count(0)
    assert crowding(page) == []
    assert_accessible(page)


def test_those_who_play_together_share_one_pile_with_no_digit(page, backend):
    start_table(
        page, "concentration", ("here", "here"), "together", deck="instruments-picture", pairs=3
    )
    cards = d.cards_at(backend, page)
    first, second, third = (
        [*both]
        for _, both in groupby(sorted(cards, key=cards.get), lambda name: pair_of(cards[name]))
    )
    d.tap(page, *first, second[0], third[0], *second)
    expect(page.locator("[data-pile] .taken-pair")).to_have_count(2)
    expect(page.get_by_role("img", name="Together: 2 pairs")).to_be_visible()
    expect(page.locator(".players :is(button, .score)")).to_have_count(0)


def test_the_stars_of_those_who_play_together_fit_every_screen(page):
    start_table(page, "concerto", ("here", "here"), "together", deck="first-concerto", goal=5)
    page.locator(".sheet").wait_for()
    for size in TIGHT:
        resize(page, *size)
        assert (size, crowding(page)) == (size, [])
