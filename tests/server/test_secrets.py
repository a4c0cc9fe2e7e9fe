"""Nothing that leaves the server tells a hidden face."""

import random

import pytest
from hypothesis import HealthCheck, Phase, assume, given, settings
from hypothesis import strategies as st
from sqlalchemy import select

from ricordo import Concerto
from ricordo.engine.record import new_game
from ricordo.store.schema import metadata
from tests.client import Table, ok
from tests.server.deals import LAYOUT, dealt_table, play, small_table


def twin_deals(name: str, seed: int, length: int):
    """Two games that differ only in what these moves leave unseen, and the moves."""
    chance = random.Random(seed)
    game = new_game(name, {"seed": seed})
    options, events = game.options, []
    for _ in range(length):
        events += game.play(chance.choice(game.legal_moves()))
    seen = {event.cell for event in events if event.type in ("flipped", "spied")}
    hidden = [index for index, cell in enumerate(game.grid.cells) if cell not in seen]
    layout = list(options["layout"])
    for index, source in zip(hidden, chance.sample(hidden, len(hidden)), strict=True):
        layout[index] = options["layout"][source]
    other = options | {"layout": layout}
    if name == "concerto":
        drawn = 4 + sum(event.count for event in events if event.type == "offered")
        other["pile"] = options["pile"][:drawn] + options["pile"][drawn:][::-1]
    twin = new_game(name, other)
    events += [event for seat, move in game.moves for event in twin.play(move, seat)]
    assume(all(getattr(event, "reason", None) != "lockout" for event in events))
    assert other != options
    return new_game(name, options), new_game(name, other), game.moves


def all_that_is_told(server, game, moves) -> list[str]:
    host = dealt_table(server, game, ("here", "open"))
    players, told = [host, host.join(server.client())], []

    def note(answer) -> None:
        headers = {name: value for name, value in answer.headers.items() if name != "date"}
        told.append(f"{answer.status_code} {headers} {answer.text}")

    with host.feed() as feed, host.onlooker.feed() as onlookers_feed:
        for version, (seat, move) in enumerate(moves):
            note(players[seat].send("flip Z9", version))
            note(players[seat].send(move, version))
        for table in (*players, host.onlooker):
            for path in ("", "/record", "/review"):
                note(table.request("GET", path))
            note(table.page("GET", "/deck"))
            note(table.page("POST", "/rematch"))
        [summary] = ok(host.client.get("/api/page/tables"))
        told.append(str(summary | {"updated_at": None}))
        told += [str([each.first, *each.drain()]) for each in (feed, onlookers_feed)]
    return [text.replace(host.id, "ID").replace(host.invite, "INVITE") for text in told]


@pytest.mark.parametrize("name", ["concerto", "concentration"])
@settings(
    max_examples=4,
    phases=[Phase.generate],
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(seed=st.integers(0, 10**6), length=st.integers(4, 16))
def test_deals_that_differ_in_unseen_cards_give_equal_answers(server, name, seed, length):
    one, other, moves = twin_deals(name, seed, length)
    assert all_that_is_told(server, one, moves) == all_that_is_told(server, other, moves)


def test_a_reload_shows_the_table_and_not_its_history(server):
    table = small_table(server)
    play(table, "flip A1", "flip B1")
    with table.feed() as feed, table.onlooker.feed(since=0) as onlookers_feed:
        told = str([table.snapshot(), feed.first, onlookers_feed.first])
    assert not [card for card in LAYOUT if f"'{card}'" in told]


def test_offers_and_the_spys_look_reach_only_their_own_seat(server):
    game = Concerto(seed=1)
    cells = dict(zip(game.grid.cells, game.options["layout"], strict=True))
    spy = next(cell for cell, card in cells.items() if card == "spy")
    target = next(cell for cell, card in cells.items() if card == "flute")
    host = dealt_table(server, game, ("here", "open"))
    guest = host.join(server.client())
    assert host.snapshot()["private"]["0"]["offer"] == list(game.view(0).offer)
    for other in (guest, host.onlooker):
        assert not [offer for offer in game.view(0).offer if offer in str(other.snapshot())]

    with host.feed() as own, guest.feed() as guests, host.onlooker.feed() as onlookers:
        host.move(f"keep {game.view(0).offer[0]}")
        guest.move(f"keep {game.view(1).offer[0]}")
        play(host, f"flip {spy}", f"spy {target}")
        looks = [feed.drain()[-1]["events"][0] for feed in (own, guests, onlookers)]
    assert [(look["cell"], look["card"]) for look in looks] == [
        (target, "flute"),
        (target, None),
        (target, None),
    ]
    with guest.feed(since=3) as late:
        assert late.first["events"] == [looks[1]]


def test_an_onlooker_is_not_told_the_invite(server):
    table = small_table(server, ("here", "open"))
    assert table.snapshot()["invite"] == table.invite
    for stranger in (table.onlooker, Table(table.client, table.id, "made-up")):
        now = stranger.snapshot()
        assert (now["invite"], now["private"], now["host"]) == (None, {}, False)


def test_tokens_cookies_and_codes_are_stored_only_as_digests(server):
    table = small_table(server)
    secrets = [
        table.token,
        table.client.cookies["ricordo"],
        ok(table.page("POST", "/token"))["token"],
        ok(table.page("POST", "/seats/0/link"))["code"],
        ok(table.client.post("/api/page/recovery"))["code"],
    ]
    everything = server.query(
        lambda db: str([db.execute(select(each)).all() for each in metadata.tables.values()])
    )
    assert table.id in everything
    assert not [secret for secret in secrets if secret in everything]
