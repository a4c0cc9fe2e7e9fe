import json

import pytest
from playwright.sync_api import expect

from tests.browser import home
from tests.browser.devices import until, visit
from tests.browser.editions import api
from tests.browser.looks import assert_accessible
from tests.browser.playing import start_table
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
    page.get_by_role("link", name="Ricordo").click()
    expect(page.locator(".unfinished")).to_contain_text("Pets")


def test_the_home_page_in_another_tab_follows_a_rename_and_a_deletion(page, backend):
    other = page.context.new_page()
    other.goto(f"{backend.url}/")
    import_progress(other, "Ada Lie", history("perfect", 1, pairs=2))
    home.name_first_player(page, "ada  lie")
    other.get_by_role("button", name="Change the name").press("Enter")
    other.get_by_label("Your name").fill("Eva")
    other.keyboard.press("Enter")
    home.expect_party(page, "Eva", "Dolce")
    other.get_by_role("button", name="Delete this player").press("Enter")
    other.get_by_role("dialog").get_by_role("button", name="Delete this player").press("Enter")
    home.expect_party(page, "Player 1", "Dolce")


FIRST_SCREEN = ".guest, .party-change, .home-game, .home-doors a, .home-latest li"
BOXES = """(all) => all.map((one) => {
  const { left, top, right, bottom } = one.getBoundingClientRect();
  return { left, top, right, bottom, spills: one.scrollWidth > one.clientWidth + 1 };
})"""


def boxes(page, selector):
    return page.locator(selector).evaluate_all(BOXES)


@pytest.mark.parametrize("locale", ["en", "nb", "hu"])
def test_a_phone_shows_every_way_in_with_no_scrolling(open_page, locale):
    page = open_page(locale=locale)
    # A full table, as the last release stored it.
    kinds = ["here", "here", "sharp", "sharp", "rival", "random"]
    guests = [{"kind": kind, "name": "", "colour": colour} for colour, kind in enumerate(kinds)]
    guests[1]["name"] = "Bernadett Mária Kovács-Lie"
    party = json.dumps({"guests": guests, "starter": 1})
    page.evaluate("(party) => { localStorage['ricordo.party'] = party }", party)
    for game in ("concerto", "concentration"):
        start_table(page, game)
        visit(page, "/")
        page.locator(".home").wait_for()
    expect(page.locator(".unfinished li")).to_have_count(2)
    for width, height in [(390, 844), (360, 640), (320, 568), (820, 1180), (844, 390)]:
        page.set_viewport_size({"width": width, "height": height})
        found = boxes(page, FIRST_SCREEN)
        assert len(found) == 6 + 1 + 2 + 2 + 1
        assert [box for box in found if box["bottom"] > height or box["right"] > width] == []
        assert [box for box in found + boxes(page, ".places a") if box["spills"]] == []


@pytest.mark.needs_server("it holds back an answer")
def test_nothing_moves_when_the_unfinished_games_come_late(open_page):
    page = open_page(width=390, height=844)
    held = []
    for game in ("concerto", "concentration"):
        api(page).post("/api/tables", json={"game": game, "seats": [{"kind": "here"}]})
    page.route("**/api/page/tables", lambda route: held.append(route))
    page.reload()
    until(page, lambda: held)
    controls = "main :is(a, button):not(.unfinished *)"
    before = boxes(page, controls)
    held[0].continue_()
    expect(page.locator(".unfinished li")).to_have_count(2)
    assert boxes(page, controls) == before


def test_the_faces_that_were_tapped_sit_down_with_their_animals(page):
    home.name_first_player(page, "Anna", "Owl")
    home.add_person(page, "Ben", "Frog")
    home.tap_faces(page, "Ben", "Dolce", "Lento", "One more: Lento")
    # The pocket saves a player once it has started.
    until(page, lambda: "frog" in page.evaluate("localStorage['ricordo.players'] ?? ''"))
    page.reload()
    home.expect_party(page, "Anna", "Lento 2", "Lento 3")
    panel = home.open_choices(page, "concerto")
    party = home.open_party(page)
    party.get_by_role("button", name="Ben").click()
    assert_accessible(page)
    home.done(party)
    panel.get_by_label("Full version").check()
    panel.get_by_role("button", name="Quick game").click()
    expect(page.locator(".cell")).to_have_count(36)
    seats = api(page).get(f"/api/tables/{page.url.split('/')[-1]}").json()["seats"]
    faces = [seat["level"] or seat["animal"] for seat in seats]
    assert faces == [
        "owl",
        "gentle",
        "gentle",
        "frog",
    ]
