import pytest
from playwright.sync_api import expect

from ricordo.engine.deck_data import built_in_deck
from ricordo.engine.pairs import PairsDeck
from tests.browser.devices import text
from tests.browser.editions import Pocket, api
from tests.browser.looks import assert_accessible
from tests.printing.reading import Pdf


def download(page):
    with page.expect_download() as started:
        page.get_by_role("button", name="Download the PDF").click()
    expect(page.locator("form").get_by_role("status")).to_have_text("Your PDF is ready.")
    return started.value.suggested_filename, Pdf(started.value.path().read_bytes())


def open_with_deck(page, name, deck):
    saved = api(page).post("/api/page/decks", json={"name": name, "deck": deck})
    page.evaluate("(id) => { location.hash = '/print/' + id }", saved.json()["id"])


def test_the_form_chooses_game_level_paper_and_language(open_page, backend):
    page = open_page(f"{backend.url}/#/print", locale="en-US")
    page.get_by_label("Full version").check()
    page.get_by_label("Language").select_option("nb")
    name, pdf = download(page)
    assert (name, round(pdf.width)) == ("il Concerto.pdf", 216)
    assert "Trekkspill" in pdf.text()

    page.get_by_label("Concentration").check()
    page.get_by_label("Paper").select_option("a4")
    page.get_by_label("Cards").select_option("identical")
    _, pdf = download(page)
    assert round(pdf.width) == 210
    assert pdf.text().count("Hjerter dame") == 2


@pytest.mark.needs_server("only a server prints your own deck")
def test_the_address_chooses_a_deck(page):
    open_with_deck(page, "<b>Dyr", PairsDeck.of([("dog", "hund"), ("cat", "katt")]).to_data())
    expect(page.get_by_label("Cards").locator(":checked")).to_have_text("<b>Dyr")
    assert download(page)[1].card_texts() == ["dog", "hund", "cat", "katt"]


@pytest.mark.needs_server("only a server prints your own deck")
def test_a_home_made_concerto_offers_only_its_own_levels(page):
    deck = built_in_deck().to_data()
    del deck["ensembles"]["1"]
    open_with_deck(page, "Our box", deck)
    expect(page.get_by_label("Full version")).to_be_checked()
    expect(page.get_by_label("Short version")).to_have_count(0)
    assert download(page)[0] == "Our box.pdf"


@pytest.mark.needs_server("only a server prints your own deck")
def test_a_refusal_is_shown(page):
    open_with_deck(page, "Odd", PairsDeck.of([("\U0010fffd", "a"), ("b", "c")]).to_data())
    page.get_by_role("button", name="Download the PDF").click()
    expect(page.locator("form").get_by_role("alert")).to_contain_text("U+10FFFD")


@pytest.mark.parametrize(("locale", "theme"), [("en", "light"), ("nb", "dark"), ("hu", "light")])
def test_the_form_is_accessible_on_a_small_phone(open_page, backend, locale, theme):
    url = f"{backend.url}/#/print/no-such-deck"
    page = open_page(url, width=320, height=568, locale=locale, theme=theme)
    words = "pocket.needs_server" if isinstance(backend, Pocket) else "print.no_deck"
    expect(page.locator("form").get_by_text(text(page, words))).to_be_visible()
    assert_accessible(page)
    page.get_by_role("radio").nth(1).check()
    assert_accessible(page)
