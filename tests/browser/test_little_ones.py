"""The little ones' way, by pictures alone, and the album that their games fill."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import home
from tests.browser.ears import Ears
from tests.browser.looks import assert_accessible
from tests.browser.pictures import card_to_tap, hide_all_text, look_at_table, tap_picture
from tests.browser.playing import MOVE_LIMIT, WATCH, cell, play_to_the_end, start_table

PHONE = {"width": 390, "height": 844}


def play_by_pictures(page):
    page.locator(".board").wait_for()
    page.evaluate(WATCH)
    for _ in range(MOVE_LIMIT):
        now = look_at_table(page)
        assert not re.search(r"\b[A-F]\d\b|\bpar\b", now["words"], re.IGNORECASE)
        assert not now["fields"]
        if now["over"]:
            break
        if now["sheet"]:
            page.locator(".sheet button").first.click()
        else:
            cell(page, card_to_tap(now)).click()
    expect(page.locator(".little-end")).to_be_visible()


def play_again(page):
    before = page.url
    page.locator(".little-ways button").click()
    page.wait_for_url(lambda url: url != before)
    expect(page.locator(".little-end")).to_have_count(0)


@pytest.mark.parametrize(
    ("game", "picture", "company"),
    [("concentration", "trumpet", "bot-gentle"), ("concerto", "piano", "together")],
)
def test_a_child_gets_from_the_home_page_to_a_second_game_with_no_text(
    open_page, game, picture, company
):
    page = open_page(**PHONE)
    hide_all_text(page)
    tap_picture(page, "door-little")
    tap_picture(page, company, ".companies")
    tap_picture(page, picture, ".gates")
    expect(page.locator(f".table.{game} .cell")).to_have_count(6 if picture == "trumpet" else 8)
    play_by_pictures(page)
    play_again(page)
    page.locator(f".table.little.{game} .board").wait_for()
    play_by_pictures(page)
    tap_picture(page, "door-little", ".little-ways")
    expect(page.locator(".companies .chosen input")).to_be_checked()
    tap_picture(page, company, ".companies .chosen")


def test_the_pairs_grow_with_a_child_who_remembers(open_page):
    page = open_page(**PHONE)
    page.get_by_role("link", name="For the little ones").click()
    page.get_by_label("By myself").check()
    page.get_by_role("button", name="Find the pairs").dblclick()
    for cards in (6, 6):
        expect(page.locator(".cell")).to_have_count(cards)
        play_by_pictures(page)
        expect(page.locator("#outcome")).to_have_text("You found 3 pairs!")
        play_again(page)
    expect(page.locator(".cell")).to_have_count(8)


def test_the_door_leads_out_for_good_and_the_same_picture_leads_back_to_the_game(page):
    def enter():
        page.get_by_role("button", name="Find the pairs").click()
        page.locator(".board").wait_for()
        return page.url

    def leave():
        page.locator(".table-bar a").click()

    home.add_person(page, animal="Frog")
    page.get_by_role("link", name="For the little ones").click()
    first = enter()
    leave()
    page.get_by_label("Frog").check()
    frogs = enter()
    assert frogs != first
    leave()
    assert enter() == frogs
    play_by_pictures(page)
    play_again(page)
    leave()
    page.get_by_role("link", name="Back").click()
    expect(page.locator(".unfinished li")).to_have_count(2)


def test_the_album_holds_what_was_played_and_plays_it_again(open_page):
    page = open_page(**PHONE)
    ears = Ears(page)
    ears.wake_speakers()
    page.get_by_role("link", name="Album").click()
    expect(page.locator(".sticker.missing")).to_have_count(23 + 40)
    page.get_by_role("link", name="Ricordo").click()
    page.get_by_role("link", name="For the little ones").click()
    page.get_by_label("Together").check()
    page.get_by_role("button", name="My first concert").click()
    play_by_pictures(page)
    assert_accessible(page)
    expect(page.locator("#outcome")).to_have_text("You got 5 duos playing together!")

    page.get_by_role("link", name="Album").click()
    ensembles = page.locator(".of-ensembles button")
    expect(ensembles).to_have_count(5)  # the grown-up's too
    assert_accessible(page)
    page.get_by_role("button", name="Harp", exact=True).click()
    ears.played(until="harp")
    page.evaluate("noted.played.length = 0")
    ensembles.first.click()
    page.wait_for_function("() => noted.played.length")
    expect(page.locator("dialog .on-stage")).to_be_visible()
    assert_accessible(page)
    page.go_back()
    expect(ensembles.first).to_be_focused()


def test_a_little_table_that_a_program_made_can_be_played_with_any_cards(page):
    start_table(page, "concentration", ["here"], mode="little", pairs=2)
    play_to_the_end(page)
    expect(page.locator("#outcome")).to_have_text("You found 2 pairs!")
