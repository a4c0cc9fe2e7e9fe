"""The face that a player has chosen, wherever they sit."""

import re
from importlib.resources import files
from pathlib import Path
from typing import get_args

from ricordo.store.rows import Animal
from tests.backup.browsers import carry
from tests.client import new_table, ok, refusal
from tests.server.test_names import rematch
from tests.server.test_profiles import PROFILES, pick

PAGE = Path(__file__).parents[2] / "web" / "src" / "ui" / "players.tsx"


def player(client, name, animal):
    [profile] = pick(client, name)
    assert choose(client, profile, animal).json() == {"id": profile, "name": name, "animal": animal}
    return {"kind": "here", "name": name, "profile": profile}


def choose(client, profile, animal):
    return client.put(f"{PROFILES}/{profile}/animal", json={"animal": animal})


def faces(table):
    return [seat["animal"] for seat in table.snapshot()["seats"]]


def chosen(client):
    return {profile["name"]: profile["animal"] for profile in ok(client.get(PROFILES))}


def test_the_server_the_page_and_the_pictures_have_the_same_animals():
    listed = re.search(r"ANIMALS = \[(.*?)\]", PAGE.read_text("utf-8"), re.S)[1]
    assert tuple(re.findall(r'"(\w+)"', listed)) == get_args(Animal)
    pictures = (file.name for file in files("ricordo.assets").joinpath("pictures").iterdir())
    drawn = {name for name in pictures if name.startswith("animal-")}
    assert drawn == {f"animal-{animal}.svg" for animal in get_args(Animal)}


def test_a_seat_has_its_own_animal_or_its_profile_s_and_keeps_it_in_a_rematch(server, client):
    ada, guest = player(client, "Ada", "owl"), server.client()
    seats = [ada, ada | {"animal": "pig"}, "here", "open", "open", "casual"]
    table = new_table(client, seats=seats)
    table.join(guest, profile=player(guest, "Bo", "frog")["profile"])
    table.join(server.client(), animal="koala")
    assert faces(table) == ["owl", "pig", None, "frog", "koala", None]
    [listed] = ok(client.get("/api/page/tables"))
    assert [seat["animal"] for seat in listed["seats"]] == faces(table)
    table.end()
    assert faces(rematch(table)) == ["pig", None, "frog", "koala", None, "owl"]


def test_a_new_animal_is_seen_at_once_at_a_table_in_play(client):
    ada = player(client, "Ada", "owl")
    table = new_table(client, seats=[ada, "here"])
    with table.feed() as feed:
        ok(choose(client, ada["profile"], "lion"))
        while feed.next("table")["seats"][0]["animal"] != "lion":
            pass


def test_animals_outlast_renaming_and_joining(client):
    ada, bo = player(client, "Ada", "owl"), player(client, "Bo", "frog")
    table = new_table(client, seats=[bo])
    pick(client, "Cy")
    assert ok(client.put(f"{PROFILES}/{ada['profile']}", json={"name": "Cy"}))["animal"] == "owl"
    assert ok(client.put(f"{PROFILES}/{bo['profile']}", json={"name": "Cy"}))["animal"] == "owl"
    assert (chosen(client), faces(table)) == ({"Cy": "owl"}, ["owl"])


def test_a_backup_brings_animals_but_changes_none(server, client):
    new_table(client, seats=[player(client, "Ada", "owl")], pairs=2).play_out()
    player(client, "Bo", "frog"), player(client, "Cy", "pig")
    there = server.client()
    player(there, "Bo", "dog"), pick(there, "Cy")
    carry(client, there)
    assert chosen(there) == {"Ada": "owl", "Bo": "dog", "Cy": "pig"}
    assert ok(there.get("/api/page/tables"))[0]["seats"][0]["animal"] == "owl"


def test_only_a_known_animal_and_only_for_one_s_own_people(server, client):
    [ada] = pick(client, "Ada")
    assert refusal(choose(client, ada, "dragon")) == (422, "bad_request")
    assert refusal(choose(server.client(), ada, "owl")) == (404, "no_profile")
    body = {"game": "concerto", "seats": [{"kind": "bot", "animal": "owl"}]}
    assert refusal(client.post("/api/tables", json=body)) == (422, "bad_request")
