"""A deal that a player has seen before says nothing of their memory."""

import json
from datetime import date

import pytest
from sqlalchemy import delete

from ricordo.deals.codes import daily_deal, read_deal
from ricordo.deals.shuffle import game_of
from ricordo.jobs.reviews import rival_spans
from ricordo.progress.summary import progress as progress_of
from ricordo.store.schema import tables
from tests.backup.browsers import backup_of, carry, edited, reopen, send
from tests.client import Table, new_table, ok, refusal
from tests.deals.test_codes import PINNED
from tests.progress.test_files import cells
from tests.review.games import history
from tests.server.test_deal_codes import ask_for, code_of
from tests.server.test_profiles import PROFILES, pick, progress

SMALL = PINNED[4]["code"]


def sit(client, name="Ada", code=SMALL, **more):
    seats = [{"kind": "here", "profile": pick(client, name)[0]}]
    return Table(client, **ok(ask_for(client, code, seats=seats, **more)))


def finish(table, code):
    """Without a mistake, as one who knows the deal would. Says if it was seen before."""
    game = game_of(read_deal(code))
    keys = {
        card: key["pairs_by"] for card, key in ok(table.request("GET", "/deck"))["cards"].items()
    }
    places = sorted(
        zip(game.options["layout"], game.grid.cells, strict=True), key=lambda at: keys[at[0]]
    )
    for version, (_, cell) in enumerate(places):
        table.move(f"flip {cell}", version)
    return ok(table.page("GET", "/deal"))["seen_before"]


def play(client, name="Ada", code=SMALL, **more):
    return finish(sit(client, name, code, **more), code)


def standing(client, name="Ada", code=SMALL):
    return ok(client.get(f"/api/page/deals/{code}", params={"profile": pick(client, name)[0]}))


def repeats(client, name="Ada"):
    return [game["seen_before"] for game in progress(client, *pick(client, name))["history"]][::-1]


def export(client, form="json"):
    return client.get(f"{PROFILES}/{pick(client, 'Ada')[0]}/export.{form}").content


def abandon(server, client):
    table = sit(client)
    table.move("flip A1")
    server.query(lambda db: db.execute(delete(tables).where(tables.c.id == table.id)))


def test_repeats_count_for_no_span_best_ladder_or_rival():
    games = history("casual", 8)
    climb = games[0].setting.model_copy(update={"mode": "ladder"})
    again = [
        game.model_copy(update={"seen_before": True, "setting": climb})
        for game in history("perfect", 8)
    ]
    alone, with_repeats = progress_of(games), progress_of(games + again)
    assert alone.span
    assert len(with_repeats.history) == 16
    for part in ("span", "curve", "bests", "ladder"):
        assert getattr(alone, part) == getattr(with_repeats, part)
    stored = [game.model_dump_json() for game in games + again]
    assert rival_spans(stored) == rival_spans(stored[:8])


def test_the_first_game_on_a_deal_counts_for_each_player_of_a_browser(client):
    assert [play(client), play(client), play(client, "Bo")] == [False, True, False]
    assert (repeats(client), repeats(client, "Bo")) == ([False, True], [False])
    assert [row["seen_before"] for row in cells(export(client, "csv"))] == ["False", "True"]
    ok(client.put(f"{PROFILES}/{pick(client, 'Bo')[0]}", json={"name": "Ada"}))
    assert repeats(client) == [False, True, True]


def test_ending_a_game_to_read_its_record_is_seeing_the_deal(client):
    table = new_table(client, seats=[{"kind": "here", "profile": pick(client, "Ada")[0]}], pairs=2)
    table.end()
    assert play(client, code=code_of(table))
    assert progress(client, *pick(client, "Ada"))["bests"] == []


def test_a_second_table_is_no_way_to_look_at_the_first(client):
    first = sit(client)
    assert (standing(client)["table"], standing(client, "Bo")["table"]) == (first.id, None)
    sit(client).end()
    assert finish(first, SMALL)


def test_a_player_who_joins_a_solo_table_has_seen_its_deal(client):
    table = Table(client, **ok(ask_for(client, SMALL, seats=[{"kind": "open"}])))
    table.join(profile=pick(client, "Ada")[0]).move("flip A1")
    assert play(client)


@pytest.mark.parametrize("way", ["staying", "export", "backup", "joining"])
def test_an_abandoned_deal_stays_seen(server, client, way):
    abandon(server, client)
    there, name = (server.client() if way in ("export", "backup") else client), "Ada"
    if way == "export":
        ok(there.post(f"{PROFILES}/import", content=export(client)))
    elif way == "backup":
        carry(client, there)
    elif way == "joining":
        ada, _ = pick(client, "Ada", name := "Bo")
        ok(client.put(f"{PROFILES}/{ada}", json={"name": name}))
    assert standing(there, name)["seen"]
    assert play(there, name)


@pytest.mark.parametrize("is_summed_up", [False, True])
def test_a_backup_keeps_repeats_and_challenges(server, client, is_summed_up):
    sit(client).end()
    table = sit(client)
    finish(table, SMALL)
    if is_summed_up:
        repeats(client)
    carry(client, there := server.client())
    [game] = progress(there, *pick(there, "Ada"))["history"]
    assert game["seen_before"]
    assert code_of(reopen(there, game["table"])) == SMALL


def test_a_restored_game_loses_a_code_that_does_not_deal_it(server, client):
    table = sit(client, code=PINNED[0]["code"], game="concerto")
    table.move(table.snapshot()["legal_moves"][0])
    table.end()
    for code, kept in ((PINNED[0]["code"],) * 2, (PINNED[2]["code"], None), ("?", None)):
        file = edited(
            backup_of(client), "games/1.json", lambda g, c=code: g[0]["table"].update(deal=c)
        )
        ok(send(there := server.client(), file))
        assert code_of(reopen(there, ok(there.get("/api/page/tables"))[0]["id"])) == kept


def test_one_deal_played_on_two_devices_counts_once_when_they_meet(server, client):
    play(client)
    table = sit(there := server.client())
    ok(there.post(f"{PROFILES}/import", content=export(client)))
    assert finish(table, SMALL)
    assert repeats(there) == [False, True]


def test_a_file_s_seen_deals_are_checked(client):
    file = {"kind": "ricordo-progress", "format": 1, "name": "", "games": [], "seen_deals": [7]}
    answer = client.post(f"{PROFILES}/import", content=json.dumps(file))
    assert refusal(answer) == (422, "progress_damaged")


def test_the_days_played_are_those_whose_deal_was_finished(server, client):
    first, later, ended = (daily_deal("concentration", date(2027, 1, n)).code for n in (1, 9, 10))
    for code in (first, first, later, SMALL):
        play(client, code=code)
    table = sit(client, code=ended)
    table.move("flip A1")
    table.end()
    assert ok(table.page("GET", "/deal"))["days_played"] == 2
    assert standing(client, code=ended)["result"] is None
    ok((there := server.client()).post(f"{PROFILES}/import", content=export(client)))
    found = standing(there, code=first)
    assert (found["days_played"], found["day"]) == (2, "2027-01-01")
    assert (found["result"]["turns"], found["result"]["seen_before"]) == (10, False)
    stranger = server.client().get(f"/api/page/deals/{first}?profile={pick(client, 'Ada')[0]}")
    assert refusal(stranger) == (404, "no_profile")
