import base64
import tomllib

import pytest
from playwright.sync_api import expect

from tests.browser.editions import api
from tests.browser.looks import assert_accessible
from tests.browser.playing import play_to_the_end
from tests.decks.files import SOUND, photo, zipped


def open_decks(page, screen=""):
    page.evaluate("(path) => { location.hash = path }", f"/decks/{screen}")


def choose(page, button, **files):
    """`cat_jpg=content` is the file cat.jpg."""
    with page.expect_file_chooser() as asked:
        button.click()
    asked.value.set_files(
        [
            {"name": name.replace("_", "."), "mimeType": "", "buffer": content}
            for name, content in files.items()
        ]
    )


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def save_and_play(page, game="concentration"):
    button(page, "Save and play").click()
    button(page.locator(f".game.{game}"), "Play with these options").click()


def previewed(page):
    return page.locator(".decks-preview td")


def test_a_pasted_list_is_played_to_the_end(page):
    pairs = {"dog": "hund", "bear": "bjørn", "<img src=x onerror=alert(1)>": "007"}
    page.get_by_role("link", name="Your own cards").click()
    page.get_by_role("link", name="A word list").click()
    rows = "".join(f"{front}\t{back}\n" for front, back in pairs.items())
    page.get_by_label("Paste or type").fill(f"English\tNorsk\n{rows}")
    expect(previewed(page)).to_have_text([word for pair in pairs.items() for word in pair])
    save_and_play(page)
    expect(page.locator(".cell")).to_have_count(6)
    play_to_the_end(page, lambda one, other: other == pairs.get(one) or one == pairs.get(other))
    shown = page.evaluate("Object.values(seen.cards).map((card) => card.label)")
    assert set(shown) == {*pairs, *pairs.values()}


def test_long_words_and_any_script_fit_on_their_cards(open_page):
    words = [
        *("megszentségteleníthetetlenségeskedéseitekért", "høyesterettsjustitiarius"),
        *("مستشفى الأطفال", "国際連合教育科学文化機関", "สวัสดีตอนเช้า", "достопримечательность"),
        *("a whole sentence that somebody wanted on one small card, commas and all", "नमस्ते"),
    ]
    page = open_page(width=320, height=568)
    open_decks(page)
    page.get_by_role("link", name="A word list").click()
    page.get_by_label("Paste or type").fill("".join(f"{word}\t{word}!\n" for word in words))
    expect(previewed(page)).to_have_count(2 * len(words))
    button(page, "Save and play").click()
    page.get_by_label("Look at all the cards first").check()
    button(page.locator(".game.concentration"), "Play with these options").click()
    expect(page.locator(".cell .words")).to_have_count(2 * len(words))
    page.wait_for_function(
        """() => [...document.querySelectorAll(".cell .words")].every(
            (box) => box.scrollWidth <= box.clientWidth
                && box.scrollHeight <= box.clientHeight + 1)"""
    )


def test_photos_are_played_to_the_end_though_one_is_unreadable(page):
    open_decks(page, "photos")
    files = {"cat_jpg": photo(1), "cut_jpg": b"no", "dog_png": photo(2, "PNG")}
    choose(page, button(page, "Add photos"), **files, IMG0042_webp=photo(3, "WEBP"))
    expect(page.locator(".decks-photos li")).to_have_count(3)
    page.locator(".decks-photos .picture[src]").first.evaluate("(image) => image.decode()")
    expect(page.locator(".decks-notices p")).to_contain_text("cut.jpg can’t be read")
    page.get_by_label("its caption").check()
    expect(page.get_by_label("Caption of picture 3")).to_have_value("")
    page.get_by_label("Caption of picture 3").fill("Grandma")
    save_and_play(page)
    play_to_the_end(page)
    shown = page.evaluate("Object.values(seen.cards)")
    assert sorted((card["label"], bool(card.get("picture"))) for card in shown) == [
        (caption, is_picture) for caption in ("Grandma", "cat", "dog") for is_picture in (0, 1)
    ]


