"""Several devices at one table, and a network between them that can fail."""

import json
import sqlite3
import time
from contextlib import closing, contextmanager, suppress
from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import Error, expect

from ricordo import Concentration, Concerto
from ricordo.texts.catalogue import Texts
from tests.browser.editions import Pocket
from tests.browser.playing import cell
from tests.client import Table, seat
from tests.server.deals import LAYOUT
from tests.servers import PATIENCE, ThreadServer

ANNA = {"kind": "here", "name": "Anna"}
A_MINUTE = 61
# The most milliseconds to run a page's clock at once. A ping's answer takes real time, so 15 s
# after the socket's last message the page may take the line for dead.
A_LONG_WHILE = 12_000
PHONE = {"width": 390, "height": 844}


def server_with_a_clock(sqlite_server):
    """For a fixture: a server whose time can be put forward."""
    return sqlite_server


@contextmanager
def database_of(server):
    if isinstance(server, ThreadServer):
        file = server.database.removeprefix("sqlite:///")
    else:
        file = server.data / "ricordo.sqlite3"
    with closing(sqlite3.connect(file, PATIENCE)) as database, database:
        yield database


def run_sql(server, statement, *values):
    """The rows that it gives."""
    if isinstance(server, Pocket):
        return server.execute(statement, values)
    with database_of(server) as database:
        return database.execute(statement, values).fetchall()


def deal_table(server, seats=(ANNA, "open"), *, host=None, game=None) -> Table:
    """A table with a known deal, by default `LAYOUT`. If a page is the `host`, it goes there."""
    assert not (isinstance(server, Pocket) and "open" in seats), "an open seat needs `live_server`"
    game = game or Concentration(len(seats), layout=LAYOUT, columns=2)
    options = {
        name: value for name, value in game.options.items() if name not in ("layout", "pile")
    }
    body = {"game": game.name, "options": options, "seats": list(map(seat, seats))}
    client = server.client()
    if host:
        client.cookies.update({each["name"]: each["value"] for each in host.context.cookies()})
    table = Table(client, **client.post("/api/tables", json=body).raise_for_status().json())
    run_sql(
        server, "UPDATE tables SET options = ? WHERE id = ?", json.dumps(game.options), table.id
    )
    if host:
        visit(host, f"/table/{table.id}")
        host.locator(".invite, .board").wait_for()
    return table


def concerto():
    """A deal of il Concerto, and a cell for each of its cards."""
    game = Concerto(seed=1)
    cells = [f"{row}{column}" for row in "ABCD" for column in range(1, 7)]
    return game, dict(zip(game.options["layout"], cells, strict=True))


def visit(page, path):
    page.evaluate("(path) => { location.hash = path }", path)


def text(page, key, **values):
    """A text in the page's language."""
    return Texts(page.evaluate("document.documentElement.lang"))(key, **values)


def button(page, key, within=None):
    return (within or page).get_by_role("button", name=text(page, key), exact=True)


def join(page, table=None, name="Mormor"):
    """Take a seat by the table's link, or on the form that is open."""
    if table:
        visit(page, f"/join/{table.invite}")
    page.get_by_label(text(page, "lobby.your_name")).fill(name)
    button(page, "lobby.join").click()
    page.locator(".invite, .board").wait_for()
    return page


def flip(page, *names):
    for name in names:
        page.locator(f'.table[data-busy=false] [data-cell="{name}"][aria-disabled=false]').click()
        page.locator(".table[data-busy=false]").wait_for()


def open_seats(page):
    button(page, "table.menu").click()
    button(page, "lobby.seats").click()


def seat_of(page, name):
    return page.locator(".seat", has=page.get_by_text(name, exact=True))


def link_on(page):
    return page.get_by_role("textbox", name=text(page, "ui.link"), exact=True).input_value()


def scan(page):
    """What a camera reads from the QR code on the screen."""
    code = page.locator(".qr[src]")
    code.evaluate("(image) => image.decode()")
    return zxingcpp.read_barcode(Image.open(BytesIO(code.screenshot()))).text


def expect_prompt(page, words):
    expect(page.locator(".prompt")).to_contain_text(words)


def expect_up(page, name, card):
    expect(cell(page, name)).to_have_accessible_name(f"{name}, {card}")


def until(page, condition):
    """Like `eventually`, but the page's routes and listeners keep running meanwhile."""
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        page.wait_for_timeout(20)


def set_hidden(page, hidden):
    page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
        }""",
        hidden,
    )


def lose_answer(page, address):
    """The next such request reaches the server, but its answer never comes back."""
    page.route(address, lambda route: (route.fetch(), route.abort()), times=1)


def stop_clock(page):
    """From now on the page's time passes only by `page.clock`, which must be installed."""

    def pause():
        with suppress(Error):  # on a busy machine the moment can pass before the page hears of it
            page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
            return True

    until(page, pause)


def run_clock_until(page, locator, step=250):
    """Let the page's time pass until this shows, however long the machine takes over it."""
    until(page, lambda: locator.is_visible() or page.clock.run_for(step))


class Line:
    """The sockets between a page's browser and its server. Making one reloads the page."""

    def __init__(self, page):
        self.page = page
        self.received = []
        self.sent = []
        # If set, each of the page's moves stops here: it gets a function that passes the move on.
        self.on_move = None
        self._open = []
        self._live = []
        self._is_down = False
        page.context.route_web_socket("**/live", self._connect)
        page.reload()
        page.locator("main").wait_for()

    def _connect(self, socket):
        if self._is_down:
            socket.close()
            return
        server = socket.connect_to_server()
        self._open.append(socket)
        self._live.append(socket)

        def to_page(message):
            if socket in self._live:
                self.received.append(json.loads(message))
                socket.send(message)

        def to_server(message):
            self.sent.append(said := json.loads(message))
            if self.on_move and said.get("type") == "move":
                self.on_move(lambda: server.send(message))
            else:
                server.send(message)

        server.on_message(to_page)
        socket.on_message(to_server)

    @property
    def moves(self):
        return [message["move"] for message in self.sent if message.get("type") == "move"]

    def hold_moves_back(self):
        """The list that this returns gains, for each move, a function that lets it through."""
        held = []
        self.on_move = held.append
        return held

    def count(self, kind):
        return sum(message["type"] == kind for message in self.received)

    def await_snapshots(self, count):
        until(self.page, lambda: self.count("snapshot") >= count)

    def go_deaf(self):
        """The open sockets stay open, but nothing more comes through them. New ones work."""
        self._live.clear()

    def cut(self):
        self._is_down = True
        self._live.clear()
        while self._open:
            self._open.pop().close()

    def mend(self):
        self._is_down = False
