import pytest
from playwright.sync_api import expect

from ricordo import Concerto
from ricordo.progress.results import result_of
from tests.browser.reviewing import (
    LOOKS,
    assert_accessible_in_both_themes,
    choose_file,
    downloaded,
    import_progress,
    panel,
    visit,
)
from tests.review.games import NEW_YEAR, bots_record, history


def test_one_game_gives_a_history_but_no_span(page):
    import_progress(page, "Ada", history("casual", 1))
    expect(page.get_by_text("Too little play to tell")).to_be_visible()
    expect(panel(page, "Your forgetting curve").locator(".figures")).to_have_count(0)
    expect(panel(page, "History: 1 game")).to_contain_text("Concentration · 26 pairs")


def test_progress_is_exported_imported_renamed_and_deleted(page, open_page):
    import_progress(page, "=Ada", history("casual", 12))
    span = panel(page, "Your forgetting curve").locator(".figures b").inner_text()
    assert 6 <= int(span.removesuffix(" cards")) <= 12
    page.get_by_role("button", name="Show more games").click()
    expect(page.locator(".history li")).to_have_count(12)
    assert downloaded(page, "Export as CSV").count(b"\n'=Ada,") == 12

    other = open_page()
    visit(other, "/progress")
    choose_file(other, b"{}")
    expect(other.get_by_role("alert")).to_contain_text("not a player’s progress")
    choose_file(other, downloaded(page, "Export as JSON"))
    expect(other.get_by_text("12 new games were imported.")).to_be_visible()
    expect(panel(other, "Your forgetting curve")).to_contain_text(span)

    other.get_by_role("button", name="Change the name").press("Enter")
    other.get_by_label("Your name").fill("<i>Ada</i>")
    other.keyboard.press("Enter")
    expect(other.get_by_role("radio", name="<i>Ada</i>")).to_be_checked()
    other.get_by_role("button", name="Delete this player").press("Enter")
    other.get_by_role("dialog").get_by_role("button", name="Delete this player").press("Enter")
    expect(other.get_by_text("No games yet.")).to_be_visible()
    expect(other.get_by_role("radio")).to_have_count(0)


def test_a_recovery_link_brings_the_players_to_another_browser(page, open_page, live_server):
    import_progress(page, "Ada", history("perfect", 2, pairs=4))
    page.get_by_role("button", name="Link to another browser").click()
    link = page.get_by_role("textbox", name="Link").input_value()
    other = open_page(f"{live_server.url}/#{link.partition('#')[2]}")
    with other.expect_response("**/api/page/recover"):
        other.locator("main").get_by_role("button").click()
    other.wait_for_function("!location.hash.includes('recover')")
    visit(other, "/progress")
    expect(panel(other, "History: 2 games")).to_be_visible()


@pytest.mark.parametrize("looks", LOOKS, ids=lambda looks: looks["locale"])
def test_the_progress_page_is_accessible(open_page, looks):
    page = open_page(**looks)
    duel = bots_record(Concerto(goal=3, seed=1), "casual", "sharp", bots=[None, "sharp"])
    import_progress(page, "Győző", [*history("casual", 6), result_of(duel, 0, "duel", NEW_YEAR)])
    expect(page.locator(".chart")).to_have_count(2)
    assert_accessible_in_both_themes(page)
