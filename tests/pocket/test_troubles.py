"""A device that can't do its part gets a clear message, and loses nothing."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ricordo.texts.catalogue import Texts
from tests.backup.browsers import unzipped
from tests.browser.chromium import PATIENCE
from tests.browser.playing import cell, make_a_move, play_to_the_end, start_table
from tests.browser.reviewing import visit
from tests.pocket.storage import as_stored, read_stored, start_on
from tests.servers import OTHER_HOST

OLD_DATABASE = Path(__file__).parents[1] / "released" / "1" / "ricordo.sqlite3"
say = Texts("en")
# Runs this in the app's worker before its own script.
IN_WORKER = """window.Worker = class extends Worker {
  constructor(address, options) {
    super(new URL(`before.js?${encodeURIComponent(address)}`, location.href), options);
  }
}"""


def with_worker_that(page, host, script):
    host.replaced["before.js"] = b'import "./change.js"; import "./worker.js";'
    host.replaced["change.js"] = script.encode()
    page.add_init_script(IN_WORKER)
    page.reload()


def test_a_full_disk_shows_no_unsaved_move_and_still_gives_a_backup(page, host):
    page.locator("[data-flight=ready]").wait_for()
    start_table(page, "concentration", ["here"])
    devtools, origin = page.context.new_cdp_session(page), page.evaluate("origin")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    bar, shown = page.get_by_role("complementary"), 0
    while not bar.count():  # Chromium looks at the quota only twice a minute
        page.wait_for_timeout(1000)
        assert make_a_move(page)
        page.locator(".table[data-busy=false], aside").first.wait_for()
        shown += page.locator(".table[data-busy=false]").count()
    expect(bar).to_contain_text(say("error.pocket_full"))
    visit(page, "/progress")
    page.set_default_timeout(3 * PATIENCE)  # each write that finds no room starts Python again
    page.get_by_role("button", name="Restore a backup").wait_for()
    with page.expect_download() as download:
        bar.get_by_role("button", name="Save a backup").click()
    [game] = json.loads(unzipped(download.value.path().read_bytes())["games/1.json"])
    assert len(game["moves"]) == shown

    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    start_table(page, "concentration", ["here"], pairs=2)
    expect(bar).to_have_count(0)
    play_to_the_end(page)


def test_a_window_that_keeps_nothing_says_so_and_can_be_played_in(page, host):
    with_worker_that(
        page, host, "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
    )
    expect(page.get_by_text(say("pocket.no_storage")).first).to_be_in_viewport()
    start_table(page, "concentration", ["here"], pairs=2)
    play_to_the_end(page)


def test_a_private_window_is_warned_that_it_forgets(page):
    expect(page.get_by_text("A private window forgets them")).to_be_visible()


def test_a_browser_that_lacks_a_feature_is_told_which_versions_will_do(page):
    page.add_init_script("delete window.DecompressionStream")
    page.reload()
    expect(page.locator(".apology [lang=en]").first).to_contain_text("16.4")


def test_a_browser_that_cannot_compile_python_is_told_so(page, host):
    refusing = (
        "WebAssembly.instantiateStreaming = async () => { throw new WebAssembly.CompileError() }"
    )
    with_worker_that(page, host, refusing)
    expect(page.get_by_text(say("error.pocket_too_old")).first).to_be_visible()


def test_over_plain_http_it_plays_and_keeps_games_but_promises_no_flight(open_page, host):
    page = open_page(host.url.replace("127.0.0.1", OTHER_HOST))
    expect(page.get_by_text(say("pocket.flight.impossible"))).to_be_visible()
    start_table(page, "concentration", ["here"])
    cell(page, "A1").click()
    expect(cell(page, "A1")).to_contain_class("up")
    page.reload()
    expect(cell(page, "A1")).to_contain_class("up")


@pytest.mark.parametrize("trouble", ["newer_data", "unreadable"])
def test_data_that_it_cannot_use_is_left_as_it_is(page, host, tmp_path, trouble):
    file = shutil.copyfile(OLD_DATABASE, tmp_path / "ricordo.sqlite3")
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    stored = as_stored(file.read_bytes()[trouble == "unreadable" :])
    start_on(page, host, stored)
    expect(page.get_by_text(say(f"error.pocket_{trouble}")).first).to_be_visible()
    assert read_stored(page, host)["database"] == stored["database"]
