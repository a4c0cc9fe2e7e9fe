"""From the pocket to a server and back."""

import json

from ricordo.store import media
from ricordo.store.expiry import DAY
from tests.backup.browsers import (
    NOTHING,
    backup_of,
    carry,
    edited,
    played,
    reopen,
    seat_of,
    send,
    state_of,
    unzipped,
)
from tests.client import new_table, ok, refusal
from tests.review.games import history
from tests.runtime import INLINE
from tests.server.test_decks import DECKS, WORDS, of_pictures, photo_deck, read, save
from tests.server.test_profiles import PROFILES, bring, names, pick, progress
from tests.store.read_only import make_read_only


def games_of(client) -> dict[str, int]:
    players = ok(client.get(PROFILES))
    return {each["name"]: len(progress(client, each["id"])["history"]) for each in players}


def flip(table, times=1, choice=0):
    for _ in range(times):
        table.move(table.snapshot()["legal_moves"][choice])


def test_all_goes_to_a_server_and_back_and_nothing_doubles(family, server, pocket):
    first, second = server.client(), server.client()
    for browser in (first, second):
        assert ok(send(browser, family.backup)) == {
            "players": 2,
            "games": 4,
            "decks": 2,
            "answers": 10,
        }
        assert ok(send(browser, family.backup)) == NOTHING
    assert state_of(first) == state_of(second) == family.state
    assert carry(second, first) == carry(second, family.client) == NOTHING
    carry(second, pocket)
    assert state_of(pocket) == family.state
    for deck in ok(second.get(DECKS)):
        table = new_table(second, deck["game"], deck=deck["id"])
        assert table.snapshot()["legal_moves"]


def test_renaming_and_editing_on_either_side_doubles_nothing_and_the_newer_cards_win(
    pocket, client
):
    deck, pictures = photo_deck(pocket, 5, 6, 7)
    played(pocket, "Anna", deck=deck)
    [anna] = pick(client, "anna")  # a namesake, with an id of her own
    old = backup_of(pocket)
    ok(send(client, old))
    ok(client.put(f"{PROFILES}/{anna}", json={"name": "Anne"}))
    played(client, "Anne")
    ok(client.put(f"{DECKS}/{deck}", json={"name": "Words", "deck": of_pictures(pictures[1:])}))
    ok(pocket.patch(f"{DECKS}/{deck}", json={"name": "Ours"}))

    assert ok(send(client, old)) == NOTHING
    assert carry(client, pocket) == {"players": 0, "games": 1, "decks": 1, "answers": 0}
    assert (games_of(pocket), games_of(client)) == ({"Anna": 2}, {"Anne": 2})
    for browser, name in ((pocket, "Ours"), (client, "Words")):
        assert [(each["name"], each["size"]) for each in ok(browser.get(DECKS))] == [(name, 2)]


def test_an_edit_is_newer_than_a_backup_from_a_clock_that_ran_ahead(pockets, pocket):
    source = pockets.client()
    ok(save(source))
    ahead = edited(
        backup_of(source), "backup.json", lambda it: it["decks"][0].update(edited_at=9e9)
    )
    ok(send(pocket, ahead))
    [deck] = ok(pocket.get(DECKS))
    ok(pocket.put(f"{DECKS}/{deck['id']}", json={"name": "Words", "deck": WORDS}))
    assert ok(send(pocket, ahead)) == NOTHING


def test_a_game_counts_once_when_players_are_joined_on_one_side(pockets, pocket):
    other = pockets.client()
    for name in ("Ana", "Anna"):
        played(pocket, name)
    apart = backup_of(pocket)
    ok(send(other, apart))
    ok(other.put(f"{PROFILES}/{pick(other, 'Ana')[0]}", json={"name": "Anna"}))
    assert games_of(other) == {"Anna": 2}
    assert ok(send(other, apart)) == carry(other, pocket) == NOTHING
    assert (games_of(other), games_of(pocket)) == ({"Anna": 2}, {"Ana": 1, "Anna": 1})


def test_results_with_no_game_go_along_and_a_game_finds_its_result(pockets, pocket):
    played(pocket, "Ada")
    ada = bring(pocket, "Ada", history("perfect", 2, pairs=3))["profile"]["id"]
    other = pockets.client()
    ok(
        other.post(
            f"{PROFILES}/import", content=pocket.get(f"{PROFILES}/{ada}/export.json").content
        )
    )
    bring(pocket, "Bo", history("perfect", 1, pairs=3))
    assert carry(pocket, other) == {"players": 1, "games": 2, "decks": 0, "answers": 0}
    assert state_of(other) == state_of(pocket)


