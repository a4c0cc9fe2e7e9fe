"""What the pocket adds to the home page."""

from playwright.sync_api import expect

from tests.backup.browsers import unzipped
from tests.browser.home import quick_game
from tests.browser.reviewing import downloaded, visit
from tests.pocket.asking import client_of
from tests.server.test_decks import save


def test_a_backup_is_offered_on_coming_home_with_a_new_deck_until_one_is_saved(page):
    deck = save(client_of(page)).json()["id"]
    visit(page, "/decks")
    page.go_back()
    offer = page.get_by_role("region", name="Time for a backup?")
    expect(offer).to_be_visible()
    page.get_by_role("link", name="Save or restore a backup").click()
    expect(offer).to_have_count(0)
    assert f"decks/{deck}.json" in unzipped(downloaded(page, "Save a backup"))
    page.go_back()
    page.locator(".pocket-notes").wait_for()
    client_of(page).get("/api/page/tables")  # answered after what the offer asks
    expect(offer).to_have_count(0)


def test_an_iphone_is_shown_the_steps_to_the_home_screen(page):
    page.add_init_script(
        "navigator.standalone = false;"
        "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })"
    )
    page.reload()
    page.get_by_role("button", name="Add to the home screen").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("Tap Share")


def test_the_browser_is_asked_to_keep_the_storage_once_there_is_a_game(page):
    page.evaluate("() => { navigator.storage.persist = async () => true }")
    expect(page.get_by_text("any browser may clear them")).to_be_visible()
    quick_game(page, "concentration")
    page.locator(".board").wait_for()
    visit(page, "/")
    expect(page.get_by_text("nothing is sent anywhere.")).not_to_contain_text("may clear")
