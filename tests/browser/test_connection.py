"""Nothing that the network or the server does costs a player the game."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import (
    ANNA,
    PHONE,
    Line,
    concerto,
    database_of,
    deal_table,
    expect_prompt,
    expect_up,
    flip,
    join,
    run_clock_until,
    server_with_a_clock,
    set_hidden,
    stop_clock,
    until,
    visit,
)
from tests.browser.playing import cell
from tests.client import Table
from tests.server.deals import play

# Notes every card that turns face up, in order, in `window.shown`.
WATCH = """() => {
  window.shown = [];
  let before = [...document.querySelectorAll(".cell.up")].map((cell) => cell.dataset.cell);
  new MutationObserver(() => {
    const up = [...document.querySelectorAll(".cell.up")].map((cell) => cell.dataset.cell);
    shown.push(...up.filter((cell) => !before.includes(cell)));
    before = up;
  }).observe(document.body, { subtree: true, attributes: true, childList: true });
}"""


live_server = pytest.fixture(server_with_a_clock, name="live_server")


@pytest.fixture
def line(page):
    page.clock.install()
    return Line(page)


@pytest.fixture
def table(page, line, live_server):
    """Anna, who is a program, is to move. The page is her guest."""
    table = deal_table(live_server)
    join(page, table)
    line.await_snapshots(1)
    page.evaluate(WATCH)
    return table


def test_a_lost_connection_is_shown_mends_itself_and_plays_what_was_missed(page, line, table):
    line.cut()
    expect_prompt(page, "Connection lost. Reconnecting…")
    play(table, "flip A1", "flip B1")
    line.mend()
    expect_prompt(page, "Your turn.")
    expect(page.locator(".prompt")).not_to_contain_text("Connection lost")
    assert page.evaluate("shown") == ["A1", "B1"]
    expect(page.locator(".cell.up")).to_have_count(0)


def test_a_socket_that_died_in_silence_is_noticed_and_does_not_hold_the_seat(page, line, table):
    line.go_deaf()
    play(table, "flip A1", "flip B1")
    run_clock_until(page, page.locator(".prompt").get_by_text("Your turn."), 1000)
    flip(page, "C1")
    assert table.snapshot()["view"]["up"] == {"C1": "2S"}


@pytest.mark.parametrize("sleep", ["a short nap", "a long sleep", "a closed lid"])
def test_a_phone_that_slept_is_right_within_two_seconds_of_waking(page, line, table, sleep):
    stop_clock(page)
    if sleep != "a closed lid":
        set_hidden(page, True)
    line.go_deaf()
    table.move("flip A1")
    seconds = 600 if sleep == "a long sleep" else 5
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + seconds)
    if sleep != "a closed lid":
        set_hidden(page, False)
    page.clock.run_for(2000)  # and no more: the page's clock stands still from here
    expect_up(page, "A1", "7 of hearts")
    expect(page.locator(".prompt")).not_to_contain_text("Connection lost")


def test_after_a_long_break_what_was_missed_is_shown_once(page, line, table, live_server):
    table.move("flip A1")
    expect_up(page, "A1", "7 of hearts")
    line.cut()
    table.move("flip B1")
    live_server.clock.skip(3600)
    line.mend()
    expect_prompt(page, "Your turn.")
    assert page.evaluate("shown") == ["A1", "B1"]
    assert "of hearts" not in page.locator(".table").inner_html()


def test_moves_made_while_the_page_loads_are_not_lost(page, live_server):
    table = deal_table(live_server)

    def play_first(route):
        play(table, "flip A1", "flip B1")
        route.continue_()

    page.route("**/tables/*/deck", play_first)
    page.evaluate(WATCH)
    join(page, table)
    expect_prompt(page, "Your turn.")
    assert page.evaluate("shown") == ["A1", "B1"]


def test_a_page_that_moves_before_its_first_socket_opens_is_shown_the_reply(
    page, line, live_server
):
    table = deal_table(live_server, ("open", ANNA))
    line.cut()
    join(page, table)
    page.evaluate(WATCH)
    flip(page, "A1", "B1")
    play(table, "flip B2", "flip C2")
    line.mend()
    expect_prompt(page, "Your turn.")
    assert page.evaluate("shown") == ["A1", "B1", "B2", "C2"]


def test_two_tabs_hold_one_seat(page, table):
    play(table, "flip A1", "flip B1")
    tab = page.context.new_page()
    tab.goto(page.url)
    flip(tab, "C1")
    expect_up(page, "C1", "2 of spades")
    flip(page, "B2")
    expect(tab.locator(".score")).to_have_text(["0", "1"])


def overtake(line, first, heard):
    """The page's next move finds that `first(its token)` came before it.

    Unless that is `heard`, the socket has died in silence, and it is the POST that is refused.
    """

    def let_by(pass_on):
        line.on_move = None
        if not heard:
            line.go_deaf()
        first(line.sent[0]["token"])
        pass_on()

    line.on_move = let_by


@pytest.mark.parametrize("heard", [True, False])
def test_a_stale_move_is_answered_and_never_made_in_a_later_turn(page, line, table, heard):
    play(table, "flip A1", "flip B1")
    overtake(line, lambda token: Table(table.client, table.id, token).move("flip C1"), heard)
    flip(page, "A2")
    expect_prompt(page, "The table changed before your move arrived.")
    expect_up(page, "C1", "2 of spades")
    assert table.snapshot()["version"] == 3


@pytest.mark.parametrize("heard", [True, False])
def test_a_stale_move_that_still_makes_sense_is_made(page, line, live_server, heard):
    game, cells = concerto()
    table = deal_table(live_server, game=game)
    join(page, table)
    table.move("keep woodwind-quartet")
    page.locator(".offer button").first.click()
    table.await_turn()
    play(table, f"flip {cells['coordinates']}", "mark A1", f"flip {cells['timpani']}")
    overtake(line, lambda _: table.move("unmark A1", seat=0), heard)
    flip(page, cells["spy"])
    expect_prompt(page, "Spy: choose a card")
    assert table.snapshot()["version"] == 7


@pytest.mark.parametrize("socket", ["closes", "stays silent"])
@pytest.mark.parametrize("lost", ["the move", "its answer"])
def test_a_move_lost_on_the_socket_is_posted_and_made_once(page, line, table, lost, socket):
    play(table, "flip A1", "flip B1")
    expect_prompt(page, "Your turn.")
    stop_clock(page)
    held = line.hold_moves_back()
    cell(page, "C1").click()
    until(page, lambda: held)
    if lost == "its answer":
        line.go_deaf()
        held[0]()
        until(page, lambda: table.snapshot()["version"] == 3)
    with page.expect_response("**/moves") as posted:
        if socket == "closes":
            line.cut()
        else:
            page.clock.run_for(1000)
    assert posted.value.json()["version"] == 3
    expect_up(page, "C1", "2 of spades")
    assert table.snapshot()["version"] == 3


@pytest.mark.parametrize("lost", ["the move", "its answer"])
def test_a_posted_move_lost_on_the_way_is_sent_again_and_made_once(page, line, table, lost):
    def lose(route):
        if lost == "its answer":
            route.fetch()
        route.abort()

    play(table, "flip A1", "flip B1")
    expect_prompt(page, "Your turn.")
    line.cut()
    page.route("**/moves", lose, times=1)
    flip(page, "C1")
    expect_up(page, "C1", "2 of spades")
    assert table.snapshot()["version"] == 3


def test_a_move_goes_by_the_socket_and_is_posted_only_without_one(page, line, table):
    play(table, "flip A1", "flip B1")
    expect_prompt(page, "Your turn.")
    posted = []
    page.on("request", lambda request: posted.append(request.url.endswith("/moves")))
    stop_clock(page)
    flip(page, "C1")
    expect_up(page, "C1", "2 of spades")
    assert (line.moves, any(posted)) == (["flip C1"], False)
    assert line.received[-1]["view"] == {"up": {"C1": "2S"}}
    page.clock.resume()
    line.cut()
    expect_prompt(page, "Connection lost.")
    with page.expect_response("**/moves") as second:
        flip(page, "B2")
    assert second.value.json()["version"] == 4
    expect(page.locator(".score")).to_have_text(["0", "1"])


def test_a_game_won_with_no_socket_still_names_its_winner(page, line, table):
    play(table, "flip A1", "flip B1")
    expect_prompt(page, "Your turn.")
    line.cut()
    flip(page, "A1", "A2", "B1", "C2", "B2", "C1")
    expect(page.get_by_role("heading", name="Mormor wins!")).to_be_visible()


def test_offline_a_flip_shows_no_card_says_why_and_works_later(page, line, table):
    play(table, "flip A1", "flip B1")
    expect_prompt(page, "Your turn.")
    line.cut()
    page.context.set_offline(True)
    cell(page, "C1").click()
    run_clock_until(page, page.locator(".prompt").get_by_text("can’t be reached"), 1000)
    assert "C1" not in page.evaluate("shown")
    line.mend()
    page.context.set_offline(False)
    expect(page.locator(".trouble")).to_have_count(0)
    flip(page, "B2")
    assert table.snapshot()["view"]["up"] == {"B2": "2C"}


def test_a_table_that_cannot_be_reached_opens_by_itself_when_it_can(page, live_server):
    table = deal_table(live_server, ["here", "here"])
    page.route("**/api/**", lambda route: route.abort())
    visit(page, f"/table/{table.id}")
    expect(page.get_by_role("alert")).to_contain_text("can’t be reached")
    page.unroute("**/api/**")
    expect(page.locator(".board")).to_be_visible()


def test_a_game_outlives_its_tab_its_server_and_a_database_that_cannot_be_written(
    open_page, start_process
):
    server = start_process()
    first_tab = open_page(server.url)
    table = deal_table(server, host=first_tab)
    guest = join(open_page(server.url, **PHONE), table)
    flip(first_tab, "A1", "A2", "B1")
    page = first_tab.context.new_page()
    first_tab.close()
    server.kill()
    expect_prompt(guest, "Connection lost.")
    server.start()
    page.goto(server.url)
    page.get_by_role("link", name="Anna: 1 pair Mormor: 0 pairs").click()
    expect_up(page, "B1", "king of spades")
    expect(guest.locator(".trouble, .away")).to_have_count(0)

    with database_of(server) as database:
        database.execute("ALTER TABLE moves RENAME TO out_of_reach")
    flip(page, "C2")
    expect_prompt(page, "Nothing can be saved just now. Your game is safe")
    for device in (page, guest):
        expect(device.locator(".cell.up")).to_have_count(1)
    with database_of(server) as database:
        database.execute("ALTER TABLE out_of_reach RENAME TO moves")
    flip(page, "C2")
    for device in (page, guest):
        expect(device.locator(".score")).to_have_text(["2", "0"])
        expect(device.locator(".trouble")).to_have_count(0)
