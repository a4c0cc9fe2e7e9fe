"""Getting to a table from another device: by link, QR code or code, as a player or to watch."""

import json
import sys

import httpx
import pytest
from playwright.sync_api import expect

from ricordo.hosting import network
from tests.browser import home
from tests.browser.devices import (
    ANNA,
    PHONE,
    Line,
    button,
    concerto,
    deal_table,
    expect_prompt,
    expect_up,
    flip,
    join,
    link_on,
    lose_answer,
    scan,
    seat_of,
    until,
    visit,
)
from tests.browser.playing import cell, start_table
from tests.client import Table
from tests.servers import OTHER_HOST


@pytest.fixture
def database_kind():
    return "sqlite"


def test_a_game_set_up_at_home_is_joined_by_qr_code_and_by_code_over_plain_http(
    open_page, live_server
):
    address = f"http://{OTHER_HOST}:{live_server.port}"
    host = open_page(address)
    assert host.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    home.name_first_player(host, "Anna")
    home.tap_faces(host, "On another device", "One more: On another device")
    home.open_choices(host, "concentration").get_by_role("button", name="Classic").click()
    expect(host.get_by_role("status").first).to_contain_text("2 more players")
    code = "".join(host.locator(".invite b").all_inner_texts())
    assert scan(host) == link_on(host) == f"{address}/#/join/{code}"
    expect(host.get_by_text(f"Or open {address}, choose “Join with a code”")).to_be_visible()

    scanner = join(open_page(scan(host), **PHONE), name="<b>Мама</b>")
    expect(scanner.get_by_role("status").first).to_contain_text("You have your seat.")
    expect(seat_of(host, "<b>Мама</b>")).to_contain_text("connected")
    expect(host.get_by_role("status").first).to_contain_text("1 more player has")

    typist = open_page(address, **PHONE)
    typist.get_by_role("link", name="Join with a code").click()
    typist.get_by_label("Code").fill(f" {code[:3].lower()}-{code[3:].lower()}")
    typist.get_by_label("Frog").check()
    join(typist, name="Ola")
    [ola] = typist.evaluate("fetch('/api/page/profiles').then((answer) => answer.json())")
    table = live_server.client().get(f"/api/tables/{host.url.split('/')[-1]}").json()
    assert ola["animal"] == table["seats"][3]["animal"] == "frog"
    flip(host, "A1")
    card = cell(host, "A1").get_attribute("aria-label").removeprefix("A1, ")
    for guest in (scanner, typist):
        expect_up(guest, "A1", card)
        expect(guest.locator(".player-name")).to_contain_text(["Anna", "<b>Мама</b>", "Ola"])


@pytest.mark.parametrize("host_name", ["127.0.0.1", OTHER_HOST])
def test_the_link_is_copied_with_or_without_a_secure_context(open_page, live_server, host_name):
    page = open_page(f"http://{host_name}:{live_server.port}")
    table = start_table(page, "concentration", ["here", "open"])
    link = link_on(page)
    button(page, "ui.copy").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    page.get_by_role("link", name="Play on this device").click()
    page.get_by_label("Your name").press("ControlOrMeta+v")
    assert table["invite"] in link
    expect(page.get_by_label("Your name")).to_have_value(link[:40])


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_the_button_lets_other_devices_join_with_no_restart(open_page, start_server, monkeypatch):
    found = []
    monkeypatch.setattr(network, "lan_addresses", lambda: found)
    server = start_server()
    page = open_page(server.url)
    table = start_table(page, "concentration", ["here", "open"])
    expect(page.get_by_text("Only this computer can reach Ricordo so far.")).to_be_visible()
    expect(page.locator(".qr")).to_have_count(0)
    button(page, "lobby.open_lan").click()
    expect(page.get_by_role("alert")).to_contain_text("not on a network")

    found += ["127.0.0.2", "127.0.0.3"]  # other loopback addresses stand in for networks
    button(page, "lobby.open_lan").click()
    assert scan(page) == f"http://127.0.0.2:{server.port}/#/join/{table['invite']}"
    page.get_by_label("try another address").select_option(index=1)
    address, invite = scan(page).split("/#/join/")
    assert address == f"http://127.0.0.3:{server.port}"
    with httpx.Client(base_url=address, trust_env=False) as phone:
        Table(phone, table["id"], None, invite).join()
    expect(page.locator(".board")).to_be_visible()
    page.close()


