"""Files that were packed again, files that are wrong, and the limits."""

import json
import random
import subprocess
import sys
import zipfile
from hashlib import sha256

import pytest

from ricordo.backup import limits, steps
from ricordo.backup.survey import survey
from ricordo.decks.limits import MEGABYTE
from ricordo.engine.errors import RicordoError
from ricordo.engine.instrument_pairs import instrument_decks
from ricordo.jobs.limits import busy
from ricordo.progress.files import progress_as_json
from ricordo.server import transfers
from ricordo.server.limits import StorageLimit
from tests.backup.browsers import (
    BACKUP,
    backup_of,
    carry,
    edited,
    played,
    send,
    state_of,
    unzipped,
)
from tests.client import ok, refusal
from tests.decks.files import zipped
from tests.server.test_decks import DECKS
from tests.server.test_profiles import names

ALL = {"players": 2, "games": 4, "decks": 2, "answers": 10}


def by_macos(files):
    forks = {f"__MACOSX/Kopi 2/._{name}": b"\0\5\x16\7" for name in files}
    inside = {f"Kopi 2/{name}": content for name, content in files.items()}
    return zipped({"Kopi 2/": b"", "Kopi 2/.DS_Store": b"\0", **forks, **inside})


def by_windows(files):
    texts = {name: b"\xef\xbb\xbf" + files[name] for name in files if name.endswith(".json")}
    inside = {f"Vår/{name}".replace("/", "\\"): it for name, it in (files | texts).items()}
    return zipped(inside | {"Vår\\media\\Thumbs.db": b"\0"})


@pytest.mark.parametrize("pack", [by_macos, by_windows])
def test_a_backup_that_was_unzipped_and_zipped_again_is_as_good(family, pocket, pack):
    assert ok(send(pocket, pack(unzipped(family.backup)))) == ALL


def test_a_wrong_file_is_told_for_what_it_is_and_nothing_comes_of_it(family, pocket):
    files = unzipped(family.backup)
    picture = next(name for name in files if name.endswith(".jpg"))
    page = b"<html>"
    no_picture = f"{sha256(page).hexdigest()}.png"
    deck = ok(family.client.get(DECKS))[0]["id"]

    def with_contents(**changes):
        return edited(family.backup, "backup.json", lambda contents: contents.update(changes))

    wrong = [
        (b"", "not_backup"),
        (family.client.get(f"{DECKS}/{deck}/export").content, "not_backup"),
        (with_contents(kind="other"), "not_backup"),
        (progress_as_json("Ada", []), "backup_is_progress"),
        (with_contents(format=2), "backup_too_new"),
        (family.backup[:-30], "backup_cut_short"),
        (zipped(files, zipfile.ZIP_BZIP2), "backup_zip_method"),
        (zipped({f"{n}/{k}": v for n in "ab" for k, v in files.items()}), "backup_several"),
        (zipped({k: v for k, v in files.items() if k != "games/1.json"}), "backup_damaged"),
        (zipped(files | {picture: files[picture] + b"!"}), "backup_damaged"),
        (zipped(files | {"games/1.json": "[" * 100_000}), "backup_damaged"),
        (with_contents(players=[{"id": "\0"}]), "backup_damaged"),
        (
            zipped(unzipped(with_contents(media=[no_picture])) | {f"media/{no_picture}": page}),
            "backup_damaged",
        ),
    ]
    assert [refusal(send(pocket, file)) for file, _ in wrong] == [(422, code) for _, code in wrong]
    assert (names(pocket), ok(pocket.get(DECKS))) == ([], [])


def test_a_changed_byte_is_harmless_or_refused_in_words(family, tmp_path):
    chance, codes = random.Random(0), set()
    with (tmp_path / "backup.zip").open("w+b") as file:
        for _ in range(200):
            content = bytearray(family.backup)
            content[-chance.randrange(1, 1200)] ^= 1 << chance.randrange(8)
            file.seek(0)
            file.write(content)
            file.seek(0)
            try:
                assert sum(len(heads) for _, heads in survey(file).games) == 4
            except RicordoError as error:
                codes.add(error.code)
    assert {"backup_damaged", "backup_cut_short"} <= codes


