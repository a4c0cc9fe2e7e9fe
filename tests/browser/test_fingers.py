"""Quick, double and stale input at the normal pace, on a clock that moves only when told to."""

import pytest
from playwright.sync_api import expect

from tests.browser import dealing as d
from tests.browser.dealing import asks, face_up, moves_made, press, type_in
from tests.browser.devices import A_LONG_WHILE, Line, stop_clock, until, visit
from tests.browser.ears import Ears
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


def test_a_double_click_is_one_move(page, backend):
    d.begin_concerto(page, backend)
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


def test_a_double_click_neither_keeps_an_ensemble_nor_uncovers_the_next_players(page, backend):
    d.deal_orchestra(page, backend)
    stop_clock(page)
    page.get_by_role("button", name="Show my ensembles").dblclick()
    expect(page.locator(".offer button")).to_have_count(2)
    page.clock.run_for(500)
    assert moves_made(backend, page) == 0
    page.locator(".offer button").first.hover()
    page.mouse.down()
    page.mouse.up()
    expect(page.locator(".sheet")).to_contain_text("For Ben only.")
    page.mouse.down()
    page.mouse.up()
    expect(page.locator(".sheet")).to_contain_text("For Ben only.")


def test_a_small_child_s_slow_second_tap_turns_up_no_card(page, backend):
    visit(page, "/little")
    gate = page.get_by_role("button", name="Find the pairs")
    gate.hover()
    stop_clock(page)
    page.mouse.down()
    page.mouse.up()
    until(page, lambda: page.clock.run_for(20) or page.locator(".cell:hover").count())
    for pause, cards_up in [(650, 0), (1000, 1)]:
        page.clock.run_for(pause)
        page.mouse.down()
        page.mouse.up()
        expect(page.locator(".cell.up")).to_have_count(cards_up)
    assert moves_made(backend, page) == 1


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
        "That instrument is not on the ensemble. Anna’s turn ends."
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
    page.clock.run_for(A_LONG_WHILE)
    page.keyboard.press("Enter")
    expect(page.locator(".line")).to_contain_text("Choose a card with the arrow keys")
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    face_up(page, "B2")

    # The button that goes on leaves no card in focus when it goes.
    for key in ("ArrowLeft", "Enter"):
        page.keyboard.press(key)
    face_up(page, "B1", "B2")
    page.get_by_role("button", name="Go on").press("Enter")
    asks(page, "Ben")
    expect(page.locator(".board")).to_be_focused()