def test_a_deleted_player_comes_back_with_their_reviews(pocket):
    played(pocket)
    before, backup = state_of(pocket), backup_of(pocket)
    ok(pocket.delete(f"{PROFILES}/{pick(pocket, 'Åse')[0]}"))
    assert ok(send(pocket, backup))["players"] == 1
    assert state_of(pocket) == before


def test_an_unfinished_game_is_played_on_elsewhere_and_comes_home(pocket, client):
    table = new_table(pocket, seats=[seat_of(pocket, "Åse"), "perfect"], pairs=3)
    flip(table)
    early = backup_of(pocket)
    ok(send(client, early))
    assert state_of(client) == state_of(pocket)
    assert "games/1.json" not in unzipped(backup_of(client))
    reopen(client, table.id).play_out()
    assert ok(send(client, early)) == NOTHING
    assert carry(client, pocket) == NOTHING | {"games": 1}
    assert table.snapshot()["status"] == "finished"
    assert state_of(pocket) == state_of(client)


def test_an_unfinished_game_keeps_its_time_unless_it_would_soon_expire(pocket, sqlite_server):
    flip(new_table(pocket, pairs=3))
    now = sqlite_server.clock.now()

    def days_old_here(days):
        def age(games):
            games[0]["table"]["updated_at"] = now - days * DAY

        client = sqlite_server.client()
        ok(send(client, edited(backup_of(pocket), "games/1.json", age)))
        [listed] = ok(client.get("/api/page/tables"))
        return round((now - listed["updated_at"]) / DAY)

    assert [days_old_here(10), days_old_here(400)] == [10, 45]


def test_a_backup_is_not_taken_for_a_deck_of_photos(family, client):
    assert refusal(read(client, family.backup, "backup.zip"))[1] == "deck_is_backup"


def test_a_game_that_went_on_in_both_places_stays_as_it_is_here(pockets, pocket):
    table, other = new_table(pocket, seats=[seat_of(pocket, "Åse")], pairs=3), pockets.client()
    carry(pocket, other)
    copy = reopen(other, ok(other.get("/api/page/tables"))[0]["id"])
    flip(table, choice=0)
    flip(copy, choice=1)
    copy.end()
    assert games_of(other) == {"Åse": 1}
    assert carry(other, pocket) == NOTHING
    assert (table.snapshot()["version"], games_of(pocket)) == (1, {"Åse": 0})


def test_a_file_makes_no_move_in_a_game_that_a_server_dealt(sqlite_server, pockets, monkeypatch):
    client, pocket = sqlite_server.client(), pockets.client()
    table = new_table(client, pairs=2)
    with monkeypatch.context() as patch:  # as if the deal had been guessed
        patch.setitem(vars(sqlite_server.services), "is_pocket", True)
        carry(client, pocket)
    reopen(pocket, table.id).play_out()
    assert carry(pocket, client) == NOTHING
    assert table.snapshot()["version"] == 0


def test_a_guest_s_backup_has_no_secret_and_gives_a_stranger_no_place_at_the_table(server, client):
    deck, _ = photo_deck(client, 8, 9)
    host = new_table(client, seats=[seat_of(client, "Host"), "open"], deck=deck)
    guest = host.join(server.client(), name="Guest")
    flip(host)
    assert list(unzipped(backup_of(guest.client))) == ["backup.json"]
    host.end()
    backup, stranger = backup_of(guest.client), server.client()
    secrets = [host.token, guest.token, host.invite, *guest.client.cookies.values()]
    written = str(unzipped(backup))
    assert [each for each in (*secrets, pick(client, "Host")[0]) if each in written] == []

    ok(client.patch(f"{DECKS}/{deck}", json={"name": "Private"}))
    before = host.snapshot()
    ok(
        send(
            stranger,
            edited(backup, "games/1.json", lambda it: it[0]["table"].update(deck_name=None)),
        )
    )
    [copy] = ok(stranger.get("/api/page/tables"))
    assert (copy["id"] != host.id, copy["mine"], copy["deck_name"]) == (True, [1], None)
    assert refusal(stranger.post(f"/api/page/tables/{host.id}/token"))[0] == 403
    assert host.snapshot() == before
    assert (names(stranger), ok(stranger.get(DECKS))) == ([], [])


def test_restored_photos_outlast_the_sweeping_and_a_backup_needs_no_write(family, start_server):
    server = start_server()
    server.services.jobs.workers = INLINE.workers
    client = server.client()
    ok(send(client, family.backup))
    later = server.clock.now() + 2 * DAY
    server.query(lambda db: media._drop_lapsed(db, later, *media._find_lapsed(db, later)))
    allow = make_read_only(server.registry.store)
    again = unzipped(backup_of(client))
    allow()
    assert json.loads(again["backup.json"])["media"] == sorted(
        name.removeprefix("media/") for name in unzipped(family.backup) if "media/" in name
    )