@pytest.mark.parametrize(
    "forge",
    [
        lambda game: game.update(scores=[99]),
        lambda game: game["moves"][1].__setitem__(1, "flip Z9"),
        lambda game: game.update(bots=["genius"]),
        lambda game: game.update(missed=[[999]]),
        lambda game: game.update(names=[]),
        lambda game: next(iter(game["deck"]["pairs"].values()))[0].update(
            picture="0" * 64 + ".jpg"
        ),
    ],
)
def test_a_game_that_does_not_hold_up_is_left_out_and_the_rest_comes(family, pocket, forge):
    forged = edited(family.backup, "games/1.json", lambda games: forge(games[0]))
    assert refusal(send(pocket, forged)) == (422, "backup_damaged")
    assert ok(send(pocket, family.backup)) == {"players": 0, "games": 1, "decks": 0, "answers": 0}


def test_games_with_every_built_in_deck_come_along(pockets, pocket):
    for deck in instrument_decks():
        played(pocket, deck=deck)
    assert carry(pocket, pockets.client())["games"] == len(instrument_decks())


def test_a_restore_that_is_cut_off_at_each_write_in_turn_ends_whole(
    family, pockets, pocket, monkeypatch
):
    backup, write, left = backup_of(family.client), pockets.registry.store.write, 0
    ok(pocket.get(DECKS))

    async def failing(query, *arguments):
        nonlocal left
        if (left := left - 1) < 0:
            raise busy()
        return await write(query, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(pockets.registry.store, "write", failing)
        statuses = []
        for left in [1] * 8 + [2, 3, 4, 9]:  # noqa: B007
            statuses.append(send(pocket, backup).status_code)
    assert (statuses[:8], statuses[-1]) == ([503] * 8, 200)
    assert state_of(pocket) == family.state


@pytest.mark.parametrize(
    ("limit", "most", "code"),
    [
        ("profiles.MOST_PROFILES", 1, "too_many_profiles"),
        ("decks.MOST_DECKS", 1, "deck_too_many_decks"),
        ("deck_uploads.BROWSER_MEGABYTES", 100 / MEGABYTE, "deck_no_room"),
    ],
)
def test_what_a_browser_has_no_room_for_comes_when_it_has(
    family, pocket, monkeypatch, limit, most, code
):
    with monkeypatch.context() as patch:
        patch.setattr(f"ricordo.server.routes.{limit}", most)
        assert refusal(send(pocket, family.backup))[1] == code
    assert len(ok(pocket.get("/api/page/tables"))) == 4
    ok(send(pocket, family.backup))
    assert state_of(pocket) == family.state


def test_a_restore_is_charged_to_its_address_and_timed(family, pockets, pocket, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(pockets.services.limits, "stored", StorageLimit(5000, pockets.clock))
        assert refusal(send(pocket, family.backup)) == (429, "stored_too_much")
    read = steps.Restore.read

    def slow(*arguments):
        pockets.clock.skip(200)
        return read(*arguments)

    monkeypatch.setattr(steps.Restore, "read", slow)
    assert refusal(send(pocket, family.backup)) == (422, "job_too_slow")


@pytest.mark.parametrize(
    ("limit", "most"),
    [
        ("MEGABYTES", 0.01),
        ("PART_MEGABYTES", 0.001),
        ("MOST_FILES", 5),
        ("MOST_GAMES", 3),
        ("MOST_RESULTS", 1),
    ],
)
def test_the_writer_refuses_what_the_reader_would(family, pocket, monkeypatch, limit, most):
    backup = backup_of(family.client)
    monkeypatch.setattr(limits, limit, most)
    assert refusal(family.client.get(BACKUP)) == (422, "backup_too_big")
    assert refusal(send(pocket, backup)) == (422, "backup_too_big")


def test_a_file_that_is_named_many_times_counts_each_time(family, pocket):
    files = unzipped(family.backup)
    contents = json.loads(files["backup.json"]) | {"games": ["games/1.json"] * 1000}
    bomb = files | {"backup.json": json.dumps(contents), "games/1.json": " " * MEGABYTE + "[]"}
    assert refusal(send(pocket, zipped(bomb))) == (422, "backup_too_big")


def test_a_server_with_no_room_for_a_temporary_file_still_gives_a_backup(family, monkeypatch):
    def full(spool, content):
        raise OSError("No space left on device")

    whole = backup_of(family.client)
    monkeypatch.setattr(transfers, "PIECE", 2000)
    monkeypatch.setattr(transfers._Spool, "_write_through", full)
    assert backup_of(family.client) == whole


def test_the_jobs_need_no_database():
    jobs = "ricordo.backup.survey, ricordo.backup.checking, ricordo.backup.packing"
    code = f"import sys, {jobs}; print('sqlalchemy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
