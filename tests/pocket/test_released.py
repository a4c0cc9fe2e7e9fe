"""What a pocket stored with a release opens, whole, in this version."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from tests.backup.browsers import send
from tests.browser.playing import cell, play_to_the_end
from tests.browser.reviewing import visit
from tests.client import Table, ok
from tests.pocket.asking import client_of
from tests.pocket.storage import as_stored, start_on
from tests.released.test_released import RELEASES, assert_whole, load
from tests.released.write_pocket import FOLDER, plain_state

each_release = pytest.mark.parametrize("release", sorted(FOLDER.iterdir()), ids=lambda at: at.name)


def unpacked(file):
    return json.loads(gzip.decompress(file.read_bytes()))


@each_release
def test_its_players_games_and_decks_are_there_and_its_game_goes_on(release, page, host):
    expected = unpacked(release / "expected.json.gz")
    start_on(page, host, unpacked(release / "stored.json.gz"))
    assert_whole(plain_state(client_of(page)), expected["state"])
    visit(page, expected["table"])
    expect(cell(page, "A1")).to_contain_class("up")
    play_to_the_end(page)


@each_release
def test_its_backup_is_restored_whole(release, client):
    ok(send(client, (release / "backup.zip").read_bytes()))
    assert_whole(plain_state(client), unpacked(release / "expected.json.gz")["state"])


def test_the_migrations_run_on_the_device(page, host):
    start_on(page, host, as_stored((RELEASES[0] / "ricordo.sqlite3").read_bytes()))
    page.locator("[data-flight=ready]").wait_for()
    page.reload()
    for kept in load(RELEASES[0] / "sqlite.json")["tables"]:
        now = Table(client_of(page), kept["id"], kept["token"]).snapshot()
        for field in ("version", "status", "scores", "view"):
            assert_whole(now[field], kept["snapshot"][field])
