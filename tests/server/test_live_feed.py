import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from ricordo.server.routes import live
from tests.client import Feed, Table, new_table
from tests.server.deals import PERFECT_GAME, play, small_table, two_devices
from tests.servers import eventually


def connected(table: Table) -> list[bool]:
    return [seat["connected"] for seat in table.snapshot()["seats"]]


def close_code(feed: Feed) -> int:
    with pytest.raises(ConnectionClosed) as closed:
        feed.next()
    return closed.value.rcvd.code


def test_a_socket_gets_a_snapshot_then_each_move_then_the_new_status(server):
    table = small_table(server)
    with table.feed() as feed:
        assert feed.first == {"type": "snapshot"} | table.snapshot()
        answers = [table.move(move) for move in PERFECT_GAME]
        *updates, last = feed.drain()
    assert updates == [{"type": "update"} | answer for answer in answers]
    assert (last["type"], last["status"]) == ("table", "finished")
    assert last["revision"] > feed.first["revision"]


def test_the_waiting_room_hears_who_comes_and_goes(server):
    host = small_table(server, ("here", "open"))
    with host.feed() as feed:
        guest = host.join(name="Mormor")
        joined = feed.next()
        assert (joined["type"], joined["status"]) == ("table", "playing")
        assert joined["seats"][1]["name"] == "Mormor"
        with guest.feed():
            assert feed.next()["seats"][1]["connected"]
        assert not feed.next()["seats"][1]["connected"]
        host.end()
        assert feed.next()["status"] == "ended"


def test_versions_have_no_gaps_whenever_a_socket_connects(client):
    table = new_table(client, seats=["casual", "casual"], pairs=20)

    def watch(_) -> None:
        with table.feed() as feed:
            now = feed.first
            while not now["is_over"]:
                version, now = now["version"], feed.next("update")
                assert now["version"] == version + 1

    with ThreadPoolExecutor(6) as subscribers:
        list(subscribers.map(watch, range(6)))


def test_two_tabs_may_hold_one_seat(server):
    host, _ = two_devices(server)
    with host.feed() as old_tab:
        with host.feed() as new_tab:
            host.move("flip A1")
            assert old_tab.next() == new_tab.next()
        host.move("flip A2")
        assert old_tab.next()["version"] == 2
        assert connected(host) == [True, False]


def test_a_player_who_blinked_gets_what_they_missed_and_has_missed_nothing(server):
    host, guest = two_devices(server)
    with guest.feed():
        host.move("flip A1")
    eventually(lambda: not any(connected(host)))
    missed = host.move("flip A2")["events"] + host.move("flip B1")["events"]
    with guest.feed(since=1) as feed:
        assert (feed.first["version"], feed.first["events"]) == (3, missed)
        host.end()
    assert host.record()["missed"] == [[], []]


def test_after_the_time_to_catch_up_there_is_only_the_snapshot(server):
    host, guest = two_devices(server)
    with guest.feed():
        host.move("flip A1")
    eventually(lambda: not any(connected(host)))
    play(host, "flip A2", "flip B1")
    server.clock.skip(16)
    with guest.feed(since=1) as feed:
        assert (feed.first["events"], feed.first["view"]["up"]) == ([], {"B1": "KS"})
        host.move("flip C2")
    eventually(lambda: not any(connected(host)))
    play(host, "flip B2", "flip C1")
    assert host.record()["missed"] == [[], [1, 2, 4, 5]]


def test_a_phone_that_slept_missed_moves_even_if_its_socket_seemed_alive(server):
    host, guest = two_devices(server)
    with guest.feed():
        play(host, "flip A1", "flip A2", "flip B1")
        server.clock.skip(16)
        with guest.feed(since=1):
            host.end()
    assert host.record()["missed"] == [[], [1, 2]]


def test_a_seat_that_never_opened_a_socket_misses_nothing(server):
    host, _ = two_devices(server)
    play(host, *PERFECT_GAME)
    assert host.record()["missed"] == [[], []]


def test_a_since_from_the_future_gets_the_snapshot(server):
    with small_table(server).feed(since=99) as feed:
        assert (feed.first["type"], feed.first["events"]) == ("snapshot", [])


def test_a_bad_first_message_is_told_why_and_closed(server):
    table = small_table(server)
    for hello, code in [("{", "bad_json"), ("[]", "bad_json"), ('{"since": "x"}', "bad_request")]:
        with table.connect() as connection:
            connection.send(hello)
            feed = Feed(connection)
            assert (feed.first["type"], feed.first["code"], close_code(feed)) == (
                "error",
                code,
                1008,
            )
    with Table(table.client, "0" * 16, None).feed() as feed:
        assert (feed.first["code"], close_code(feed)) == ("no_table", 1008)


def test_a_socket_that_says_nothing_is_closed(server, monkeypatch):
    monkeypatch.setattr(live, "HELLO_SECONDS", 0.01)
    with small_table(server).connect() as connection:
        assert Feed(connection).first["code"] == "no_hello"


def test_a_socket_passes_over_what_it_does_not_know_and_takes_no_large_message(server):
    table = small_table(server)
    with table.feed() as feed:
        for unknown in (json.dumps({"move": "flip A1", "version": 0}), "{", "[" * 4000, b"\xff"):
            feed.socket.send(unknown)
        assert feed.drain() == []
        feed.socket.send("x" * 5000)
        assert close_code(feed) == 1009
    assert table.snapshot()["version"] == 0


def test_a_crowd_of_onlookers_does_not_lock_the_players_out(start_server):
    server = start_server(sockets_a_table=2)
    table = small_table(server)
    with ExitStack() as stack:
        for viewer in (table.onlooker, table):
            feeds = [stack.enter_context(viewer.feed()) for _ in range(3)]
            assert [feed.first["type"] for feed in feeds] == ["snapshot", "snapshot", "error"]
            assert (feeds[2].first["code"], close_code(feeds[2])) == ("too_many_sockets", 1013)
        assert stack.enter_context(small_table(server).feed()).first["type"] == "snapshot"


def test_a_reader_that_stalls_is_dropped_and_the_table_plays_on(sqlite_server, monkeypatch):
    table = new_table(sqlite_server.client(), "concerto")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", sqlite_server.port))
    with table.connect(sock=narrow, max_queue=1, compression=None, close_timeout=0) as stalled:
        stalled.send("{}")
        stalled.recv()
        live_copy = sqlite_server.registry.tables[table.id]
        [subscriber] = live_copy.subscribers
        with table.feed() as good:
            # Real updates would take minutes to fill the system's buffers.
            loop = subscriber.dismissed.get_loop()
            eventually(lambda: _flood(loop, subscriber) or subscriber.dismissed.done())
            assert subscriber.dismissed.result().code == "too_slow"
            table.move(good.first["legal_moves"][0])
            assert good.next()["version"] == 1
            assert subscriber not in live_copy.subscribers


def _flood(loop, subscriber) -> None:
    for _ in range(50):
        loop.call_soon_threadsafe(subscriber.send, "filler", {"text": "x" * 20_000})
