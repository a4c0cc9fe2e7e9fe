"""A new version takes over between games, whole or not at all."""

import json
import re
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from tests.browser.playing import cell, start_table
from tests.servers import eventually

TEXTS = "answers/texts-en.json"
OLD, NEW = "Memory games for the whole family", "Memory games, new and improved"
# How the new version's download ends: "installed" if it is whole, else "redundant".
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((go) => setTimeout(go, 50));
  return worker?.state ?? "redundant";
}"""


def next_version(site) -> dict[str, bytes]:
    """The files that differ in a version with another tagline."""
    page = (site / "index.html").read_text("utf-8")
    listed = json.loads(re.search('id="listing">(.*?)</script>', page)[1])["files"]
    texts = (site / TEXTS).read_bytes().replace(OLD.encode(), NEW.encode())

    def relisted(text):
        text = text.replace(listed[TEXTS][1], sha256(texts).hexdigest()[:16])
        return text.replace(listed[""][1], "2" * 16).encode()

    return {
        TEXTS: texts,
        "": relisted(page),
        "sw.js": relisted((site / "sw.js").read_text("utf-8")),
    }


@pytest.fixture
def page(open_page):
    page = open_page()
    page.locator("[data-flight=ready]").wait_for()
    return page


def go_home(page):
    page.evaluate("location.hash = '/'")


def test_it_comes_behind_the_scenes_and_waits_until_no_tab_is_in_a_game(page, host):
    start_table(page, "concentration", ["here"])
    table = page.url
    host.replaced, host.asked = next_version(host.site), []
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert set(host.asked) == set(host.replaced)  # only what has changed
    host.stop()

    other = page.context.new_page()
    other.goto(host.url)
    expect(other.get_by_role("heading", name=OLD)).to_be_visible()
    cell(page, "A1").click()
    expect(cell(page, "A1")).to_contain_class("up")
    assert page.evaluate("navigator.serviceWorker.ready.then((each) => !!each.waiting)")

    go_home(page)
    for tab in page, other:
        expect(tab.get_by_role("heading", name=NEW)).to_be_visible()
    page.goto(table)
    expect(cell(page, "A1")).to_contain_class("up")
    kept = "caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())"
    addresses = f"{kept}.then((all) => all.map(({{ url }}) => url))"
    eventually(lambda: sum(TEXTS in address for address in page.evaluate(addresses)) == 1)


def test_one_that_is_half_published_is_not_taken_until_it_is_whole(page, host):
    whole = next_version(host.site)
    host.replaced = {path: content for path, content in whole.items() if path != TEXTS}
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    page.reload()
    expect(page.get_by_role("heading", name=OLD)).to_be_visible()
    start_table(page, "concentration", ["here"])

    host.replaced = whole
    eventually(lambda: page.evaluate(LOOK_FOR_UPDATE) == "installed")
    go_home(page)
    expect(page.get_by_role("heading", name=NEW)).to_be_visible()
