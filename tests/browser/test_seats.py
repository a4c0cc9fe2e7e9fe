"""Absent people, seats that move, and the next game."""

import pytest
from playwright.sync_api import expect

from ricordo import Concentration
from tests.browser.devices import (
    ANNA,
    PHONE,
    Line,
    button,
    deal_table,
    expect_prompt,
    expect_up,
    flip,
    join,
    link_on,
    open_seats,
    patient_server,
    run_clock_until,
    seat_of,
    stop_clock,
    until,
    visit,
)
from tests.server.deals import LAYOUT, PERFECT_GAME, play

# Notes the size of each sound that the page plays, which tells which file it is.
LISTEN = """() => {
  window.heard = [];
  const decode = AudioContext.prototype.decodeAudioData;
  AudioContext.prototype.decodeAudioData = function (bytes) {
    heard.push(bytes.byteLength);
    return decode.call(this, bytes);
  };
}"""


live_server = pytest.fixture(patient_server, name="live_server")


@pytest.fixture
def timed(page):
    """A page whose clock the test can move."""
    page.clock.install()
    page.reload()
    return page


def test_a_chime_and_the_title_call_the_player_whose_turn_comes(page, live_server):
    table = deal_table(live_server)
    join(page, table)
    page.evaluate(LISTEN)
    chime = len(table.client.get("/sounds/cue-turn.mp3").content)
    table.move("flip A1")
    expect_up(page, "A1", "7 of hearts")
    assert "Your turn" not in page.title()
    assert chime not in page.evaluate("heard")
    table.move("flip B1")
    page.wait_for_function("() => document.title.startsWith('Your turn')")
    assert page.evaluate("heard").count(chime) == 1


def test_the_host_hands_an_absent_players_seat_to_the_computer_and_gives_it_back(
    timed, open_page, live_server
):
    host = timed
    game = Concentration(layout=LAYOUT, columns=2, turns="alternate")
    table = deal_table(live_server, host=host, game=game)
    guest = join(open_page(**PHONE), table)
    expect(host.locator(".board")).to_be_visible()
    expect(host.locator(".away")).to_have_count(0)
    open_seats(host)
    expect(seat_of(host, "Mormor").get_by_role("button")).to_have_count(0)
    button(host, "ui.close").click()

    guest.goto("about:blank")
    expect(host.locator(".player", has_text="Mormor").get_by_label("not connected")).to_be_visible()
    flip(host, "A1", "B1")
    run_clock_until(host, button(host, "lobby.help"), 1000)
    expect_prompt(host, "Mormor is not connected.")
    button(host, "lobby.help").click()
    button(host, "lobby.to_bot", seat_of(host, "Mormor")).click()
    expect(seat_of(host, "Mormor")).to_contain_text("the computer is playing")
    until(host, lambda: table.snapshot()["version"] == 4)
    button(host, "lobby.from_bot").click()
    expect(seat_of(host, "Mormor")).not_to_contain_text("the computer is playing")
    guest.go_back()
    expect(seat_of(host, "Mormor").locator(".present")).to_have_text("connected")
    for _ in range(2):
        table.move(table.snapshot()["legal_moves"][0])
    expect_prompt(guest, "Your turn.")


def test_a_player_who_comes_back_takes_the_seat_from_the_computer(page, live_server):
    table = deal_table(live_server)
    join(page, table)
    open_seats(page)
    button(page, "lobby.for_me").click()
    expect(seat_of(page, "Mormor")).to_contain_text("the computer is playing")
    page.reload()
    expect_prompt(page, "The computer is playing for you.")
    button(page, "lobby.take_back").click()
    expect(button(page, "lobby.take_back")).to_have_count(0)
    play(table, "flip A1", "flip B1")
    flip(page, "C1")
    expect_up(page, "C1", "2 of spades")


def test_with_the_host_gone_a_guest_can_replace_a_player_who_does_not_move(
    timed, live_server, monkeypatch
):
    table = deal_table(live_server, [ANNA, "open", "open"])
    monkeypatch.setattr("ricordo.tables.seats.IDLE_TURN_SECONDS", 600)
    idler = table.join(live_server.client(), name="Ola")
    with idler.feed():
        with table.feed():
            join(timed, table)
            play(table, "flip A1", "flip B1")
            expect_prompt(timed, "Ola’s turn")
            run_clock_until(
                timed, timed.get_by_text("Ola has not moved for a minute.").first, 10_000
            )
            expect(button(timed, "lobby.help")).to_have_count(0)
        button(timed, "lobby.help").click()
        button(timed, "lobby.to_bot", seat_of(timed, "Ola")).click()
        expect(timed.get_by_role("alert")).to_contain_text("still here")
        monkeypatch.setattr("ricordo.tables.seats.IDLE_TURN_SECONDS", 0)
        button(timed, "lobby.to_bot", seat_of(timed, "Ola")).click()
        until(timed, lambda: table.snapshot()["version"] >= 4)