def test_a_dropped_zip_and_a_chosen_folder_add_their_photos(page, tmp_path):
    open_decks(page)
    page.locator(".decks-drop").wait_for()
    album = base64.b64encode(zipped({"a.jpg": photo(1), "b.jpg": photo(2)})).decode()
    transfer = page.evaluate_handle(
        """(album) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([Uint8Array.fromBase64(album)], "Trip.zip"));
          return transfer;
        }""",
        album,
    )
    page.dispatch_event(".decks-drop", "drop", {"dataTransfer": transfer})
    expect(page.get_by_label("The deck’s name")).to_have_value("Trip")
    (tmp_path / "inner").mkdir()
    for name, content in {"inner/c.jpg": photo(3), "again.jpg": photo(1), "x.pdf": b"%"}.items():
        (tmp_path / name).write_bytes(content)
    with page.expect_file_chooser() as asked:
        button(page, "Add a folder").click()
    asked.value.set_files(tmp_path)
    expect(page.locator(".decks-photos li")).to_have_count(3)
    expect(page.locator(".decks-notices p")).to_contain_text(["x.pdf", "again.jpg is the same"])


def test_the_header_the_columns_and_the_encoding_can_be_corrected(page):
    open_decks(page)
    content = "Food;Toit;Kind\nButter;Või;Fat\nBeer;Õlu;Drink\n".encode("cp1252")
    choose(page, button(page, "Open a file"), Toit_csv=content)
    expect(page.locator(".decks-notices p")).to_have_count(3)
    assert "Või" not in previewed(page).all_inner_texts()
    page.reload()
    expect(page.locator("option[value=windows-1252]")).to_contain_text("Või")
    page.get_by_label("Encoding").select_option("windows-1252")
    page.locator(".notice", has_text="could be a header").get_by_role("button").click()
    expect(page.get_by_label("The first row is a header")).to_be_checked()
    page.get_by_label("First card", exact=True).select_option("3")
    expect(previewed(page)).to_have_text(["Fat", "Või", "Drink", "Õlu"])
    expect(page.locator(".decks-notices p")).to_have_count(0)


def test_a_deck_is_edited_renamed_exported_and_deleted(page):
    open_decks(page, "words")
    page.get_by_label("Paste or type").fill("dog, hund\ncat, katt")
    button(page, "Save").click()
    page.get_by_role("link", name="Edit: My words").click()
    page.get_by_label("Second card 2").fill("pus")
    page.reload()
    expect(page.get_by_label("Second card 2")).to_have_value("pus")
    button(page, "Add a pair").press("Enter")
    expect(page.get_by_label("First card 3")).to_be_focused()
    page.keyboard.type("cow")
    page.keyboard.press("Tab")
    page.keyboard.type("ku")
    button(page, "Remove pair 1").click()
    button(page, "Save").click()

    button(page, "Rename: My words").click()
    page.get_by_label("The deck’s name").fill("Dyr på gården")
    page.keyboard.press("Enter")
    with page.expect_download() as download:
        button(page, "Export: Dyr på gården").click()
    exported = tomllib.loads(download.value.path().read_text(encoding="utf-8"))
    pairs = {pair: [face["text"] for face in faces] for pair, faces in exported["pairs"].items()}
    assert (exported["name"], pairs.pop("2")) == ("Dyr på gården", ["cat", "pus"])
    assert "1" not in pairs
    assert list(pairs.values()) == [["cow", "ku"]]
    button(page, "Delete: Dyr på gården").click()
    button(page, "Delete").click()
    expect(page.locator(".decks-saved")).to_have_count(0)
    expect(page.locator("h1")).to_be_focused()


