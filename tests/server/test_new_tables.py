import pytest
from sqlalchemy import func, select

from ricordo import replay
from ricordo.bots import LEVELS
from ricordo.server.shapes.answers import Snapshot
from ricordo.store.records import Record
from ricordo.store.schema import dealt_decks, tables
from ricordo.tables.requests import LONGEST_NAME
from tests.client import new_table, ok, refusal

HERE = {"kind": "here"}


def count(server, table) -> int:
    return server.query(lambda db: db.scalar(select(func.count()).select_from(table)))


def test_a_new_table_has_an_id_a_token_and_an_invite(client):
    made = client.post("/api/tables", json={"game": "concerto", "seats": [HERE, HERE]})
    assert made.status_code == 201
    assert set(made.json()) == {"id", "token", "invite"}


def test_the_token_holds_every_seat_that_is_here(client):
    now = new_table(client, "concerto", ["here", "casual", "here", "open"]).snapshot()
    assert set(now["private"]) == {"0", "2"}
    assert [seat["kind"] for seat in now["seats"]] == ["person", "bot", "person", "open"]
    assert (now["status"], now["version"], now["legal_moves"]) == ("waiting", 0, [])
    assert set(now) == set(Snapshot.model_validate(now).model_dump())


def test_seats_without_a_colour_get_the_free_ones(client):
    now = new_table(client, seats=["here", HERE | {"colour": 0}, "casual"]).snapshot()
    assert [seat["colour"] for seat in now["seats"]] == [1, 0, 2]


@pytest.mark.parametrize(
    ("game", "options"), [("concerto", {"goal": 1}), ("concentration", {"pairs": 5})]
)
def test_bots_play_a_game_whose_record_replays(client, game, options):
    table = new_table(client, game, ["perfect", "sharp"], **options)
    over = table.play_out()
    record = table.record()
    assert set(record) == set(Record.__dataclass_fields__)
    assert (record["format"], record["rules"], record["status"]) == (1, 1, "finished")
    assert (replay(record).scores, replay(record).winners) == (over["scores"], over["winners"])
    assert record["bots"] == ["perfect", "sharp"]
    assert record["stand_ins"] == []


def test_every_built_in_bot_can_be_seated(client):
    table = new_table(client, seats=[*LEVELS, "rival"], pairs=4, preview=True)
    assert sum(table.play_out()["scores"]) == 4


def test_names_in_any_script_stay_text(client):
    names = ["Åse Ødegård", "小林", "שרה", "👨‍👩‍👧", "<b>'); DROP TABLE seats;--", "{name} %s"]
    table = new_table(client, seats=[HERE | {"name": name} for name in names])
    assert [seat["name"] for seat in table.end()["seats"]] == names
    assert table.record()["names"] == names


def test_a_deck_of_instruments_is_stored_once_by_its_content(server, client):
    table = new_table(client, deck="instruments-sound", pairs=23, mode="ear")
    before = count(server, dealt_decks)
    new_table(client, deck="instruments-sound", pairs=23)
    assert count(server, dealt_decks) == before
    now = table.end()
    assert (now["options"]["deck"], now["mode"]) == ("instruments-sound", "ear")
    assert table.record()["deck"] == ok(table.page("GET", "/deck"))["deck"]


BAD_TABLES = [
    ({"game": "poker"}, "game"),
    ({"options": {"seed": 1}}, "seed"),
    ({"options": {"layout": ["7H", "7D", "KS", "KC"]}}, "layout"),
    ({"game": "concerto", "options": {"pile": []}}, "pile"),
    ({"seed": 1}, "seed"),
    ({"options": {"pairs": 27}}, "pairs"),
    ({"options": {"pairs": "4"}}, "pairs"),
    ({"options": {"match": ["rank"]}}, "match"),
    ({"options": {"level": 2}}, "level"),
    ({"options": {"players": 3}}, "players"),
    ({"options": {"deck": {"pairs": {}}}}, "deck"),
    ({"options": {"deck": "a\0b"}}, "deck"),
    ({"game": "concerto", "options": {"deck": "instruments-name"}}, "deck"),
    ({"seats": []}, "seats"),
    ({"seats": [HERE] * 7}, "seats"),
    ({"seats": [{"kind": "ghost"}]}, "seats.0.kind"),
    ({"seats": [{"kind": "bot", "level": "os:system"}]}, "os:system"),
    ({"seats": [HERE | {"level": "sharp"}]}, "level"),
    ({"seats": [HERE | {"name": "x" * (LONGEST_NAME + 1)}]}, "seats.0.name"),
    ({"seats": [HERE | {"name": "a\0b"}]}, "seats.0.name"),
    ({"seats": [HERE | {"colour": 1}] * 2}, "colour"),
]


def test_a_bad_table_is_refused_by_name_and_nothing_is_stored(server, client):
    before = count(server, tables)
    for wrong, named in BAD_TABLES:
        answer = client.post("/api/tables", json={"game": "concentration", "seats": [HERE]} | wrong)
        assert answer.status_code == 422, wrong
        assert named in answer.json()["message"], wrong
    assert count(server, tables) == before


def test_a_deck_is_never_a_path(client, tmp_path):
    deck = tmp_path / "words.csv"
    deck.write_text("one,en\ntwo,to\n")
    body = {"game": "concentration", "options": {"deck": str(deck)}, "seats": [HERE]}
    assert refusal(client.post("/api/tables", json=body))[0] in (404, 422)


def test_malformed_json_is_refused_on_every_route_that_reads_some(client):
    table = new_table(client)
    headers = table.headers | {"Content-Type": "application/json"}
    bodies = [
        b"",
        b"{",
        b"[]",
        b"null",
        b"\xff\xfe\xfd",
        b"[" * 5000,
        b'{"a": 1' + b"0" * 5000 + b"}",
    ]
    for path in ("/api/tables", "/api/join", f"/api/tables/{table.id}/moves"):
        for body in bodies:
            answer = client.post(path, content=body, headers=headers)
            assert refusal(answer) == (422, "bad_json"), (path, body[:10])
    assert table.snapshot()["version"] == 0


def test_half_a_character_is_refused_wherever_it_stands(client):
    for body in (
        r'{"game": "concerto", "seats": [{"kind": "here", "name": "\ud800"}]}',
        r'{"game": "concerto", "seats": [{"kind": "bot", "level": "\ud800"}]}',
        r'{"game": "concerto", "seats": [{"kind": "here"}], "options": {"\ud800": 1}}',
        r'{"game": "concerto", "seats": [{"kind": "here"}], "options": {"deck": "\ud800"}}',
    ):
        answer = client.post(
            "/api/tables", content=body, headers={"Content-Type": "application/json"}
        )
        assert refusal(answer)[0] == 422


def test_an_unknown_table_is_404_and_takes_no_memory(server, client):
    for table_id in ("0123456789abcdef", "nonsense", "%00"):
        for path in ("", "/record"):
            assert refusal(client.get(f"/api/tables/{table_id}{path}")) == (404, "no_table")
        move = client.post(f"/api/tables/{table_id}/moves", json={"move": "skip", "version": 0})
        assert refusal(move) == (404, "no_table")
    assert "0123456789abcdef" not in server.registry.tables
