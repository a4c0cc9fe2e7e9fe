"""Today's deal, and a challenge from one device to another."""

import re
from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.browser.dealing import TAUGHT, cards_at, press, tap
from tests.browser.devices import PHONE, link_on, visit
from tests.browser.playing import play_to_the_end, start_table
from tests.browser.reviewing import assert_accessible_in_both_themes, panel
from tests.deals.test_codes import PINNED
from tests.servers import OTHER_HOST

SMALL = PINNED[4]["code"]


def open_game(page, button, within=None):
    (within or page).get_by_role("button", name=button, exact=True).click()
    page.locator(".board").wait_for()
    return page.url


def test_the_day_s_deal_is_dealt_once_and_ends_with_a_text_to_share(open_page, backend):
    page = open_page(**PHONE, settings=TAUGHT, timezone_id="Pacific/Auckland")
    new_year = datetime.fromisoformat("2026-12-31T20:00Z")
    page.clock.set_fixed_time(new_year)
    visit(page, "/daily")
    table = open_game(page, "Play", panel(page, "Concentration"))
    cards = cards_at(backend, page)
    assert list(cards.values()) == PINNED[1]["options"]["layout"]
    page.go_back()
    assert open_game(page, "Continue") == table
    tap(page, *sorted(cards, key=cards.get))
    expect(page.locator(".final")).to_contain_text(re.compile(r"Par is \d+ turns.*1 day played"))
    page.get_by_role("link", name="1 day played").click()
    expect(panel(page, "Concentration").get_by_role("img", name="3 stars")).to_be_visible()
    assert_accessible_in_both_themes(page)
    press(page, "Share")
    shared = r"^Ricordo · January 1, 2027\nConcentration ⭐⭐⭐\n10 turns · par \d+\n.* 1 day "
    expect(page.get_by_label("Your result")).to_have_value(
        re.compile(shared + r"played(\n\S+/daily)?$")
    )
    press(page, "Close")
    page.clock.set_fixed_time(new_year + timedelta(days=5))
    expect(page.get_by_role("button", name="Play", exact=True)).to_have_count(2)
    expect(page.locator(".sunrise")).to_contain_text(re.compile("January 6.*1 day played"))


def test_one_s_own_challenge_leads_back_to_a_deal_that_is_seen(open_page, backend):
    page = open_page(settings=TAUGHT)
    visit(page, f"/challenge/{SMALL}/name=%3Cb%3EAda&turns=3")
    expect(page.locator(".versus")).to_contain_text("<b>Ada3 turns")
    assert_accessible_in_both_themes(page)
    open_game(page, "Play")
    play_to_the_end(page)
    press(page, "Challenge a friend")
    link = link_on(page)
    assert link.startswith(f"{backend.url}/#/challenge/{SMALL}/")
    page.goto(link)
    open_game(page, "Play it again for fun")
    play_to_the_end(page)
    expect(page.locator(".final")).to_contain_text("You had seen these cards before")
    visit(page, f"/challenge/{SMALL[:-1]}")
    expect(page.get_by_role("alert")).to_contain_text("cut short")


def test_a_friend_gets_the_same_cards_and_sees_the_result_to_beat(open_page, live_server):
    page = open_page(live_server.url.replace("127.0.0.1", OTHER_HOST), settings=TAUGHT)
    start_table(page, "concentration", ["here"], pairs=2, match="identical")
    cards = cards_at(live_server, page)
    tap(page, *sorted(cards, key=cards.get))
    press(page, "Challenge a friend")
    press(page, "Copy link")
    expect(page.get_by_text("Copied.")).to_be_visible()
    link = link_on(page)
    assert OTHER_HOST in link

    friend = open_page(link, **PHONE, settings=TAUGHT)
    expect(friend.locator(".versus")).to_contain_text("Your friend2 turns")
    open_game(friend, "Play")
    assert cards_at(live_server, friend) == cards
    friend.reload()
    tap(friend, *sorted(cards, key=cards.get))
    expect(friend.locator(".final")).to_contain_text("Exactly the same")

    by_ear = open_page(f"{link}&ear=1", settings=TAUGHT)
    expect(by_ear.locator(".versus")).to_contain_text("by ear")
    press(by_ear, "Play")
    by_ear.wait_for_url("**/table/*")
    table = live_server.client().get(f"/api/tables/{by_ear.url.split('/')[-1]}")
    assert table.json()["mode"] == "ear"
