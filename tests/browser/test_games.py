"""Whole games by tapping, from the home page to the winner."""

import pytest
from playwright.sync_api import expect

from tests.browser import dealing as d
from tests.browser.dealing import asks, cards_at, face_up, press, tap
from tests.browser.ears import Ears
from tests.browser.home import (
    done,
    open_choices,
    open_party,
    quick_game,
    seat_two_people,
    tap_faces,
)
from tests.browser.playing import cell, play_to_the_end


def assert_the_winners_have_the_most(page, server):
    table = server.client().get(f"/api/tables/{page.url.split('/')[-1]}").json()
    assert table["status"] == "finished"
    shown = [int(score.split()[0]) for score in page.locator(".final-score").all_inner_texts()]
    assert shown == table["scores"]
    winners = page.locator(".final-scores .winner bdi").all_inner_texts()
    assert len(winners) == len(table["winners"])
    verb = "wins" if len(winners) == 1 else "share the win"
    expect(page.locator("#outcome")).to_have_text(f"{' and '.join(winners)} {verb}!")


def test_concerto_goes_from_the_home_page_to_a_flip_in_three_taps_and_on_to_its_winner(
    page, backend
):
    ears = Ears(page)
    quick_game(page, "concerto")
    page.locator(".offer button").first.click()
    asks(page, "Turn up a card.")
    cell(page, "A1").click()
    ears.said(until="Player 1 turns up A1: ")
    play_to_the_end(page)
    assert_the_winners_have_the_most(page, backend)


def test_concentration_goes_from_the_home_page_to_a_flip_in_two_taps_and_on_to_its_winner(
    page, backend
):
    quick_game(page, "concentration")
    cell(page, "A1").click()
    face_up(page, "A1")
    play_to_the_end(page)
    assert_the_winners_have_the_most(page, backend)
    expect(page.locator(".taken-pair")).to_have_count(8)


def test_the_players_choose_who_starts_finish_early_and_play_again(page, backend):
    seat_two_people(page, "Anna", "Ben")
    party = open_party(page)
    party.get_by_role("group", name="Who starts?").get_by_label("Ben").check()
    done(party)
    quick_game(page, "concentration")
    asks(page, "Ben: Turn up a card.")
    cards = cards_at(backend, page)
    kind = {name: (card[:-1], card[-1] in "HD") for name, card in cards.items()}
    tap(page, *(name for name in cards if kind[name] == kind["A1"]))
    expect(page.locator(".player", has_text="Ben").locator(".taken-pair")).to_have_count(1)

    press(page, "Menu")
    press(page, "Finish now and count up")
    expect(page.get_by_role("dialog")).to_contain_text("with the scores as they stand?")
    press(page, "Finish now and count up")
    expect(page.locator("#outcome")).to_have_text("Ben wins!")

    press(page, "Play again")
    asks(page, "Anna: Turn up a card.")
    expect(page.locator(".cell.down")).to_have_count(16)
    expect(page.locator(".score")).to_have_text(["0", "0"])


def test_finishing_early_does_not_wait_for_the_moves_still_to_be_shown(open_page, live_server):
    page = open_page(settings={"pace": "tap"})
    ben = d.deal_six_cards(page, live_server, ("open", d.ANNA))
    for name in ("A1", "A2", "A3", "B2"):
        ben.move(f"flip {name}")
    face_up(page, "A1")
    press(page, "Menu")
    press(page, "Finish now and count up")
    press(page, "Finish now and count up")
    expect(page.locator("#outcome")).to_have_text("Ben wins!")


def test_names_in_any_script_stay_text(page):
    markup, hebrew = '<img src=x onerror="alert(1)">{cell}小明', "שרה 2"
    seat_two_people(page, markup, hebrew)
    quick_game(page, "concentration")
    expect(page.locator(".whose-turn")).to_have_text(f"{markup}: Turn up a card.")
    tap(page, "A1")
    expect(page.locator(".line")).to_contain_text(f"{markup} turns up A1: ")
    press(page, "Menu")
    press(page, "Finish now and count up")
    press(page, "Finish now and count up")
    # The isolates keep a name that is written from the right from reordering its sentence.
    assert (
        page.locator("#outcome").text_content()
        == f"{markup} and \u2068{hebrew}\u2069 share the win!"
    )
    expect(page.locator('img[src="x"]')).to_have_count(0)


@pytest.mark.parametrize(
    ("deck", "partner"),
    [("picture", ".instrument-face"), ("sound", ".sound-face"), ("name", ".words-face")],
)
def test_each_instrument_deck_pairs_a_picture_with_its_kind_of_card(page, backend, deck, partner):
    tap_faces(page, "Dolce")
    panel = open_choices(page, "concentration")
    panel.get_by_text("More options").click()
    panel.get_by_label(f"Picture with {deck}").check()
    panel.get_by_label("Number of pairs").select_option("2")
    panel.get_by_role("button", name="Play with these options").click()
    if deck == "sound":
        press(page, "Play a sound")
        press(page, "I hear it")
    asks(page, "Turn up a card.")
    cards = cards_at(backend, page)
    for name in sorted(cards, key=lambda name: (cards[name][:-1], cards[name][-1] == "a")):
        tap(page, name)
        if cards[name].endswith("b"):
            expect(cell(page, name).locator(partner)).to_be_visible()
    expect(page.locator("#outcome")).to_have_text("Done in 2 turns!")


def test_a_preview_shows_every_card_until_each_player_is_ready(page, backend):
    d.deal_six_cards(page, backend, preview=True)
    asks(page, "Anna: Look at the cards.")
    press(page, "Ready")
    asks(page, "Ben: Look at the cards.")
    expect(page.locator(".cell.up")).to_have_count(6)
    press(page, "Ready")
    asks(page, "Anna: Turn up a card.")
    expect(page.locator(".board .face")).to_have_count(0)
