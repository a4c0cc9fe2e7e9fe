"""Quick, double and stale input at the normal pace, on a clock that moves only when told to."""

import pytest
from playwright.sync_api import expect

from tests.browser import dealing as d
from tests.browser.dealing import asks, face_up, moves_made, press, type_in
from tests.browser.devices import Line, stop_clock, until
from tests.browser.playing import cell


@pytest.fixture
def page(open_page):
    page = open_page(settings={"pace": 1} | d.TAUGHT)
    page.clock.install()
    return page


def jab(page, name, after=0):
    """Tap a cell so many milliseconds from now, whatever the table is doing."""
    page.clock.run_for(after)
    cell(page, name).click(force=True)


def test_a_double_click_is_one_move(page, live_server):
    d.begin_concerto(page, live_server)
    stop_clock(page)
    jab(page, d.COORDINATES)
    asks(page, "mark a card")
    jab(page, d.COORDINATES, after=150)
    jab(page, d.CELLO, after=500)
    asks(page, "Turn up a card.")
    jab(page, d.CELLO, after=150)
    jab(page, d.VIOLIN, after=500)
    face_up(page, d.COORDINATES, d.VIOLIN)
    expect(cell(page, d.CELLO)).to_have_accessible_name("A4, face down, marked by Anna")


def test_a_double_click_neither_keeps_an_ensemble_nor_uncovers_the_next_players(page, live_server):
    d.deal_orchestra(page, live_server)
    stop_clock(page)
    page.get_by_role("button", name="Show my ensembles").dblclick()
    expect(page.locator(".offer button")).to_have_count(2)
    page.clock.run_for(500)
    assert moves_made(live_server, page) == 0
    page.mouse.down()
    page.mouse.up()
    expect(page.locator(".sheet")).to_contain_text("For Ben only.")
    page.mouse.down()
    page.mouse.up()
    expect(page.locator(".sheet")).to_contain_text("For Ben only.")


def test_on_a_slow_line_a_quick_second_card_counts_and_a_third_does_not(page, live_server):
    line = Line(page)
    d.deal_six_cards(page, live_server)
    line.await_snapshots(1)
    stop_clock(page)
    held = line.hold_moves_back()
    for name in ("A1", "A2", "A3"):
        jab(page, name)
    for sent, move in enumerate(["flip A1", "flip A2"], 1):
        until(page, lambda sent=sent: len(held) >= sent)
        assert line.moves[sent - 1 :] == [move]
        held[-1]()
    expect(page.locator(".whose-turn")).to_have_text("A pair for Anna!")
    jab(page, "A2", after=100)
    page.clock.run_for(1500)
    asks(page, "Anna: Turn up a card.")
    expect(page.locator(".score")).to_have_text(["1", "0"])
    expect(page.locator(".cell.down")).to_have_count(4)
    assert len(held) == 2


def test_a_mistake_stays_up_and_taps_on_their_way_are_not_the_next_players(page, live_server):
    line = Line(page)
    d.begin_concerto(page, live_server)
    line.await_snapshots(1)
    stop_clock(page)
    held = line.hold_moves_back()
    jab(page, d.OBOE)
    jab(page, d.VIOLIN)
    until(page, lambda: held)
    held[0]()
    expect(page.locator(".whose-turn")).to_have_text(
        "That instrument is not on the ensemble. The turn ends."
    )
    type_in(page, d.HARP)
    expect(page.locator("#move")).to_have_value("")
    for name in (d.CELLO, d.PIANO, d.VIOLA, d.VIOLIN):
        jab(page, name, after=500)
        face_up(page, d.OBOE)
    jab(page, d.CELLO, after=300)
    asks(page, "Ben: Turn up a card.")
    assert len(held) == 1

    line.on_move = None
    jab(page, d.FLUTE, after=1000)
    expect(cell(page, d.FLUTE)).to_contain_class("bad")
    # A tap that comes after a good look does go on.
    jab(page, d.HARP, after=1300)
    asks(page, "Anna: Turn up a card.")
    face_up(page)


def test_another_players_flips_come_one_at_a_time_and_wait_behind_a_dialog(page, live_server):
    ben = d.deal_six_cards(page, live_server, ("open", d.ANNA))
    stop_clock(page)
    ben.move("flip A1")
    ben.move("flip B2")
    face_up(page, "A1")
    page.clock.run_for(900)
    page.locator(".player").first.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.clock.run_for(3000)
    press(page, "Close")
    page.clock.run_for(900)
    face_up(page, "A1")
    page.clock.run_for(300)
    face_up(page, "A1", "B2")
    page.clock.run_for(1900)
    asks(page, "Your turn.")
    face_up(page)


def test_an_enter_that_is_held_or_pressed_once_too_often_does_no_more(open_page, live_server):
    page = open_page(settings={"pace": "tap"})
    page.clock.install()
    ben = d.deal_six_cards(page, live_server, ("open", d.ANNA))
    stop_clock(page)
    ben.move("flip A1")
    ben.move("flip A3")
    face_up(page, "A1")
    cell(page, "B1").focus()
    page.keyboard.down("Enter")
    face_up(page, "A1", "A3")
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    face_up(page, "A1", "A3")

    page.keyboard.press("Enter")
    asks(page, "Your turn.")
    for key in ("Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    face_up(page, "B2")
