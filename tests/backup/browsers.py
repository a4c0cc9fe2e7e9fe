"""A browser with a little of everything, and all that it can see of that."""

import io
import json
import zipfile

from ricordo.decks.media import media_names
from ricordo.engine.deck_data import built_in_deck, deck_from_data
from tests.client import Table, new_table, ok
from tests.decks.files import SOUND, zipped
from tests.server.test_decks import DECKS, photo_deck, save, upload
from tests.server.test_learning import answer_round
from tests.server.test_profiles import PROFILES, pick

BACKUP = "/api/page/backup"
NOTHING = {"players": 0, "games": 0, "decks": 0, "answers": 0}


def backup_of(client) -> bytes:
    answer = client.get(BACKUP)
    assert answer.is_success, answer.text
    return answer.content


def send(client, content: bytes):
    return client.post(BACKUP, content=content)


def carry(source, target) -> dict:
    return ok(send(target, backup_of(source)))


def unzipped(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edited(content: bytes, name: str, change) -> bytes:
    """`change` edits the JSON of one of a backup's files in place."""
    files = unzipped(content)
    data = json.loads(files[name])
    change(data)
    return zipped(files | {name: json.dumps(data)})


def seat_of(client, name: str) -> dict:
    return {"kind": "here", "name": name, "profile": pick(client, name)[0]}


def played(client, name="Åse", **options) -> Table:
    table = new_table(client, seats=[seat_of(client, name)], **{"pairs": 2} | options)
    table.play_out()
    return table


def reopen(client, table_id: str) -> Table:
    return Table(client, table_id, ok(client.post(f"/api/page/tables/{table_id}/token"))["token"])


def fill(client) -> None:
    """Two players, two decks, a round of answers and four games, one on a deleted deck."""
    box = built_in_deck().to_data()
    box["instruments"]["viola"]["sound"] = ok(upload(client, SOUND, "sound"))["name"]
    own_box = ok(save(client, box, "Vår"))["id"]
    (photos, _), (deleted, _) = photo_deck(client, 1, 2), photo_deck(client, 3, 4)
    played(client, deck=photos, preview=True, mode="ladder")
    played(client, deck=deleted)
    ok(client.delete(f"{DECKS}/{deleted}"))
    both = [seat_of(client, "Åse"), seat_of(client, "Győző")]
    concert = new_table(client, "concerto", both, deck=own_box)
    for version in range(6):
        concert.move(concert.snapshot()["legal_moves"][0], version)
    concert.end()
    new_table(client, seats=[both[1], "rival"], pairs=3).play_out()
    answer_round(client, both[0]["profile"], wrong=2)


def state_of(client) -> dict:
    """A browser's players, progress, reviews, decks, games and files, to compare with `==`.

    It needs only an httpx-like client with the browser's cookie. It holds no ids, since a copy may
    have others, and nothing of who is connected.
    """
    decks = {deck["id"]: ok(client.get(f"{DECKS}/{deck['id']}")) for deck in ok(client.get(DECKS))}
    state = {"players": {}, "decks": [], "unfinished": []}
    for deck in decks.values():
        state["decks"].append(deck | {"files": _files(client, "/api/page", deck["deck"])})
    for profile in ok(client.get(PROFILES)):
        progress = ok(client.get(f"{PROFILES}/{profile['id']}"))
        reviewable, names = progress.pop("reviewable"), progress.pop("deck_names")
        tables = [game["table"] for game in progress["history"]]
        labels = {table: f"game {n}" for n, table in enumerate(tables)}
        labels |= {deck: f"{name}, {deck in decks}" for deck, name in names.items()}
        games = [_finished(reopen(client, table)) for table in tables if table in reviewable]
        state["players"][profile["name"]] = {"games": games, **_labelled(progress, labels)}
        exported = ok(client.get(f"{PROFILES}/{profile['id']}/export.json"))
        if answers := exported.get("answers"):
            state["players"][profile["name"]]["answers"] = answers
    for listed in ok(client.get("/api/page/tables")):
        if listed["status"] == "playing":
            now = reopen(client, listed["id"]).snapshot()
            seen = {part: now[part] for part in ("version", "view", "private", "mode")}
            state["unfinished"].append(seen | {"deck_name": listed["deck_name"]})
    state["unfinished"].sort(key=json.dumps)
    return state


def _finished(table: Table) -> dict:
    record = table.record()
    files = _files(table.client, f"/api/page/tables/{table.id}", record["deck"])
    return {"record": record, "review": ok(table.request("GET", "/review")), "files": files}


def _files(client, place: str, deck: dict | None) -> dict[str, bytes]:
    names = media_names(deck_from_data(deck)) if deck else []
    return {name: client.get(f"{place}/media/{name}").raise_for_status().content for name in names}


def _labelled(data: dict, labels: dict[str, str]) -> dict:
    text = json.dumps(data)
    for id, label in labels.items():
        text = text.replace(json.dumps(id), json.dumps(label))
    return json.loads(text)
