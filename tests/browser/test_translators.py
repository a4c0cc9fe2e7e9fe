"""The page under a translator that works as Chrome's does. This one translates into capitals."""

from playwright.sync_api import expect

from ricordo import PairsDeck
from tests.browser import dealing as d
from tests.browser.editions import api
from tests.browser.playing import cell, start_table

_TRANSLATE = """() => {
  const translate = () => {
    const texts = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!text.data.trim() || parent.closest("font, [translate=no]")) continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).append(text.data.toUpperCase());
      parent.replaceChild(font, text);
    }
  };
  new MutationObserver(translate).observe(document.body, { subtree: true, childList: true });
  translate();
}"""


def test_a_translated_game_goes_on_and_keeps_its_names_and_cells(open_page, backend):
    page = open_page(settings=d.TAUGHT)
    d.deal_six_cards(page, backend)
    page.evaluate(_TRANSLATE)
    d.tap(page, "A1")
    expect(page.locator(".line")).to_have_text("Anna TURNS UP A1: 7 OF HEARTS.")
    d.tap(page, "A2", "A3", "B2")
    expect(page.locator(".line")).to_have_text("NO PAIR FOR Anna, SO THE TURN ENDS.")
    expect(page.locator(".whose-turn")).to_have_text("Ben: TURN UP A CARD.")
    d.tap(page, "A3", "B1", "B2", "B3")
    expect(page.locator(".score")).to_have_text(["1", "2"])
    expect(page.locator(".final-scores li")).to_contain_text(["Anna1 PAIR", "Ben2 PAIRS"])

    page.get_by_role("link", name="Review the game").click()
    page.locator(".replay [type=range]").fill("2")
    expect(page.locator(".replay li")).to_have_text(["Anna: 1", "Ben: 0"])
    page.locator(".replay [type=range]").fill("8")
    expect(page.locator(".replay li")).to_have_text(["Anna: 1", "Ben: 2"])


def test_texts_that_come_and_go_beside_others_stay_in_order(open_page):
    plain, translated = open_page(), open_page()
    translated.evaluate(_TRANSLATE)
    for page in (plain, translated):
        page.locator(".home-game.concentration a").click()
        page.locator(".game summary").click()
        page.get_by_role("button", name="Settings").click()
        page.get_by_label("Norsk").click()
        page.get_by_role("dialog", name="Innstillinger").wait_for()
    words = [page.locator("#app").text_content().upper() for page in (plain, translated)]
    assert words[0] == words[1]


def test_a_word_card_is_translated_nowhere(open_page):
    page = open_page(settings=d.TAUGHT)
    words = PairsDeck.of([("dog", "hund"), ("big", "stor")]).to_data()
    saved = api(page).post("/api/page/decks", json={"name": "Words", "deck": words})
    start_table(page, "concentration", deck=saved.json()["id"], pairs=2)
    page.evaluate(_TRANSLATE)
    d.tap(page, "A1")
    word = cell(page, "A1").locator(".words").text_content()
    assert word.islower()
    expect(page.locator(".line")).to_contain_text(f"TURNS UP A1: {word}.")
    assert not cell(page, "A1").evaluate("(cell) => cell.translate")
