from playwright.sync_api import expect

from ricordo.engine.pairs import PairsDeck
from tests.browser import dealing as d
from tests.browser.editions import api
from tests.browser.playing import start_table

_DRAWN = """(lines) => lines.map(
    (line) => line.textContent + getComputedStyle(line, "::after").content.slice(1, -1))"""


def test_a_divided_word_shows_hyphens_that_are_no_part_of_its_text(open_page):
    word = "megszentségteleníthetetlenségeskedéseitekért"
    page = open_page(width=320, height=568, settings=d.TAUGHT)
    deck = PairsDeck.of([(word, "dog"), ("big", "stor")]).to_data()
    saved = api(page).post("/api/page/decks", json={"name": "Words", "deck": deck})
    start_table(page, "concentration", deck=saved.json()["id"], pairs=2, preview=True)
    card = page.locator(".cell .words", has_text=word)
    expect(card.locator("[data-mark]").first).to_be_visible()
    *divided, last = card.locator(".lettering > span").evaluate_all(_DRAWN)
    assert divided
    assert all(line.endswith("-") for line in divided)
    assert "".join(line[:-1] for line in divided) + last == card.text_content() == word
