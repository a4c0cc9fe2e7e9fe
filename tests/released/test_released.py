"""What users stored with a release opens, whole, in this version."""

import json
import shutil
from pathlib import Path

import pytest

import ricordo
from ricordo.classes import limits
from ricordo.decks import read_deck
from tests.classes.school import PAGE, Member, Teacher, own_token
from tests.client import Table, ok
from tests.server.test_decks import DECKS
from tests.server.test_profiles import PROFILES

RELEASES = sorted(folder for folder in Path(__file__).parent.iterdir() if folder.name.isdigit())
FOR_EVER = 1_000_000  # days; the unfinished games here grow older with every run


def load(file: Path):
    return json.loads(file.read_bytes())


def known_part(now, then):
    """`now` without the fields that have been added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: known_part(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(known_part, now, then))
    return now


def assert_whole(now, then):
    assert known_part(now, then) == then


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request) -> Path:
    return request.param


def releases_with(part: str):
    found = [folder for folder in RELEASES if part in load(folder / "sqlite.json")]
    return pytest.mark.parametrize("release", found, ids=lambda folder: folder.name)


@pytest.fixture
def stored(release, database_kind) -> dict:
    return load(release / f"{database_kind}.json")


@pytest.fixture
def returning(
    request, release, stored, database_kind, database, start_server, tmp_path, monkeypatch
):
    """The browser that stored it all, back at a server on the old database."""
    if database_kind == "postgres":
        dump = (release / "postgres.sql").read_text(encoding="utf-8")
        request.getfixturevalue("postgres").execute(dump, database)
    else:
        shutil.copyfile(release / "ricordo.sqlite3", tmp_path / "ricordo.sqlite3")
    monkeypatch.setattr(limits, "KEEP_DAYS", FOR_EVER)
    client = start_server(keep_days=FOR_EVER).client()
    for name, value in stored["cookies"].items():
        client.cookies.set(name, value, domain=client.base_url.host)
    return client


def test_there_is_a_release_to_try():
    assert RELEASES


def test_its_tables_stand_as_they_were_left_and_can_be_played_on(returning, stored):
    listed = {table["id"] for table in ok(returning.get("/api/page/tables"))}
    for kept in stored["tables"]:
        table, then = Table(returning, kept["id"], kept["token"], kept["invite"]), kept["snapshot"]
        for field in ("version", "status", "scores", "winners", "view", "private", "legal_moves"):
            assert_whole(table.snapshot()[field], then[field])
        assert [seat["name"] for seat in table.snapshot()["seats"]] == [
            seat["name"] for seat in then["seats"]
        ]
        if then["is_over"]:
            assert_whole(table.record(), stored["records"][table.id])
            assert ok(table.request("GET", "/review"))["steps"]
            continue
        assert table.id in listed
        if then["status"] == "waiting":
            table.join()
        assert table.move(table.snapshot()["legal_moves"][0])["version"] == then["version"] + 1


@pytest.mark.parametrize("release", RELEASES[:1], ids=["1"])  # which kept no times of presence
def test_none_of_its_players_is_away_just_after_the_upgrade(returning, stored):
    kept = next(each for each in stored["tables"] if each["snapshot"]["status"] == "waiting")
    assert not Table(returning, kept["id"], None, kept["invite"]).join().snapshot()["host"]


def test_its_decks_photos_and_profiles_are_their_owner_s_still(returning, stored):
    for deck, then in stored["decks"].items():
        assert_whole(ok(returning.get(f"{DECKS}/{deck}")), then)
    for name in stored["pictures"]:
        assert returning.get(f"/api/page/media/{name}").headers["content-type"] == "image/jpeg"
    for profile, then in stored["profiles"].items():
        assert_whole(ok(returning.get(f"{PROFILES}/{profile}/export.json")), then)


@releases_with("deck_links")
def test_its_links_to_decks_still_give_them(returning, stored):
    for link, deck in stored["deck_links"].items():
        returning.cookies.clear()
        copy = ok(returning.post(f"/api/page/shared/{link}"))["id"]
        assert_whole(ok(returning.get(f"{DECKS}/{copy}"))["deck"], stored["decks"][deck]["deck"])


@releases_with("classes")
def test_its_classes_have_their_results_and_everyone_gets_in(returning, stored):
    for kept in stored["classes"]:
        teacher = Teacher(returning, kept["id"], kept["token"], kept["code"])
        assert_whole(ok(teacher.public())["rounds"], kept["rounds"])
        assert_whole(teacher.sheet(), kept["sheet"])
        assert ok(teacher.at(kept["rounds"][0]["tables"][0]["id"]).request("GET", "/review"))
        assert Member(returning, kept["id"], kept["screen"]).view()["code"] == kept["code"]
        for name, token in kept["pupils"].items():
            card = {"code": kept["links"][name], "token": own_token()}
            by_card = Member(returning, **ok(returning.post(f"{PAGE}/card", json=card)))
            assert (
                by_card.pupil == Member(returning, kept["id"], token).pupil == teacher.id_of(name)
            )
        teacher.start(group_size=len(kept["pupils"]))
        assert sorted(teacher.groups()[0]) == sorted(kept["pupils"])


def test_its_records_replay_and_have_reviews(release, sqlite_server):
    files = sorted(release.glob("*.record.json"))
    assert files
    for file in files:
        record = load(file)
        game = ricordo.replay(record)
        assert (game.scores, game.winners) == (record["scores"], record["winners"])
        review = ok(sqlite_server.client().post("/api/page/review", content=file.read_bytes()))
        assert len(review["seats"]) == len(record["names"])


def test_its_deck_files_give_the_decks_that_were_exported(release):
    stored = load(release / "sqlite.json")
    for name, deck in stored["deck_files"].items():
        found = read_deck(release / name)
        assert_whole({"name": found.name, "deck": found.deck.to_data()}, stored["decks"][deck])


def test_its_progress_file_is_imported_whole(release, sqlite_server):
    client, file = sqlite_server.client(), release / "progress.json"
    imported = ok(client.post(f"{PROFILES}/import", content=file.read_bytes()))
    assert imported["added"] == len(load(file)["games"]) > 0
    now, then = ok(client.get(f"{PROFILES}/{imported['profile']['id']}/export.json")), load(file)
    for progress in (now, then):  # these games all ended in one second, so they have no order
        progress["games"].sort(key=lambda game: game["table"])
    assert_whole(now, then)
