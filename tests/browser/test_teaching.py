"""The first game's tips, the rules and the music room, from the table."""

from playwright.sync_api import expect

from tests.browser import dealing as d
from tests.browser.dealing import asks, begin_concerto, face_up, press, tap
from tests.browser.devices import run_clock_until, stop_clock, text
from tests.browser.ears import Ears
from tests.browser.playing import start_table

WORDS_A_SECOND = 1.5  # a child who has just learnt to read
TO_CHOOSE = 3  # seconds for each tap


def test_a_first_turn_is_guided_in_under_two_minutes_at_the_normal_pace(open_page, live_server):
    page = open_page(settings={"pace": 1})
    page.clock.install()
    ben = d.deal_orchestra(page, live_server, d.APART)
    stop_clock(page)
    began = page.evaluate("Date.now()")
    words = 0

    def read(tip):
        nonlocal words
        run_clock_until(page, page.locator(".line.tip", has_text=text(page, f"tip.{tip}")))
        words += len(page.locator(".prompt").inner_text().split())
        page.clock.run_for(TO_CHOOSE * 1000)

    read("keep")
    page.locator(".offer button").first.click()
    asks(page, "Ben")
    ben.move("keep string-quartet")
    read("flip")
    expect(page.locator(".hand")).to_contain_class("pointed-at")
    tap(page, d.VIOLIN)
    read("found")
    tap(page, d.OBOE)
    read("mistake")
    face_up(page, d.VIOLIN, d.OBOE)  # a tip keeps the mistake up for longer
    ben.move(f"flip {d.FLUTE}")
    read("again")
    waited = (page.evaluate("Date.now()") - began) / 1000
    assert waited + words / WORDS_A_SECOND < 120


def test_a_joker_a_twin_and_each_action_get_one_line_the_first_time_only(page, backend):
    turn = [
        ("joker", d.STRINGS_JOKER),
        ("found", d.VIOLIN),
        ("twin", d.OTHER_VIOLIN),
        ("one-more", d.ONE_MORE),
        ("spy", d.SPY),
        ("silence", d.SILENCE),
        ("coordinates", d.COORDINATES),
    ]
    for first_time in (True, False):
        begin_concerto(page, backend)
        for tip, name in turn:
            tap(page, name)
            expect(page.locator(f'[data-busy=false] [data-cell="{name}"]')).to_contain_class("up")
            tips = page.locator(".line.tip").all_inner_texts()
            assert tips == ([text(page, f"tip.{tip}")] if first_time else [])
            if tip in ("spy", "silence", "coordinates"):
                press(page, "Skip")
        page.goto(f"{backend.url}/")

    press(page, "Settings")
    press(page, "Show the first-game tips again")
    d.deal_six_cards(page, backend)
    expect(page.locator(".line.tip")).to_have_text(text(page, "tip.match.colour"))


def test_the_music_room_and_the_rules_are_one_tap_from_the_table_and_one_back(page, backend):
    ears = Ears(page)
    ears.wake_speakers()
    begin_concerto(page, backend)
    tap(page, d.VIOLIN)
    face_up(page, d.VIOLIN)
    dialog = page.get_by_role("dialog")

    press(page, "Music room")
    dialog.get_by_role("button", name="Koto", exact=True).click()
    ears.played(until="koto")
    press(page, "About: Cimbalom")
    expect(dialog.get_by_role("heading", name="Cimbalom")).to_be_focused()
    expect(dialog).to_contain_text(text(page, "room.card.cimbalom.how"))
    press(page, "Listen")
    ears.played(until="cimbalom")
    press(page, "Close")
    expect(page.get_by_role("button", name="Music room")).to_be_focused()

    page.locator("button.hand-title").dblclick()
    expect(dialog).to_contain_text(text(page, "room.ensemble.piano-trio.listen"))
    page.keyboard.press("Escape")
    press(page, "Rules")
    expect(dialog).to_contain_text(text(page, "rules.concerto.5.text"))
    page.mouse.click(2, 400)
    tap(page, d.CELLO)
    face_up(page, d.VIOLIN, d.CELLO)


def test_the_music_room_is_the_same_whatever_the_deal_and_the_cards_seen(page, backend):
    def room():
        press(page, "Music room")
        page.locator(".room-family").first.wait_for()
        markup = page.locator(".dialog-body").aria_snapshot()
        press(page, "Close")
        return markup

    start_table(page, "concerto")
    at_another_table = room()
    assert "Oboe" in at_another_table
    page.goto(f"{backend.url}/#/")
    begin_concerto(page, backend)
    tap(page, d.OBOE, d.CELLO)
    assert room() == at_another_table