def test_a_mistyped_code_can_be_mended_with_the_whole_link_and_keeps_the_name(page, live_server):
    table = deal_table(live_server)
    visit(page, f"/join/{table.invite[:-1]}")
    page.get_by_label("Your name").fill("Mormor")
    button(page, "lobby.join").click()
    expect(page.get_by_role("alert")).to_contain_text("No table has that code")
    page.get_by_label("Code").fill(f"Come and play! {live_server.url}/#/join/{table.invite}.")
    button(page, "lobby.join").click()
    expect(page.locator(".player-name")).to_have_text(["Anna", "Mormor"])


def test_of_two_who_ask_for_the_last_seat_one_gets_it_and_the_other_may_watch(
    open_page, live_server
):
    table = deal_table(live_server)
    pages = [open_page(f"{live_server.url}/#/join/{table.invite}") for _ in range(2)]
    held = []
    for page in pages:
        page.route("**/api/page/join", lambda route: held.append(route))
        button(page, "lobby.join").dblclick()
    until(pages[0], lambda: len(held) == 2)
    expect(button(pages[0], "lobby.join")).to_be_disabled()
    for route in held:
        route.continue_()
    for page in pages:
        page.locator(".board, .problem").wait_for()
    (late,) = [page for page in pages if page.locator(".problem").count()]
    expect(late.get_by_role("alert")).to_have_text("Every seat at this table is taken.")
    late.get_by_role("link", name="Watch the game").click()
    expect_prompt(late, "You are watching.")
    assert len(held) == 2


def test_a_guest_whose_answer_was_lost_gets_one_seat_even_with_a_new_cookie(page, live_server):
    table = deal_table(live_server, [ANNA, "open", "open"])
    lose_answer(page, "**/api/page/join")
    visit(page, f"/join/{table.invite}")
    button(page, "lobby.join").click()
    expect(page.get_by_role("alert")).to_contain_text("can’t be reached")
    page.context.clear_cookies()
    page.reload()
    join(page)
    expect(seat_of(page, "Mormor")).to_contain_text("on this device")
    assert [seat["kind"] for seat in table.snapshot()["seats"]] == ["person", "person", "open"]


@pytest.mark.needs_server("it has an open seat, and a network that fails")
def test_a_game_whose_answer_was_lost_is_dealt_once_and_listed_readably(page):
    home.tap_faces(page, "On another device")
    home.open_choices(page, "concentration")
    lose_answer(page, "**/api/page/tables")
    page.get_by_role("button", name="Classic").click()
    expect(page.get_by_role("alert")).to_contain_text("can’t be reached")
    page.get_by_role("button", name="Classic").click()
    page.locator(".invite").wait_for()
    code = "".join(page.locator(".invite b").all_inner_texts())
    visit(page, "/")
    expect(page.locator(".unfinished .standing > *")).to_have_text(
        ["Player 1", "Dolce", "1 open seat"]
    )
    expect(page.locator(".unfinished a")).to_contain_text(f"Classic · 26 pairs · Code {code}")


def test_a_guest_leaves_a_seat_and_the_host_takes_the_very_one_that_was_chosen(
    page, open_page, live_server
):
    table = deal_table(live_server, [ANNA, "open", "open", "open"], host=page)
    guest = join(open_page(**PHONE), table)
    button(guest, "lobby.leave").click()
    expect(guest.get_by_role("link", name="Join again")).to_be_visible()
    guest.reload()
    expect(guest.get_by_role("link", name="Join again")).to_be_visible()
    page.get_by_role("link", name="Play on this device").last.click()
    join(page, name="Ola")
    assert [seat["name"] for seat in table.snapshot()["seats"]] == ["Anna", None, None, "Ola"]


