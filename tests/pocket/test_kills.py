"""Killing the browser in mid-game leaves a database that opens, with every move that was shown."""

import os
import random
import threading
from contextlib import suppress
from itertools import groupby

import psutil
import pytest
from playwright.sync_api import Error

from tests.browser.chromium import LAUNCH, PATIENCE, quick_start
from tests.browser.dealing import TAUGHT
from tests.browser.playing import asked, cell, start_table
from tests.pocket.asking import rows_in
from tests.servers import eventually, has_ended

SEED = int(os.environ.get("RICORDO_SEED", "0"))
KILLS = 50
# Tells of each card as it turns up. The console is the quickest way out of the browser.
TELL_FLIPS = """() => {
  const faceUp = () => [...document.querySelectorAll(".cell.up")].map((cell) => cell.dataset.cell);
  let before = faceUp();
  new MutationObserver(() => {
    for (const cell of faceUp()) if (!before.includes(cell)) console.log(`flip ${cell}`);
    before = faceUp();
  }).observe(document.body, { subtree: true, attributes: true, childList: true });
}"""


class Life:
    """One run of a Chromium whose profile outlasts it."""

    def __init__(self, browser, profile, url):
        self.context = browser.browser_type.launch_persistent_context(
            profile, locale="en", **LAUNCH
        )
        self.context.set_default_timeout(2 * PATIENCE)
        self.context.add_init_script(quick_start(TAUGHT))
        self.page = self.context.pages[0]
        self.page.goto(url)
        self._flag = f"--user-data-dir={profile}"

    def _processes(self):
        """Only those below the test's own process. The first is the one that writes the files."""
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if self._flag in (words := process.cmdline()) and "--type=" not in " ".join(words):
                    return [process, *process.children(recursive=True)]
        raise AssertionError("the browser's process was not found")

    def play_until_killed(self, chance):
        """The moves that were shown. The kill comes at one of them, or a moment after it."""
        processes, shown, is_killed = self._processes(), [], threading.Event()
        last, delay = chance.randint(1, 8), chance.choice([0, chance.uniform(0, 0.3)])
        taps = random.Random(chance.random())

        def kill():
            is_killed.set()
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.kill()

        def note(message):
            if message.text.startswith("flip "):
                shown.append(message.text)
                if len(shown) == last:
                    threading.Timer(delay, kill).start() if delay else kill()

        self.page.on("console", note)
        self.page.evaluate(TELL_FLIPS)
        try:
            while not (now := asked(self.page))["over"]:
                cell(self.page, taps.choice(now["open"])).click()
        except Error:
            if not is_killed.is_set():
                raise
        kill()  # if the game ended first
        eventually(lambda: all(has_ended(process.pid) for process in processes))
        with suppress(Error):  # Playwright may learn of the kill only now
            self.context.close()
        return shown


def stored_moves(page, table):
    rows = rows_in(page, "SELECT move FROM moves WHERE table_id = ? ORDER BY version", table)
    return [move for [move] in rows]


def sights(moves):
    """A card that is turned up twice running need not be seen to go down in between."""
    return [move for move, _ in groupby(moves)]


@pytest.mark.timeout(1800)
def test_fifty_kills_lose_no_shown_move(browser, host, tmp_path):
    chance, kills, table = random.Random(SEED), 0, None
    life = Life(browser, tmp_path, host.url)
    try:
        while kills < KILLS:
            table = table or start_table(life.page, "concentration", ["here", "beginner"])["id"]
            if asked(life.page)["over"]:
                table = None
                life.page.get_by_role("link", name="Home").click()
                continue
            before = stored_moves(life.page, table)
            shown = life.play_until_killed(chance)

            life = Life(browser, tmp_path, f"{host.url}#/table/{table}")
            assert rows_in(life.page, "PRAGMA integrity_check") == [["ok"]]
            stored = stored_moves(life.page, table)
            must_hold = sights(before + shown)
            assert sights(stored)[: len(must_hold)] == must_hold, f"after {kills} good kills"
            kills += not asked(life.page)["over"]
    finally:
        life.context.close()
