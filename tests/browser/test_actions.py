"""A turn of il Concerto on the page: jokers, twins, mistakes and the four action cards."""

from playwright.sync_api import expect

from tests.browser import dealing as d
from tests.browser.dealing import asks, begin_concerto, face_up, press, tap, type_in
from tests.browser.playing import cell


def expect_places(page, *labels):
    places = page.locator(".hand .place")
    for place, label in enumerate(labels):
        expect(places.nth(place)).to_have_accessible_name(label)


def test_the_ensemble_ticks_off_and_shows_which_joker_stands_for_what(page, backend):
    begin_concerto(page, backend)
    tap(page, d.STRINGS_JOKER)
    expect_places(page, "Bowed strings joker stands for Violin.", "Cello", "Piano")
    tap(page, d.VIOLIN)
    expect_places(page, "Violin, found", "Bowed strings joker stands for Cello.", "Piano")
    joker = cell(page, d.STRINGS_JOKER).locator(".art").get_attribute("src")
    expect(page.locator(".hand .by-joker img")).to_have_attribute("src", joker)
    tap(page, d.OTHER_VIOLIN)
    face_up(page, d.STRINGS_JOKER, d.VIOLIN, d.OTHER_VIOLIN)
    tap(page, d.ANY_JOKER)
    asks(page, "Anna: Choose an ensemble.")
    expect(page.locator(".line")).to_have_text("Anna completes Piano trio: 3 points!")
    expect(page.locator(".score")).to_have_text(["3", "0"])
    expect(page.locator(".pile")).to_have_accessible_name("16 ensembles in the pile")


def test_each_action_is_skipped_in_one_tap(page, backend):
    begin_concerto(page, backend)
    for name, action in [(d.SPY, "Spy"), (d.COORDINATES, "Coordinates"), (d.SILENCE, "Silence")]:
        tap(page, name)
        asks(page, f"{action}:")
        press(page, "Skip")
        asks(page, "Anna: Turn up a card.")
        expect(page.locator(".line")).to_have_text(f"Anna skips {action}.")
    expect(page.locator(".token, .silence, .spied")).to_have_count(0)


def test_each_action_is_done_in_one_tap(page, live_server):
    ben = begin_concerto(page, live_server, d.APART)
    tap(page, d.SPY, d.HARP)
    expect(cell(page, d.HARP).locator(".spied")).to_be_visible()

    tap(page, d.COORDINATES, d.CELLO)
    expect(cell(page, d.CELLO)).to_have_accessible_name("A4, face down, marked by Anna")
    expect(page.locator(".rim .token.colour-0")).to_have_count(2)

    tap(page, d.SILENCE, d.PIANO)
    expect(cell(page, d.PIANO)).to_have_accessible_name("A5, face down, frozen by Anna")
    expect(cell(page, d.PIANO).locator(".silence")).to_be_visible()
    expect(page.locator(".supply")).to_have_accessible_name("3 silence tokens left")

    tap(page, d.ONE_MORE)
    expect(page.locator(".held")).to_be_visible()
    tap(page, d.FLUTE)
    expect(page.locator(".line")).to_contain_text("One more forgives Anna!")
    expect(page.locator(".held")).to_have_count(0)
    face_up(page, d.SPY, d.COORDINATES, d.SILENCE, d.ONE_MORE, d.FLUTE)

    tap(page, d.OBOE)
    asks(page, "It is Ben’s turn.")
    expect(page.locator(".line")).to_have_text(
        "That instrument is not on the ensemble. Anna’s turn ends."
    )
    for move in (f"flip {d.SILENCE}", f"silence {d.VIOLIN}", f"flip {d.HARP}"):
        ben.move(move)
    asks(page, "Your turn.")
    # Playwright would wait for the frozen card to be enabled, where a child would not.
    cell(page, d.VIOLIN).click(force=True)
    expect(page.locator(".line")).to_have_text("A1 is frozen by another player’s silence token.")
    tap(page, d.PIANO)
    expect(cell(page, d.PIANO)).to_have_accessible_name("A5, Piano")


def test_a_mark_comes_off_when_a_third_is_wanted_or_out_of_turn(page, backend):
    begin_concerto(page, backend)
    for name in (d.VIOLIN, d.CELLO):
        tap(page, d.COORDINATES, name, d.FLUTE, d.FLUTE)
    tap(page, d.COORDINATES)
    asks(page, "Take a mark off first.")
    press(page, "Take the mark off A1")
    asks(page, "mark a card")
    tap(page, d.PIANO, d.FLUTE)
    asks(page, "Ben: Turn up a card.")
    expect(page.locator(".rim .token")).to_have_count(4)

    page.locator(".player", has_text="Anna").click()
    press(page, "Take the mark off A4")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".rim .token")).to_have_count(2)
    type_in(page, "-a5")
    expect(page.locator(".token")).to_have_count(0)
    asks(page, "Ben: Turn up a card.")
