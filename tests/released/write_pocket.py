"""Store a little of everything in a pocket: `python -m tests.released.write_pocket NUMBER`."""

import gzip
import json
import sys
from hashlib import sha256
from pathlib import Path

from tests.backup.browsers import backup_of, fill, state_of
from tests.browser.chromium import chromium, page_opener
from tests.browser.home import quick_game
from tests.browser.playing import cell
from tests.pocket.asking import client_of
from tests.pocket.host import Host
from tests.pocket.storage import read_stored

FOLDER = Path(__file__).with_name("pocket")


def plain_state(client) -> dict:
    """With a digest in place of each picture and sound."""
    return json.loads(json.dumps(state_of(client), default=lambda file: sha256(file).hexdigest()))


def write(release: Path) -> None:
    with Host() as host, chromium() as browser, page_opener(browser, host.url) as open_page:
        page = open_page()
        client = client_of(page)
        fill(client)
        quick_game(page, "concentration")
        cell(page, "A1").click()
        page.locator(".cell.up").wait_for()
        expected = {"table": page.url.partition("#")[2], "state": plain_state(client)}
        (release / "backup.zip").write_bytes(backup_of(client))
        stored = read_stored(page, host)
    for name, data in {"expected": expected, "stored": stored}.items():
        (release / f"{name}.json.gz").write_bytes(gzip.compress(json.dumps(data).encode()))


if __name__ == "__main__":
    (FOLDER / sys.argv[1]).mkdir(parents=True)
    write(FOLDER / sys.argv[1])
