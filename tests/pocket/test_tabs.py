"""Several tabs share one database, and none can damage it."""

from playwright.sync_api import expect

from tests.browser.playing import cell, start_table
from tests.client import Table, new_table, ok
from tests.pocket.asking import client_of
from tests.servers import eventually


def second_tab(page):
    other = page.context.new_page()
    other.goto(page.url)
    return other


def test_a_second_tab_plays_at_the_same_table_and_goes_on_when_the_first_closes(page):
    table = start_table(page, "concentration", ["here"])
    other = second_tab(page)
    cell(other, "A1").click()
    expect(cell(page, "A1")).to_contain_class("up")
    page.close()
    cell(other, "A2").click()
    eventually(lambda: Table(client_of(other), **table).snapshot()["version"] == 2)


def test_a_tab_that_was_taken_over_unawares_overwrites_nothing(page):
    """As one that the browser froze: it hears nothing of the other, and has a stale file."""
    first = new_table(client_of(page)).id
    other = page.context.new_page()
    other.add_init_script("""window.BroadcastChannel = class extends BroadcastChannel {
      constructor(name) { super(`apart ${name}`) }
    }""")
    other.goto(page.url)
    second, third = new_table(client_of(other)).id, new_table(client_of(page)).id
    for tab in other, page:
        listed = ok(client_of(tab).get("/api/page/tables"))
        assert {table["id"] for table in listed} == {first, second, third}
