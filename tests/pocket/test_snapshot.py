"""A start from the kept memory is as good as the first, and one that fails is only slower."""

import pytest

from tests.client import new_table
from tests.pocket.asking import client_of
from tests.pocket.storage import as_stored, start_on
from tests.released.test_released import RELEASES
from tests.servers import eventually

IN_CACHE = """async (work) => {
  const cache = await caches.open(`ricordo ${new URL(".", location.href).pathname}`);
  const kept = await cache.match("snapshot");
  if (!kept || !work) return kept && [...kept.headers.keys()];
  const headers = { "Made-For": kept.headers.get("Made-For"), [work]: "yes" };
  const memory = await kept.arrayBuffer();
  await cache.put("snapshot", new Response(work === "cut" ? memory.slice(9) : memory, { headers }));
}"""


def mark_snapshot(page, work):
    eventually(lambda: page.evaluate(IN_CACHE))
    page.evaluate(IN_CACHE, work)


def a_deal(page):
    table = new_table(client_of(page))
    table.end()
    return table.id, tuple(table.record()["options"]["layout"])


def test_starts_from_one_snapshot_deal_different_games(page):
    mark_snapshot(page, "seen")
    deals = []
    for _ in range(2):
        page.reload()
        deals += a_deal(page)
    assert len(set(deals)) == 4
    assert "seen" in page.evaluate(IN_CACHE)  # a start that could not use it makes a new one


@pytest.mark.parametrize("is_new", [True, False], ids=["new", "old"])
def test_a_start_from_a_snapshot_migrates_the_database(page, host, is_new):
    """As after a first start, or the first of a version, whose tab was closed half-way."""
    mark_snapshot(page, "seen")
    old = as_stored((RELEASES[0] / "ricordo.sqlite3").read_bytes())
    start_on(page, host, {"database": [], "local": {}} if is_new else old)
    assert a_deal(page)
    assert "seen" in page.evaluate(IN_CACHE)


def test_a_damaged_snapshot_is_made_again(browser, host):
    with browser.new_context() as context:  # it logs an error, which `page` would not allow
        page = context.new_page()
        page.goto(host.url)
        mark_snapshot(page, "cut")
        page.reload()
        assert a_deal(page)
        eventually(lambda: "cut" not in (page.evaluate(IN_CACHE) or ["cut"]))
