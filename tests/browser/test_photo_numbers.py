from playwright.sync_api import expect

from ricordo import Concentration, Face, PairsDeck
from ricordo.cli.terminal.wording import Wording
from ricordo.texts.catalogue import Texts
from tests.browser.dealing import cards_at
from tests.browser.editions import api
from tests.browser.playing import cell, start_table
from tests.client import ok
from tests.decks.files import photo
from tests.server.test_decks import save, upload


def test_page_and_terminal_give_an_unnamed_photo_the_same_number(page, backend):
    start_table(page, "concentration")  # which gives this browser its cookie
    client = api(page)
    photos = [Face(picture=ok(upload(client, photo(n)))["name"]) for n in range(13)]
    # Over nine rows, since "10" sorts before "2" as text, and one of them is left undealt.
    rows = [("dog", "hund"), (photos[0], photos[1]), (photos[2], "cat")]
    deck = PairsDeck.of([*rows, *((face, face) for face in photos[3:])])
    saved = ok(save(client, deck.to_data()))["id"]
    start_table(page, "concentration", ["here"], deck=saved, pairs=12, preview=True)
    expect(page.locator(".cell.up")).to_have_count(24)

    cards = cards_at(backend, page)
    terminal = Wording(Texts("en"), [], Concentration(deck=deck, layout=list(cards.values())))
    on_the_page = [cell(page, name).get_attribute("aria-label").split(", ")[1] for name in cards]
    assert on_the_page == [terminal.card(card) for card in cards.values()]
    assert "Picture 12" in on_the_page