def middle_of(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def note_clicks(page):
    """`clicks` gains the name of each button or link that a click gets through to."""
    page.evaluate(
        """() => {
          window.clicks = [];
          document.addEventListener("click", ({ target }) => {
            const control = target.closest("button, a");
            if (control) clicks.push(control.ariaLabel ?? control.textContent);
          }, true);
        }"""
    )


@pytest.mark.parametrize("by", ["mouse", "finger"])
def test_a_double_tap_falls_through_no_dialog_screen_or_row(open_page, live_server, by):
    page = open_page(settings={"pace": 0.55} | d.TAUGHT, width=390, height=600, has_touch=True)
    page.clock.install()
    tap_at = page.mouse.click if by == "mouse" else page.touchscreen.tap
    note_clicks(page)

    def double_tap(spot, gone, wait=350):
        page.clock.run_for(1000)
        page.evaluate("clicks.length = 0")
        tap_at(*spot)
        expect(gone).to_have_count(0)
        page.clock.run_for(wait)
        tap_at(spot[0] + 5, spot[1] + 5)
        assert page.evaluate("clicks.slice(1)") == []

    page.get_by_role("button", name="Change", exact=True).press("Enter")
    for _ in range(2):
        page.get_by_role("button", name="One more: Dolce").dispatch_event("click")
    expect(page.locator(".guest")).to_have_count(4)
    stop_clock(page)
    double_tap(middle_of(page.get_by_role("button", name="Dolce ×3")), page.get_by_text("×3"))
    expect(page.locator(".guest")).to_have_count(3)

    page.clock.resume()
    d.deal_six_cards(page, live_server)
    stop_clock(page)
    dialog = page.get_by_role("dialog")
    for way_out in ("Cancel", "Close"):
        page.get_by_role("button", name="Menu").dispatch_event("click")
        page.get_by_role("button", name="Finish now").dispatch_event("click")
        double_tap(middle_of(dialog.get_by_role("button", name=way_out)), dialog)

    # A button that stays what it is takes every tap.
    page.clock.run_for(1000)
    page.evaluate("clicks.length = 0")
    for _ in range(3):
        tap_at(*middle_of(page.get_by_role("button", name="Sound")))
    assert page.evaluate("clicks") == ["Sound"] * 3

    # The table is slow to come, and does just as the finger tries again.
    held = []
    page.route("**/deck", lambda route: held.append(route))
    visit(page, "/")
    unfinished = page.locator(".unfinished a")
    until(page, lambda: unfinished.count() or page.clock.run_for(100))
    spot = middle_of(unfinished)
    page.clock.run_for(1000)
    tap_at(*spot)
    until(page, lambda: held or page.clock.run_for(100))
    page.clock.run_for(2000)
    held[0].continue_()
    page.locator(".board").wait_for()
    page.evaluate("clicks.length = 0")
    tap_at(*spot)
    tap_at(*middle_of(cell(page, "B3")))
    face_up(page, "B3")
    page.clock.run_for(500)
    tap_at(*spot)
    assert len(page.evaluate("clicks")) == 2


def test_a_third_tap_does_not_fall_through_either_but_tapping_on_does(page, backend):
    d.deal_six_cards(page, backend)
    stop_clock(page)
    page.get_by_role("button", name="Rules").dispatch_event("click")
    spot = middle_of(page.get_by_role("button", name="Close"))
    page.mouse.click(*spot)
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.evaluate("window.taps = 0; document.addEventListener('click', () => taps++, true)")
    got_through = []
    for _ in range(6):
        page.clock.run_for(300)
        page.mouse.click(*spot)
        got_through.append(page.evaluate("taps"))
    assert got_through[1] == 0 < got_through[-1]


def test_a_sheet_that_has_just_come_cannot_be_hit(page, backend):
    page.evaluate(
        """() => new MutationObserver(() => {
          const button = document.querySelector(".sheet button");
          if (button) window.atFirst ??= getComputedStyle(button).pointerEvents;
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    d.deal_orchestra(page, backend, [d.ANNA])
    page.locator(".offer button").first.click()
    asks(page, "Turn up a card.")
    assert page.evaluate("atFirst") == "none"


def test_a_second_enter_reopens_no_dialog_and_turns_up_no_marked_card(page, backend):
    d.begin_concerto(page, backend)
    stop_clock(page)
    page.get_by_role("button", name="Rules").press("Enter")
    page.clock.run_for(1000)
    note_clicks(page)
    for _ in range(2):
        page.keyboard.press("Enter")
    assert page.evaluate("clicks") == ["Close"]

    type_in(page, d.COORDINATES)
    asks(page, "mark a card")
    page.clock.run_for(1000)
    cell(page, d.CELLO).press("Enter")
    asks(page, "Turn up a card.")
    page.keyboard.press("Enter")
    expect(page.locator(".line")).to_contain_text("Choose a card with the arrow keys")


@pytest.mark.parametrize("by", ["mouse", "key"])
def test_each_hold_of_the_spied_card_is_a_look_and_a_tap_turns_it_up(page, backend, by):
    ears = Ears(page)
    d.begin_concerto(page, backend)
    d.tap(page, d.SPY)
    asks(page, "Others, look away.")
    ears.said(until="press and hold a card. Others, look away.")
    stop_clock(page)
    oboe = cell(page, d.OBOE)

    def hold(time):
        if by == "mouse":
            oboe.hover()
            page.mouse.down()
        else:
            oboe.focus()
            page.keyboard.down("Enter")
        face_up(page, d.SPY, d.OBOE)
        page.clock.run_for(time)
        if by == "mouse":
            page.mouse.up()
        else:
            page.keyboard.up("Enter")

    for _ in range(3):
        hold(600)
        face_up(page, d.SPY)
    expect(page.locator(".line")).to_have_text("Others, look away.")
    assert ears.said().count("Others, look away.") == 2
    page.clock.run_for(500)
    hold(100)
    expect(oboe).to_have_accessible_name("B2, Oboe")
