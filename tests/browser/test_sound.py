"""What really reaches the speakers, and when."""

import pytest
from playwright.sync_api import expect

from tests.browser import dealing as d
from tests.browser import home
from tests.browser.dealing import asks, begin_concerto, cards_at, face_up, press, tap, type_in
from tests.browser.ears import Ears
from tests.browser.playing import cell, start_table


def test_each_instrument_plays_and_then_the_ensemble_that_they_complete(open_page, backend):
    page = open_page(settings={"pace": "tap"})
    ears = Ears(page)
    ears.wake_speakers()
    begin_concerto(page, backend, [d.ANNA])
    for name, sound in [(d.VIOLIN, "violin"), (d.ANY_JOKER, "cue-joker"), (d.PIANO, "piano")]:
        type_in(page, name)
        assert ears.played(until=sound) == [sound]
    type_in(page, "")
    assert ears.played(until="piano-trio") == ["piano-trio"]
    expect(page.locator(".concert")).to_contain_text("Piano trio")


def test_mute_and_volume_are_remembered_and_go_through_web_audio(page, backend):
    ears = Ears(page)
    ears.wake_speakers()
    begin_concerto(page, backend)
    press(page, "Menu")
    page.get_by_label("Volume").fill("0.5")
    ears.played(until="cue-turn")
    press(page, "Close")
    press(page, "Sound")
    page.reload()
    expect(page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "false")
    ears.wake_speakers()
    tap(page, d.VIOLIN)
    face_up(page, d.VIOLIN)
    press(page, "Sound")
    tap(page, d.CELLO)
    assert ears.played(until="cello") == ["cello"]
    assert page.evaluate("speakers.gain.value") == pytest.approx(0.5**2)


def test_sounds_from_before_the_first_tap_are_dropped(page, live_server):
    ears = Ears(page)
    ben = d.deal_six_cards(page, live_server, ("open", d.ANNA))
    for name in ("A1", "A2", "A3", "B2"):
        ben.move(f"flip {name}")
    asks(page, "Your turn.")
    ears.wake_speakers()
    tap(page, "A3")
    assert ears.played(until="cue-flip") == ["cue-flip"]


def test_a_spy_with_a_device_of_their_own_sees_and_hears_the_card(open_page, backend):
    page = open_page(settings={"pace": "tap"})
    ears = Ears(page)
    ears.wake_speakers()
    begin_concerto(page, backend, [d.ANNA])
    type_in(page, d.SPY)
    press(page, "Go on")
    asks(page, "Spy:")
    type_in(page, d.OBOE)
    ears.played(until="oboe")
    ears.said(until="The spy sees B2: Oboe.")
    face_up(page, d.SPY, d.OBOE)
    type_in(page, "")
    face_up(page, d.SPY)
    assert "Oboe" not in page.content()


def test_playing_by_ear_starts_with_a_sound_check_and_shows_no_instrument(open_page, backend):
    page = open_page(settings={"pace": "tap", "muted": True})
    ears = Ears(page)
    ears.wake_speakers()
    home.tap_faces(page, "Dolce")
    panel = home.open_choices(page, "concerto")
    panel.get_by_text("More options").click()
    panel.get_by_label("Play by ear").check()
    panel.get_by_role("button", name="Play with these options").click()
    expect(page.get_by_role("dialog", name="Sound check")).to_be_visible()
    expect(page.get_by_role("button", name="I hear it")).to_have_count(0)
    press(page, "Play a sound")
    assert ears.played(until="cue-win") == ["cue-win"]
    assert ears.said() == ""
    press(page, "I hear it")
    ears.said(until="Choose an ensemble.")
    type_in(page, "1")
    ears.said(until="Turn up a card.")

    (oboe,) = (name for name, card in cards_at(backend, page).items() if card == "oboe")
    type_in(page, oboe)
    assert ears.played(until="oboe") == ["oboe"]
    assert f"turns up {oboe}: A sound." in ears.said(until="turns up")
    assert "oboe" not in cell(page, oboe).evaluate("(cell) => cell.outerHTML").lower()
    expect(cell(page, oboe).locator(".sound-face")).to_be_visible()
    page.keyboard.press(".")
    assert ears.played(until="oboe") == ["oboe"]


def test_in_a_preview_a_tap_plays_a_card_that_is_only_a_sound(page, backend):
    ears = Ears(page)
    ears.wake_speakers()
    start_table(page, "concentration", ["here"], deck="instruments-sound", pairs=2, preview=True)
    press(page, "Close")
    name, card = max(cards_at(backend, page).items(), key=lambda item: item[1][-1])
    cell(page, name).click(force=True)
    instrument = card.removesuffix("-b")
    assert ears.played(until=instrument) == [instrument]


def test_names_are_read_aloud_by_a_voice_on_the_device_in_the_pages_language(open_page, backend):
    page = open_page()
    ears = Ears(page)
    ears.install_voices({"lang": "en-US", "localService": False})
    begin_concerto(page, backend)
    press(page, "Menu")
    page.get_by_label("Read the cards’ names aloud").check()
    expect(page.get_by_role("dialog")).to_contain_text("no voice for this language")
    ears.install_voices(
        {"lang": "en-GB", "localService": True}, {"lang": "no_NO", "localService": True}
    )
    page.evaluate("speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    expect(page.get_by_role("dialog")).not_to_contain_text("no voice for this language")
    page.get_by_label("Norsk").click()
    press(page, "Lukk")
    tap(page, d.VIOLIN)
    face_up(page, d.VIOLIN)
    press(page, "Lyd")
    tap(page, d.CELLO)
    face_up(page, d.VIOLIN, d.CELLO)
    assert ears.read_aloud() == ["no_NO: Fiolin"]
