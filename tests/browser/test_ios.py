"""The ways of Safari on an iPhone or iPad, imitated in Chromium."""

import io
from importlib.resources import files

import pytest
import soundfile
from playwright.sync_api import expect

from ricordo.decks.media import MEDIA_TYPES
from tests.browser import dealing as d
from tests.browser.dealing import begin_concerto, cards_at, face_up, press, tap
from tests.browser.devices import visit
from tests.browser.ears import Ears
from tests.browser.playing import cell, play_to_the_end, start_table
from tests.browser.test_decks import button, choose, save_and_play
from tests.decks.files import zipped
from tests.servers import OTHER_HOST

AUDIO_SESSION = "navigator.audioSession = { type: 'auto' }"
NO_OGG = """{
  const decode = BaseAudioContext.prototype.decodeAudioData;
  BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
    if (new TextDecoder().decode(bytes.slice(0, 4)) !== "OggS") return decode.call(this, bytes);
    throw new DOMException("Decoding failed", "EncodingError");
  };
}"""
ONLY_IN_A_GESTURE = """{
  const guard = (owner, method, real) => owner[method] = async function () {
    if (window.event?.type === "click") return real.call(this);
    window.wasRefused = true;
    throw new DOMException("No gesture", "NotAllowedError");
  };
  window.locks = 0;
  guard(HTMLMediaElement.prototype, "play", HTMLMediaElement.prototype.play);
  guard(navigator.wakeLock ?? {}, "request", () => (locks++, { release: () => locks-- }));
}"""


def imitate(page, *scripts):
    for script in scripts:
        page.add_init_script(script)
    page.reload()
    page.locator("main").wait_for()


def ogg(instrument):
    mp3 = (files("ricordo.assets") / "sounds" / f"{instrument}.mp3").read_bytes()
    file = io.BytesIO()
    soundfile.write(file, *soundfile.read(io.BytesIO(mp3)), format="OGG")
    return file.getvalue()


def test_the_first_card_is_read_aloud_though_it_comes_after_its_tap(open_page, backend):
    page = open_page(settings={"readAloud": True})
    ears = Ears(page)
    ears.install_voices({"lang": "en-GB", "localService": True})
    d.deal_six_cards(page, backend)
    tap(page, "A1")
    face_up(page, "A1")
    assert ears.read_aloud() == ["en-GB: 7 of hearts"]


def test_sound_comes_back_at_the_first_tap_after_a_call(page, backend):
    ears = Ears(page)
    ears.wake_speakers()
    begin_concerto(page, backend)
    page.evaluate(
        """() => {
          window.stuck = speakers.context;
          Object.defineProperty(stuck, "state", { value: "interrupted" });
          stuck.resume = () => new Promise(() => {});
        }"""
    )
    ears.wake_speakers()
    tap(page, d.VIOLIN)
    ears.played(until="violin")
    assert page.evaluate("speakers.context !== stuck")


def test_only_playing_by_ear_stops_the_players_own_music(page):
    def session_becomes(kind):
        page.wait_for_function("(kind) => navigator.audioSession.type === kind", arg=kind)

    imitate(page, AUDIO_SESSION)
    start_table(page, "concentration")
    tap(page, "A1")
    face_up(page, "A1")
    assert page.evaluate("navigator.audioSession.type") == "ambient"

    start_table(page, "concerto", mode="ear")
    session_becomes("playback")
    press(page, "Close")
    press(page, "Sound")
    session_becomes("ambient")
    press(page, "Sound")
    session_becomes("playback")
    page.get_by_role("link", name="Home").click()
    session_becomes("ambient")


def test_a_wake_lock_that_was_refused_is_asked_for_at_the_next_tap(page):
    imitate(page, ONLY_IN_A_GESTURE)
    start_table(page, "concentration")
    page.wait_for_function("() => window.wasRefused")
    tap(page, "A1", "A2")
    assert page.evaluate("locks") == 1


def test_over_plain_http_the_blank_video_is_of_the_kind_that_keeps_safari_awake(
    open_page, live_server
):
    page = open_page(f"http://{OTHER_HOST}:{live_server.port}")
    imitate(page, AUDIO_SESSION, ONLY_IN_A_GESTURE)
    start_table(page, "concentration")
    page.wait_for_function("() => window.wasRefused")
    tap(page, "A1")
    # The conditions in WebKit's HTMLMediaElement::shouldDisableSleep.
    page.wait_for_function(
        """() => [...document.querySelectorAll("video")].some((video) =>
            !video.paused && !video.loop && !video.muted && video.videoWidth
            && video.srcObject.getAudioTracks().length)"""
    )
    assert page.evaluate("navigator.audioSession.type") == "ambient"


def test_the_chooser_names_each_kind_of_sound_and_ogg_gets_a_warning(page):
    visit(page, "/decks/concerto")
    button(page, "Viola").click()
    dialog = page.get_by_role("dialog")
    accepted = dialog.locator("[type=file]").last.get_attribute("accept").split(",")
    assert "audio/*" not in accepted
    for suffix, kind in MEDIA_TYPES.items():
        assert ({f".{suffix}", kind} <= set(accepted)) == kind.startswith("audio/")
    choose(page, button(dialog, "Your own sound"), fele_ogg=ogg("violin"))
    expect(dialog).to_contain_text("Ogg sounds are silent on iPhones and iPads before iOS 18.4")
    page.keyboard.press("Escape")
    expect(page.locator("main")).to_contain_text("Viola – Ogg sounds are silent")


@pytest.mark.parametrize("knows_ogg", [True, False])
def test_a_card_that_cannot_be_heard_is_told_of_and_shown(page, backend, knows_ogg):
    deck = b"""
        name = "Strings"
        [pairs]
        1 = [{ text = "fiddle" }, { sound = "violin.ogg" }]
        2 = [{ sound = "harp.ogg" }, { sound = "harp.ogg" }]
    """
    sounds = {f"{name}.ogg": ogg(name) for name in ("violin", "harp")}
    if not knows_ogg:
        imitate(page, NO_OGG)
    visit(page, "/decks")
    choose(page, button(page, "Open a file"), strings_zip=zipped({"deck.toml": deck, **sounds}))
    warning = "Ogg sounds are silent" if knows_ogg else "This device can’t play 2 sounds"
    expect(page.locator("main")).to_contain_text(f"Sound 1 and Sound 2 – {warning}")
    expect(page.get_by_placeholder("Sound 2")).to_have_count(2)
    save_and_play(page)

    check = page.get_by_role("dialog", name="Sound check")
    expect(check).to_be_visible()
    assert ("can’t play some of this deck’s sounds" in check.inner_text()) != knows_ogg
    press(page, "Close")
    (name,) = (name for name, card in cards_at(backend, page).items() if card == "1b")
    tap(page, name)
    face_up(page, name)
    assert ("fiddle" in cell(page, name).inner_text()) != knows_ogg
    if not knows_ogg:
        play_to_the_end(page)
