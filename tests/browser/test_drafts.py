"""Unsaved work, through what happens to it in a real browser."""

import io
import wave

import pytest
from playwright.sync_api import expect

from tests.browser.devices import lose_answer, run_sql, until
from tests.browser.ears import Ears
from tests.browser.editions import Pocket, api
from tests.browser.playing import play_to_the_end
from tests.browser.test_decks import button, choose, open_decks, save_and_play
from tests.decks.files import photo, zipped

PAIRS = [{"le chat", "macska"}, {"le chien", "kutya"}]
IN_KEPT_FILES = """(method) => new Promise((resolve) => {
  indexedDB.open("ricordo-files").onsuccess = ({ target: { result } }) => {
    const asked = result.transaction("files", "readwrite").objectStore("files")[method]();
    asked.onsuccess = () => resolve(asked.result);
  };
})"""
HUMMING_MICROPHONE = """() => {
  navigator.mediaDevices.getUserMedia = async () => {
    const context = (window.humming = new AudioContext());
    const [hum, microphone] = [context.createOscillator(), context.createMediaStreamDestination()];
    hum.connect(microphone);
    hum.start();
    return microphone.stream;
  };
  const { start } = MediaRecorder.prototype;
  MediaRecorder.prototype.start = function () {
    this.addEventListener("start", () => (window.began = humming.currentTime));
    start.call(this);
  };
}"""


def fetched(page, path):
    return api(page).get(f"/{path}")


def test_lapsed_uploads_come_back_or_are_named_and_a_lost_answer_makes_one_deck(page, backend):
    open_decks(page, "photos")
    album = {"a.jpg": photo(71), "b.jpg": photo(72), "captions.csv": "a.jpg,cow\nb.jpg,owl"}
    choose(page, button(page, "Add photos"), farm_zip=zipped(album))
    expect(page.get_by_label("its caption")).to_be_checked()
    page.get_by_label("Caption of picture 1").fill("calf")
    until(page, lambda: len(page.evaluate(IN_KEPT_FILES, "getAllKeys")) == 2)
    names = page.evaluate(IN_KEPT_FILES, "getAllKeys")

    def lapse():
        run_sql(backend, "DELETE FROM media_uses WHERE name IN (?, ?)", *names)

    lapse()
    page.reload()
    page.locator(".decks-photos .picture[src]").first.evaluate("(image) => image.decode()")
    assert [fetched(page, f"api/page/media/{name}").status_code for name in names] == [200, 200]

    lapse()
    page.evaluate(IN_KEPT_FILES, "clear")
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("gone from: calf and owl.")
    expect(page.locator(".decks-lost")).to_have_count(2)
    choose(page, button(page, "Add photos"), a_jpg=photo(71), b_jpg=photo(72))
    expect(page.locator(".decks-lost, [role=alert]")).to_have_count(0)

    if not isinstance(backend, Pocket):  # which has no network to lose an answer on
        lose_answer(page, "**/api/page/decks?id=*")
        button(page, "Save").click()
        expect(page.get_by_role("alert")).to_contain_text("can’t be reached")
    button(page, "Save").click()
    expect(page.locator(".decks-saved")).to_have_count(1)
    [deck] = fetched(page, "api/page/decks").json()
    pairs = fetched(page, f"api/page/decks/{deck['id']}").json()["deck"]["pairs"]
    assert [back["text"] for _, back in pairs.values()] == ["calf", "owl"]
    expect(page.locator(".decks-draft, .decks-unsaved")).to_have_count(0)


def test_each_side_is_read_in_its_language_or_sounds_as_it_was_recorded(open_page, backend):
    page = open_page(settings={"readAloud": True})
    open_decks(page, "words")
    page.get_by_label("Paste or type").fill(
        "Français\tMagyar\nle chat\tmacska\nle chien\tkutya\nx\ty"
    )
    expect(page.get_by_label("First card’s language")).to_have_value("fr")
    button(page, "Save").click()
    page.get_by_role("link", name="Edit: My words").click()
    button(page, "Remove pair 1").dblclick()
    expect(page.locator(".decks-undo p")).to_have_text("Removed: le chat – macska")
    button(page, "Undo").click()
    button(page, "Remove pair 3").click()

    page.evaluate(HUMMING_MICROPHONE)
    button(page, "Add a sound to pair 2").click()
    first = page.get_by_role("group", name="First card: le chien")
    button(first, "Record").click()
    page.wait_for_function("() => window.humming?.currentTime > window.began + 0.5")
    if isinstance(backend, Pocket):
        button(page, "Done").click()
    else:
        lose_answer(page, "**/api/page/media?*")
        button(page, "Done").click()
        expect(page.get_by_role("alert")).to_contain_text("The recording")

    ears = Ears(page)
    ears.install_voices(*({"lang": lang, "localService": True} for lang in ("en-GB", "fr-FR")))
    save_and_play(page)
    expect(page.locator(".cell")).to_have_count(4)
    table = page.url.rpartition("/")[2]
    sound = fetched(page, f"api/tables/{table}/deck").json()["cards"]["2a"]["face"]["sound"]
    with wave.open(io.BytesIO(fetched(page, f"api/page/media/{sound}").content)) as recorded:
        assert recorded.getnframes() > recorded.getframerate() / 10
    assert len({each.inner_html() for each in page.locator(".cell").all()}) == 1
    play_to_the_end(page, lambda one, other: {one, other} in PAIRS)
    assert set(ears.read_aloud()) == {"fr-FR: le chat"}


@pytest.mark.needs_server("a pocket keeps all of the version that is open")
def test_a_tab_from_before_an_upgrade_finds_the_editors(page):
    page.route("**/parts/elsewhere-*.js", lambda route: route.fulfill(status=404), times=1)
    page.get_by_role("link", name="Your own cards").click()
    expect(page.get_by_role("link", name="A word list")).to_be_visible()
