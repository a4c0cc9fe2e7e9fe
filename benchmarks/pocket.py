"""The pocket edition's size, start and moves: make site, then python -m benchmarks.pocket

It borrows the tests' host and browser. The first run plays 500 games, and keeps them in build/.
"""

import gzip
import io
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from PIL import Image
from playwright.sync_api import Page, Playwright, sync_playwright

from tests.backup.browsers import backup_of, played
from tests.browser.chromium import LAUNCH, quick_start
from tests.browser.playing import asked, next_tap
from tests.client import ok
from tests.pocket.host import SITE, Host
from tests.server.test_decks import of_pictures, save, upload
from tests.servers import ThreadServer
from tools.site import KEPT
from tools.site.python import PYODIDE

GAMES = 500
PHOTO_BYTES = 50_000_000
STARTS = 9
MOVES = 15  # after each start

EMPTY = {
    "empty.html": b"""<script>new Worker("empty.mjs", { type: "module" }).onmessage =
      () => { window.took = performance.now() }</script>""",
    "empty.mjs": b"""import { loadPyodide } from "./python/pyodide.mjs";
      (await loadPyodide()).runPython("1"); postMessage(0);""",
    **{
        f"python/{name}": (PYODIDE / name).read_bytes()
        for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json")
    },
}
# Starts a game of Concentration from the home page and flips a card, as soon as each is there.
FIRST_FLIP = """{
  const steps = [".home-game.concentration > button", ".cell.down[aria-disabled=false]"];
  new MutationObserver(() => {
    if (document.querySelector(".cell.up")) window.took ??= performance.now();
    const next = steps.length && document.querySelector(steps[0]);
    if (next) { steps.shift(); setTimeout(() => next.click()) }
  }).observe(document, { subtree: true, childList: true, attributes: true });
}"""
FLIP = """(cell) => new Promise((resolve) => {
  const began = performance.now();
  new MutationObserver(() => cell.matches(".down") || resolve(performance.now() - began))
    .observe(cell, { attributes: true });
  cell.click();
})"""


def sizes() -> Counter[str]:
    """Each file as gzip sends it, without the PDFs, which are fetched when they are asked for."""
    found: Counter[str] = Counter()
    for file in SITE.rglob("*.*"):
        folder, content = file.relative_to(SITE).parts[0], file.read_bytes()
        kind = folder if folder in ("python", "sounds", "print") else "page"
        found[kind] += min(len(content), len(gzip.compress(content, 6)))
    del found["print"]
    return found


def large_backup() -> Path:
    file = KEPT / f"{GAMES}-games.zip"
    if file.exists():
        return file
    with tempfile.TemporaryDirectory() as folder:
        server = ThreadServer(f"sqlite:///{folder}/ricordo.sqlite3")
        client, chance, stored = server.client(), random.Random(1), 0
        while stored < PHOTO_BYTES:
            names = []
            for _ in range(20):
                photo = io.BytesIO()
                Image.frombytes("RGB", (800, 600), chance.randbytes(1_440_000)).save(photo, "JPEG")
                names.append(ok(upload(client, photo.getvalue()))["name"])
                stored += len(client.get(f"/api/page/media/{names[-1]}").content)
            ok(save(client, of_pictures(names), f"Photos {stored}"))
        for _ in range(GAMES):
            played(client, pairs=7)
        file.write_bytes(backup_of(client))
        server.stop()
    return file


@contextmanager
def started(playwright: Playwright, profile: Path) -> Iterator[Page]:
    """A new browser process, on what the last one stored."""
    launch = playwright.chromium.launch_persistent_context
    with launch(profile, locale="en", bypass_csp=True, **LAUNCH) as browser:
        browser.set_default_timeout(900_000)
        browser.add_init_script(quick_start())
        page = browser.new_page()
        page.wait_for_timeout(1000)  # until the browser itself has started
        yield page


def first_visit(page: Page, host: Host, backup: Path | None) -> None:
    page.goto(host.url)
    page.locator("[data-flight=ready]").wait_for()
    if backup:
        page.goto(f"{host.url}#/progress")
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Restore a backup").press("Enter")
        chooser.value.set_files(backup)
        page.get_by_text(f"{GAMES} games").first.wait_for()


def time_to(page: Page, address: str) -> float:
    page.goto(address)
    return float(page.wait_for_function("window.took", polling=100).json_value())


def flips(page: Page) -> Iterator[float]:
    for _ in range(MOVES):
        if (now := asked(page))["over"]:
            return
        yield page.locator(next_tap(now)).evaluate(FLIP)


def main() -> None:
    found = sizes()
    parts = ", ".join(f"{kind} {size / 1e6:.1f}" for kind, size in found.most_common())
    print(f"Compressed: {found.total() / 1e6:.1f} MB ({parts})", flush=True)
    pockets = {"new": None, "full": large_backup()}
    starts: dict[str, list[float]] = {"empty": [], "new": [], "full": []}
    moves: dict[str, list[float]] = {"new": [], "full": []}
    with tempfile.TemporaryDirectory() as folder, Host() as host, sync_playwright() as playwright:
        host.replaced = EMPTY
        for name, backup in pockets.items():
            with started(playwright, Path(folder, name)) as page:
                first_visit(page, host, backup)
        for _ in range(1 + STARTS):  # the first round fills the browser's own caches
            with started(playwright, Path(folder, "empty")) as page:
                starts["empty"].append(time_to(page, f"{host.url}empty.html"))
            for name in pockets:
                with started(playwright, Path(folder, name)) as page:
                    page.add_init_script(FIRST_FLIP)
                    starts[name].append(time_to(page, host.url))
                    moves[name] += flips(page)
    start = {name: median(times[1:]) for name, times in starts.items()}
    move = {name: median(times) for name, times in moves.items()}
    for name, times in starts.items():
        print(f"Start, {name}: {start[name]:.0f} ms ({min(times[1:]):.0f} to {max(times[1:]):.0f})")
    print(f"Move, new: {move['new']:.1f} ms; full: {move['full']:.1f} ms")
    print(f"To the first flip, times an empty Pyodide: {start['new'] / start['empty']:.2f}")
    print(f"Start, full over new: {start['full'] / start['new']:.2f}")
    print(f"Move, full over new: {move['full'] / move['new']:.2f}")


if __name__ == "__main__":
    main()