def test_the_link_leads_host_and_guest_back_to_their_seats_and_takes_no_other(
    page, open_page, live_server
):
    table = deal_table(live_server, [ANNA, "open", "open"], host=page)
    guest = join(open_page(), table)
    for device, name in ((page, "Anna"), (guest, "Mormor")):
        tab = device.context.new_page()
        tab.goto(f"{live_server.url}/#/join/{table.invite}")
        expect(seat_of(tab, name)).to_contain_text("on this device")
    assert [seat["kind"] for seat in table.snapshot()["seats"]] == ["person", "person", "open"]


def test_open_seats_go_to_a_second_player_on_a_device_and_to_the_computer(
    page, open_page, live_server
):
    table = deal_table(live_server, [ANNA, "open", "open", "open"], host=page)
    button(page, "lobby.to_bot").last.click()
    button(page, "lobby.reopen").click()
    expect(button(page, "lobby.to_bot")).to_have_count(3)
    button(page, "lobby.to_bot").last.click()
    guest = join(open_page(), table)
    expect(button(guest, "lobby.to_bot")).to_have_count(0)
    guest.get_by_role("link", name="Play on this device").click()
    join(guest, name="Morfar")
    flip(page, "A1", "B1")
    expect_prompt(guest, "Mormor: Turn up a card.")
    flip(guest, "A1", "B1")
    expect_prompt(guest, "Morfar: Turn up a card.")
    flip(guest, "A1", "B1")
    until(page, lambda: table.snapshot()["version"] >= 8)


def test_onlookers_and_the_big_screen_get_only_what_is_public(page, open_page, live_server):
    game, cells = concerto()
    table = deal_table(live_server, host=page, game=game)
    page.get_by_text("Big screen and onlookers").click()
    with page.context.expect_page() as opened:  # in the host's own browser, with all its tokens
        page.get_by_role("link", name="Open in a new window").click()
    watchers = [opened.value, open_page(f"{live_server.url}/#/table/{table.id}")]
    watchers[0].locator(".seat").first.wait_for()
    lines = [Line(watcher) for watcher in watchers]
    for line in lines:
        line.await_snapshots(1)
        assert table.invite not in line.page.content()

    guest = table.join(live_server.client())
    expect(page.locator(".offer button")).to_have_count(2)
    passed_over = table.snapshot()["private"]["0"]["offer"][1]
    for watcher in watchers:
        expect_prompt(watcher, "You are watching.")
        expect(watcher.locator(".sheet")).to_have_count(0)
    page.locator(".offer button").first.click()
    guest.move(guest.await_turn()["legal_moves"][0])
    flip(page, cells["spy"])
    flip(page, cells["cello"])
    for line in lines:
        expect_prompt(line.page, "spies on")
        assert "cello" not in line.page.locator(".board").inner_html().lower()
        events = [event for message in line.received for event in message.get("events", [])]
        assert [event["card"] for event in events if event["type"] == "spied"] == [None]
        assert not any(message.get("private") for message in line.received)
        assert f'"{passed_over}"' not in json.dumps(line.received)
        assert table.invite not in json.dumps(line.received)


def test_the_recovery_link_brings_a_game_to_another_host_name_once(page, open_page, live_server):
    home.quick_game(page, "concentration")
    flip(page, "A1")
    visit(page, "/progress")
    button(page, "progress.recovery").click()
    link = link_on(page).replace("127.0.0.1", OTHER_HOST)
    other = open_page(link, **PHONE)
    button(other, "lobby.recover").click()
    other.locator(".unfinished a").click()
    expect_prompt(other, "Your turn. Find its partner.")
    third = open_page(link)
    button(third, "lobby.recover").click()
    expect(third.get_by_role("alert")).to_contain_text("This link has been used")
