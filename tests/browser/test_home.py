from playwright.sync_api import expect

from tests.browser.reviewing import import_progress
from tests.review.games import history
from tests.server.test_decks import DECKS, WORDS


def test_a_tap_before_the_decks_have_come_deals_the_chosen_cards_and_back_finds_them(
    page, live_server
):
    saved = page.request.post(live_server.url + DECKS, data={"name": "Pets", "deck": WORDS})
    held = []
    page.route(f"**{DECKS}", lambda route: held.append(route))
    page.goto(f"{live_server.url}/#/new/concentration/{saved.json()['id']}")
    panel = page.locator(".game.concentration")
    expect(panel).to_contain_text("One moment")
    panel.get_by_label("Look at all the cards first").check()
    panel.get_by_role("button", name="Quick game").click()
    page.unroute(f"**{DECKS}")  # lets the held requests go on
    expect(page.locator(".cell.up .words")).to_have_count(4)
    page.go_back()
    page.reload()
    expect(panel.get_by_role("button", name="Classic")).to_contain_text("2 pairs")
    expect(panel.get_by_label("Look at all the cards first")).to_be_checked()
    expect(page.locator(".unfinished")).to_contain_text("Pets")


def test_the_home_page_in_another_tab_follows_a_rename_and_a_deletion(page, backend):
    name = page.get_by_label("Name of player 1")
    name.fill("ada  lie")
    other = page.context.new_page()
    other.goto(f"{backend.url}/")
    import_progress(other, "Ada Lie", history("perfect", 1, pairs=2))
    other.get_by_role("button", name="Change the name").press("Enter")
    other.get_by_label("Your name").fill("Eva")
    other.keyboard.press("Enter")
    expect(name).to_have_value("Eva")
    other.get_by_role("button", name="Delete this player").press("Enter")
    other.get_by_role("dialog").get_by_role("button", name="Delete this player").press("Enter")
    expect(name).to_have_value("")
