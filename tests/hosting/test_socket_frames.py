"""What `hosting.sockets` does in uvicorn's place."""

import asyncio
import random

import pytest
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory as Deflate

from ricordo.hosting import sockets
from tests.client import Feed
from tests.server.deals import small_table
from tests.servers import eventually

WAYS = {
    "as a browser": {},
    "uncompressed": {"compression": None},
    "each alone": {"extensions": [Deflate(server_no_context_takeover=True)]},
    "small window": {"extensions": [Deflate(server_max_window_bits=9)]},
}


def subscriber_at(server, table):
    [subscriber] = server.registry.tables[table.id].subscribers
    return subscriber, subscriber.dismissed.get_loop()


@pytest.mark.parametrize("way", WAYS)
def test_messages_of_any_length_arrive_whole_and_in_order(sqlite_server, way):
    table, chance = small_table(sqlite_server), random.Random(0)
    sizes = [*range(140), 29_000, 100_000, 1, 29_000, 1]
    texts = [chance.randbytes(size).hex() for size in sizes]
    with table.connect(max_queue=None, **WAYS[way]) as connection:
        connection.send("{}")
        feed = Feed(connection)
        subscriber, loop = subscriber_at(sqlite_server, table)
        assert bool(subscriber.deliver) == (way in ("as a browser", "small window"))
        loop.call_soon_threadsafe(lambda: [subscriber.send("x", {"text": t}) for t in texts])
        assert [feed.next()["text"] for _ in texts] == texts


@pytest.fixture
def opened(monkeypatch):
    """The server's ends of the sockets that are opened from now on."""
    found, connect = [], sockets.Socket.handle_connect

    def note(socket, event):
        found.append(socket)
        connect(socket, event)

    monkeypatch.setattr(sockets.Socket, "handle_connect", note)
    return found


@pytest.mark.parametrize(("silent_for", "is_pinged"), [(0, False), (11, True)])
def test_only_a_silent_client_is_pinged(sqlite_server, opened, monkeypatch, silent_for, is_pinged):
    pings = []
    monkeypatch.setattr(
        sockets.WebSocketsSansIOProtocol, "send_keepalive_ping", lambda _: pings.append(1)
    )
    with small_table(sqlite_server).feed() as feed:
        [socket] = opened

        def ping_is_due():
            socket._heard_at -= silent_for
            socket.send_keepalive_ping()
            pings.append(socket.ping_timer.when() - socket._heard_at)

        socket.loop.call_soon_threadsafe(ping_is_due)
        feed.drain()
    *sent, next_look = pings
    assert bool(sent) == is_pinged
    assert is_pinged or 10 <= next_look <= 10.2


def test_a_client_that_talks_faster_than_it_is_answered_is_not_read_on(sqlite_server, opened):
    table = small_table(sqlite_server)
    with table.feed() as feed:
        [socket] = opened
        lock = sqlite_server.registry.tables[table.id].lock
        asyncio.run_coroutine_threadsafe(lock.acquire(), socket.loop).result()
        for _ in range(5):
            feed.send("flip A1", 0)
        eventually(lambda: not socket.transport.is_reading())
        socket.loop.call_soon_threadsafe(lock.release)
        assert [message["version"] for message in feed.drain()] == [1] * 5
