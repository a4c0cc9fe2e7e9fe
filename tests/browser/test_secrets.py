"""No hidden face is in the page, no look is free, and a shared device keeps secrets."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import dealing as d
from tests.browser.dealing import asks, begin_concerto, face_up, moves_made, press, tap, type_in
from tests.browser.devices import Line, stop_clock
from tests.browser.ears import Ears
from tests.browser.playing import cell

# Notes each face that is ever drawn on the table, if only for one frame.
WATCH_FACES = """() => {
  window.faces = new Set();
  new MutationObserver(() => {
    for (const face of document.querySelectorAll(".cell .face")) {
      faces.add(face.closest(".cell").dataset.cell);
    }
  }).observe(document.body, { subtree: true, childList: true });
}"""


def assert_no_trace_of(page, name):
    page.wait_for_function(
        "(name) => !new RegExp(name, 'i').test(document.body.outerHTML)", arg=name
    )
    assert not re.search(name, page.locator("body").aria_snapshot().lower())


def test_face_down_cards_are_all_alike_before_and_after_they_have_been_up(page, backend):
    def kinds_of_cell():
        cells = page.locator(".cell").evaluate_all("(all) => all.map((cell) => cell.outerHTML)")
        return {re.sub(r'"[A-D]\d\b|tabindex="-?\d"', "", markup) for markup in cells}

    begin_concerto(page, backend)
    at_first = kinds_of_cell()
    assert len(at_first) == 1
    tap(page, d.VIOLIN, d.OBOE)
    asks(page, "Ben: Turn up a card.")
    assert kinds_of_cell() == at_first
    assert_no_trace_of(page, "oboe")
    assert "oboe" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])").lower()


def test_play_fetches_nothing_that_could_tell_a_card(page, live_server):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    ears = Ears(page)
    ears.wake_speakers()
    begin_concerto(page, live_server)
    sounds = {url.split("/")[-1].removesuffix(".mp3") for url in fetched if "/sounds/" in url}
    assert sounds >= {"oboe", "harp", "violin", "piano-trio", "wind-quintet"}
    fetched.clear()
    tap(page, d.OBOE)
    ears.played(until="oboe")
    asks(page, "Ben: Turn up a card.")
    asked_for = {url.split("/")[-1] for url in fetched if url.startswith("http")}
    # The browser fetches the tab's icon at will, and on a busy machine a move is posted too.
    assert asked_for <= {"icon.svg", "moves"}


def test_a_flip_that_is_not_saved_shows_nothing_and_a_reload_shows_no_past(page, live_server):
    line = Line(page)
    d.deal_six_cards(page, live_server)
    tap(page, "A1", "A3", "B2")
    face_up(page, "B2")
    page.evaluate(WATCH_FACES)
    line.hold_moves_back()
    page.route("**/moves", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        tap(page, "B1")
    with page.expect_event("requestfailed"):
        expect(cell(page, "B1")).to_contain_class("pending")
    assert "B1" not in page.evaluate("[...faces]")

    page.reload()
    face_up(page, "B2")
    assert moves_made(live_server, page) == 3
    assert_no_trace_of(page, "hearts|king")


def test_the_ensembles_on_offer_are_covered_until_their_owner_asks(page, backend):
    ears = Ears(page)
    d.deal_orchestra(page, backend)
    expect(page.locator(".sheet")).to_contain_text("For Anna only.")
    type_in(page, "?")
    assert "harp" not in ears.said(until="No card is face up").lower()
    assert_no_trace_of(page, "harp")
    press(page, "Show my ensembles")
    expect(page.locator(".offer button")).to_contain_text(["Piano trio", "Flute and harp"])
    page.locator(".offer button").first.click()

    expect(page.locator(".sheet")).to_contain_text("For Ben only.")
    assert "sonata" not in ears.said(until="Ben: Choose an ensemble. To hear your ensembles")
    assert not re.search("harp|sonata", page.inner_html("body"))
    type_in(page, "!")
    ears.said(until="2: Cello sonata, 2 points: Cello, Piano.")


def hold(page, way, target):
    """Press down on something, and give the function that lets go."""
    box = target.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    if way == "mouse":
        page.mouse.move(x, y)
        page.mouse.down()
        return page.mouse.up
    if way == "touch":
        screen = page.context.new_cdp_session(page)
        touch = "Input.dispatchTouchEvent"
        screen.send(touch, {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        return lambda: screen.send(touch, {"type": "touchEnd", "touchPoints": []})
    target.focus()
    page.keyboard.down(way)
    page.keyboard.down(way)  # a held key repeats
    return lambda: page.keyboard.up(way)


def spy_on_a_shared_device(page, server):
    page.clock.install()
    begin_concerto(page, server)
    tap(page, d.SPY)
    asks(page, "Anna: Spy: press and hold a card.")
    stop_clock(page)
    page.clock.run_for(1000)


@pytest.mark.parametrize("way", ["mouse", "touch", "Enter", "Space"])
def test_on_a_shared_device_the_spys_card_shows_only_while_it_is_held(open_page, backend, way):
    page = open_page(has_touch=way == "touch")
    spy_on_a_shared_device(page, backend)
    oboe = cell(page, d.OBOE)
    for target in (oboe, page.get_by_role("button", name="Hold to look")):
        let_go = hold(page, way, target)
        expect(oboe.locator(".face")).to_have_text("Oboe")
        expect(oboe).to_have_accessible_name("B2, face down")
        if way == "touch" and target is oboe:
            expect(oboe.locator(".card")).not_to_have_css("translate", "none")
        page.clock.run_for(1000)
        let_go()
        assert_no_trace_of(page, "oboe")
    tap(page, d.VIOLIN)
    face_up(page, d.SPY, d.VIOLIN)
    expect(page.get_by_role("button", name="Hold to look")).to_have_count(0)


def test_a_spy_who_only_tapped_the_card_can_hold_it_and_then_turn_it_up(page, backend):
    spy_on_a_shared_device(page, backend)
    tap(page, d.CELLO)
    asks(page, "Anna: Turn up a card.")
    face_up(page, d.SPY)
    page.clock.run_for(1000)
    let_go = hold(page, "mouse", cell(page, d.CELLO))
    face_up(page, d.SPY, d.CELLO)
    page.clock.run_for(1000)
    let_go()
    face_up(page, d.SPY)
    page.clock.run_for(1000)
    tap(page, d.CELLO)
    expect(cell(page, d.CELLO)).to_have_accessible_name("A4, Cello")


def test_on_a_shared_device_the_spy_is_silent_until_headphones_are_on(open_page, backend):
    page = open_page(settings={"readAloud": True})
    ears = Ears(page)
    ears.wake_speakers()
    ears.install_voices({"lang": "en-GB", "localService": True})
    begin_concerto(page, backend)
    tap(page, d.SPY, d.OBOE)
    assert "Oboe" not in ears.said(until="put headphones on and type an exclamation mark. Turn up")
    press(page, "Headphones on: say it")
    assert ears.said(until="sees") == "The spy sees B2: Oboe."
    tap(page, d.VIOLIN)
    assert ears.played(until="violin") == ["cue-action", "violin"]
    assert ears.read_aloud() == ["en-GB: Spy", "en-GB: Violin"]
    type_in(page, "!")
    assert "Oboe" not in ears.said(until="There is no secret")


def test_another_players_spy_shows_where_it_looked_but_not_what_it_saw(page, live_server):
    ears = Ears(page)
    ben = begin_concerto(page, live_server, d.APART)
    tap(page, d.FLUTE)
    asks(page, "Ben")
    ben.move(f"flip {d.SPY}")
    ben.move(f"spy {d.OBOE}")
    assert "Oboe" not in ears.said(until="Ben spies on B2.")
    expect(cell(page, d.OBOE).locator(".spied")).to_be_visible()
    assert_no_trace_of(page, "oboe")
