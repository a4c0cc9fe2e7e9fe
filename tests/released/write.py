"""Store a little of everything, as this version does: `python -m tests.released.write NUMBER`."""

import json
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from ricordo.engine.deck_data import built_in_deck
from tests.classes.school import new_class, play_out
from tests.client import new_table, ok
from tests.decks.files import SOUND, photo
from tests.postgres import Postgres, find_binaries
from tests.server.test_decks import DECKS, WORDS, photo_deck, save, upload
from tests.server.test_learning import answer_round
from tests.server.test_profiles import PROFILES, pick
from tests.servers import ThreadServer


def own_box(client) -> dict:
    box = built_in_deck().to_data()
    box["instruments"]["viola"] |= {
        "name": "Hardingfele",
        "picture": ok(upload(client, photo(8)))["name"],
        "sound": ok(upload(client, SOUND, "sound"))["name"],
    }
    return box


def use(client) -> tuple[dict, dict[str, bytes]]:
    """What the browser must find again, and the files that it downloads."""
    [profile] = pick(client, "Åse")
    me = {"kind": "here", "name": "Åse", "profile": profile}
    decks = [ok(save(client, deck, "Vår"))["id"] for deck in (WORDS, own_box(client))]
    photos, pictures = photo_deck(client, 1, 2, 3)
    finished = {
        "concerto": new_table(client, "concerto", [me, "perfect"], goal=3, gentle=True),
        "concentration": new_table(client, seats=[me, "rival"], pairs=5, match="rank"),
        "photos": new_table(client, seats=[me], deck=photos, preview=True),
    }
    for table in finished.values():
        table.play_out()
    unfinished = new_table(client, "concerto", [me, "here"], deck=decks[1], level=2)
    for version in range(9):
        unfinished.move(unfinished.snapshot()["legal_moves"][0], version)
    waiting = new_table(client, seats=[me, "open"], deck=decks[0])

    answer_round(client, profile, wrong=2)
    answer_round(client, profile, decks[0])
    link = ok(client.put(f"{DECKS}/{photos}/link", json={"is_shared": True}))["link"]

    progress = client.get(f"{PROFILES}/{profile}/export.json").content
    files = {
        f"{name}.record.json": table.request("GET", "/record").content
        for name, table in finished.items()
    }
    files["progress.json"] = progress
    for name, deck in zip(("words.toml", "box.zip", "photos.zip"), (*decks, photos), strict=True):
        files[name] = client.get(f"{DECKS}/{deck}/export").content
    tables = [*finished.values(), unfinished, waiting]
    return {
        "cookies": dict(client.cookies),
        "tables": [
            {
                "id": table.id,
                "token": table.token,
                "invite": table.invite,
                "snapshot": table.snapshot(),
            }
            for table in tables
        ],
        "records": {table.id: table.record() for table in finished.values()},
        "decks": {deck: ok(client.get(f"{DECKS}/{deck}")) for deck in (*decks, photos)},
        "deck_files": dict(
            zip(("words.toml", "box.zip", "photos.zip"), (*decks, photos), strict=True)
        ),
        "pictures": pictures,
        "deck_links": {link: photos},
        "profiles": {profile: json.loads(progress)},
    }, files


def teach(server) -> dict:
    """A class whose rounds are over, since open ones would lapse as the folder grows old."""
    teacher = new_class(server, "Åse", "Győző", "=Ola")
    pupils = list(teacher.pupils.values())
    teacher.start(group_size=3)
    play_out([pupil.table() for pupil in pupils])
    homework = teacher.start(group_size=1, until=time.time() + 3600)
    task = ok(pupils[0].page("POST", f"/rounds/{homework['id']}/task"))
    play_out([pupils[0].at(task["table"]["id"])])
    asked = teacher.start("questions", 1)
    for pupil in pupils:
        pupil.answer_questions(pupil.view()["task"], wrong=lambda question: question["right"] == 0)
    for each in (homework, asked):
        ok(teacher.page("POST", f"/rounds/{each['id']}/end"))
    return {
        "id": teacher.id,
        "token": teacher.token,
        "code": teacher.code,
        "screen": teacher.view()["screen"],
        "links": {one["name"]: one["link"] for one in teacher.view()["pupils"]},
        "pupils": {name: pupil.token for name, pupil in teacher.pupils.items()},
        "rounds": ok(teacher.public())["rounds"],
        "sheet": teacher.sheet(),
    }


def fill(database: str, expected: Path) -> dict[str, bytes]:
    server = ThreadServer(database)
    try:
        found, files = use(server.client())
        found["classes"] = [teach(server)]
    finally:
        server.stop()
    expected.write_text(json.dumps(found, ensure_ascii=False) + "\n", encoding="utf-8")
    return files


def write_sqlite(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        file = Path(temporary, "ricordo.sqlite3")
        for name, content in fill(f"sqlite:///{file}", folder / "sqlite.json").items():
            (folder / name).write_bytes(content)
        with closing(sqlite3.connect(file)) as database:
            database.execute("VACUUM INTO ?", [str(folder / file.name)])


def write_postgres(folder: Path) -> None:
    cluster = Postgres(find_binaries())
    try:
        url = cluster.new_database()
        fill(url, folder / "postgres.json")
        command = [cluster.binaries / "pg_dump", "--inserts", "--no-owner", url]
        dump = subprocess.check_output(command, encoding="utf-8")
    finally:
        cluster.remove()
    # Without psql's own commands and this version's settings, any PostgreSQL loads it.
    portable = re.sub(r"(?m)^(\\|--|SET ).*\n|^\n", "", dump)
    (folder / "postgres.sql").write_text(portable, encoding="utf-8")


if __name__ == "__main__":
    release = Path(__file__).with_name(sys.argv[1])
    release.mkdir()
    write_sqlite(release)
    write_postgres(release)