def test_il_concerto_is_changed_by_tapping_checked_and_played(page):
    open_decks(page, "concerto")
    dialog = page.get_by_role("dialog")
    button(page, "Viola").click()
    dialog.get_by_label("Name").fill("Hardingfele")
    choose(page, button(dialog, "Your own picture"), fele_jpg=photo(1))
    choose(page, button(dialog, "Your own sound"), fele_wav=SOUND)
    expect(dialog.get_by_label("Sound", exact=True).locator(":checked")).to_have_text(
        "Your own sound"
    )
    button(dialog, "Done").click()
    button(page, "Spy").click()

    page.get_by_role("button", name="Violin duo").click()
    dialog.get_by_label("Points").select_option("9")
    for _ in range(2):
        button(dialog.get_by_role("group", name="Tap to add"), "Hardingfele").click()
    page.keyboard.press("Escape")
    problem = "Violin duo needs 2 × Hardingfele, but the table of level 1 has 1."
    expect(page.locator(".decks-check")).to_have_text(problem)
    expect(button(page, "Save")).to_be_disabled()
    button(page, "Hardingfele").click()
    dialog.get_by_label("Copies").select_option("2")
    page.keyboard.press("Escape")

    save_and_play(page, "concerto")
    expect(page.locator(".cell")).to_have_count(24)
    table = page.url.rpartition("/")[2]
    deck = api(page).get(f"/api/page/tables/{table}/deck").json()["deck"]
    viola = deck["instruments"]["viola"]
    assert (viola["name"], viola["copies"]) == ("Hardingfele", 2)
    assert (viola["picture"][-4:], viola["sound"][-4:]) == (".jpg", ".wav")
    assert deck["ensembles"]["1"]["violin-duo"] == {
        "points": 9,
        "needs": ["violin", "violin", "viola", "viola"],
    }
    assert "spy" not in deck["actions"]


def visit_each_screen(page):
    """Yields a name at each screen and dialog. It reads no words, so any language will do."""
    open_decks(page, "words")
    page.locator("textarea").wait_for()
    rows = (
        "Állatok\nRealm;Seat\nkutya;dog\nmegszentségteleníthetetlenségeskedéseitekért;x\nő;\nfű;y"
    )
    choose(page, page.locator(".decks-drop button"), Szavak_csv=rows.encode("cp1250"))
    page.locator(".decks-preview").wait_for()
    yield "words"
    page.locator(".decks-save .button").last.click()
    page.locator(".decks-saved").wait_for()
    yield "list"
    page.locator(".decks-tools button").first.click()
    yield "rename"
    page.keyboard.press("Escape")
    page.locator(".decks-saved a").last.click()
    page.locator(".decks-words input").first.fill("")
    page.locator(".decks-save .button").last.click()
    page.locator(".decks-refusal .button").wait_for()
    yield "rows"
    page.locator(".decks-words .icon-button").first.click()
    yield "sounds"
    page.keyboard.press("Escape")
    page.wait_for_function("() => !history.state.layers")
    open_decks(page, "photos")
    expect(page.locator(".decks-words")).to_have_count(0)
    photos = {f"{name}_jpg": photo(number) for number, name in enumerate(("Mama", "Bodri", "Tó"))}
    choose(page, page.locator(".decks-drop button").first, **photos, cut_jpg=b"no")
    expect(page.locator(".decks-photos li")).to_have_count(3)
    yield "photos"
    open_decks(page)
    page.locator(".decks-draft").wait_for()
    yield "drafts"
    open_decks(page, "concerto")
    page.locator(".decks-cards [aria-pressed]").first.click()
    yield "concerto"
    for name, opener in {
        "instrument": ".decks-cards button",
        "add": "section .button",
        "ensemble": ".decks-ensembles button",
        "new ensemble": "section:last-of-type .button",
    }.items():
        page.locator(opener).first.press("Enter")
        page.get_by_role("dialog").wait_for()
        yield name
        page.keyboard.press("Escape")
        expect(page.locator(opener).first).to_be_focused()
    page.locator(".decks-check .notice").wait_for()
    yield "problem"


@pytest.mark.parametrize(
    "device",
    [
        {"width": 320, "height": 568, "locale": "hu", "theme": "dark"},
        {"width": 1440, "height": 900, "locale": "nb", "theme": "light"},
    ],
)
def test_every_screen_is_accessible(open_page, device):
    page = open_page(**device)
    for _ in visit_each_screen(page):
        assert_accessible(page)