def test_a_seat_moves_to_another_device_and_the_old_one_loses_it(page, open_page, live_server):
    table = deal_table(live_server)
    join(page, table)
    play(table, "flip A1", "flip B1")
    flip(page, "C1")
    open_seats(page)
    button(page, "lobby.move_seat", seat_of(page, "Mormor")).click()
    link = link_on(page)
    phone = open_page(link, **PHONE)
    button(phone, "lobby.take_seat").click()
    expect_prompt(phone, "Your turn. Find its partner.")
    expect(page.locator(".share")).to_have_count(0)
    button(page, "ui.close").click()
    expect_prompt(page, "Your seat has moved to another device.")
    expect(page.locator(".cell[aria-disabled=false]")).to_have_count(0)

    phone.goto(link)
    flip(phone, "B2")
    expect(page.locator(".score")).to_have_text(["0", "1"])
    page.goto(link)
    button(page, "lobby.take_seat").click()
    expect(page.get_by_role("alert")).to_contain_text("This link has been used")


def test_a_player_in_another_browser_gets_the_seat_back_by_a_new_link(page, open_page, live_server):
    table = deal_table(live_server, host=page)
    table.join(live_server.client(), name="Mormor")
    flip(page, "A1", "B1")
    other = open_page(f"{live_server.url}/#/join/{table.invite}", **PHONE)
    button(other, "lobby.join").click()
    expect(other.get_by_text("ask the others to send you a new link")).to_be_visible()
    open_seats(page)
    button(page, "lobby.new_link").click()
    other.goto(link_on(page))
    button(other, "lobby.take_seat").click()
    expect_prompt(other, "Your turn.")
    expect(seat_of(page, "Mormor").locator(".present")).to_have_text("connected")


def test_a_device_that_takes_over_a_second_seat_keeps_its_first(page, live_server):
    table = deal_table(live_server, host=page)
    table.join(live_server.client(), name="Mormor")
    open_seats(page)
    button(page, "lobby.new_link").click()
    page.goto(link_on(page))
    button(page, "lobby.take_seat").click()
    flip(page, "A1", "B1")
    expect_prompt(page, "Mormor: Turn up a card.")


def finish(table, *pages):
    play(table, *PERFECT_GAME)
    for page in pages:
        expect(page.get_by_role("heading", name="Anna wins!")).to_be_visible()


def test_a_rematch_takes_everyone_along_and_passes_the_start_on(timed, open_page, live_server):
    host = timed
    table = deal_table(live_server, host=host)
    guest = join(open_page(settings={"taught": ["match.colour"]}, **PHONE), table)
    screen = open_page(f"{live_server.url}/#/screen/{table.id}")
    finish(table, host, guest, screen)
    stop_clock(host)
    review = host.get_by_role("link", name="Review the game")
    place = review.bounding_box()
    with host.expect_response(lambda response: "/api/tables/" in response.url):
        button(guest, "table.again").click()
    expect_prompt(guest, "Your turn.")
    expect_prompt(guest, "Not at the table yet: Anna.")
    expect(screen.locator(".player-name")).to_have_text(["Mormor", "Anna"])
    assert "/#/screen/" in screen.url

    run_clock_until(host, host.locator(".final").get_by_text("You join it in 9 s."))
    assert review.bounding_box() == place
    expect_prompt(screen, "Mormor’s turn")
    flip(guest, "B2")
    run_clock_until(host, host.locator(".cell.up"), 1000)
    assert host.url == guest.url
    expect_prompt(host, "Mormor turns up B2")


@pytest.mark.parametrize("why", ["a tap", "the review", "a dialog", "waiting for taps"])
def test_a_rematch_snatches_nobody_away(open_page, live_server, why):
    page = open_page(settings={"pace": "tap"} if why == "waiting for taps" else None)
    page.clock.install()
    line = Line(page)
    table = deal_table(live_server)
    join(page, table)
    line.await_snapshots(1)
    table.end()
    expect(page.locator(".final")).to_be_visible()
    stop_clock(page)
    if why == "a dialog":
        button(page, "rules.title").click()
    following = table.page("POST", "/rematch").json()["id"]
    expect(page.locator(".final .primary")).to_have_text("Join the next game")
    page.clock.run_for(1000)
    if why == "a tap":
        page.locator("#outcome").click()
    if why == "the review":
        page.get_by_role("link", name="Review the game").click()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.clock.run_for(12_000)
    page.clock.resume()
    if why == "a dialog":
        button(page, "ui.close").click()
    visit(page, f"/table/{table.id}")
    expect(page.locator(".final").get_by_text("Join it when you are ready.")).to_be_visible()
    assert not [url for url in asked if url.endswith("/rematch")]
    button(page, "table.join_rematch").click()
    expect_prompt(page, "Your turn.")
    assert page.url.endswith(following)
