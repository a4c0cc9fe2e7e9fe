import random
import threading
from contextlib import ExitStack
from dataclasses import replace

import pytest

from ricordo import Concerto
from ricordo.refusals import TooMuchError
from ricordo.server.shapes.messages import Refused, SlimUpdate
from tests.client import new_table, ok
from tests.server.deals import PERFECT_GAME, dealt_table, play, small_table, two_devices
from tests.servers import PATIENCE


def test_a_move_is_answered_once_with_the_update_that_everyone_gets(server):
    host, guest = two_devices(server)
    with guest.feed() as guests, host.feed() as hosts:
        for version, move in enumerate(PERFECT_GAME):
            answer = hosts.move(move, version)
            heard = guests.next("update")
            assert (answer["type"], answer["version"]) == ("update", version + 1)
            assert (answer["events"], answer["view"]) == (heard["events"], heard["view"])
            assert answer == {"type": "update"} | host.move(move, version)
    assert [move for _, move in host.record()["moves"]] == PERFECT_GAME


def test_a_move_is_refused_as_the_post_refuses_it_and_the_socket_stays_open(server):
    host, guest = two_devices(server)
    stranger = replace(host, token=new_table(host.client).token)
    waiting, over, minded = small_table(server, ("here", "open")), *map(small_table, [server] * 2)
    play(over, *PERFECT_GAME)
    ok(minded.page("PUT", "/seats/1/bot", level="casual"))
    host.move("flip A1", 0)
    for code, table, move, version, more in [
        ("no_seat", host.onlooker, "flip B1", 1, {}),
        ("no_seat", stranger, "flip B1", 1, {}),
        ("no_seat", guest, "flip B1", 1, {"seat": 0}),
        ("still_waiting", waiting, "flip A1", 0, {}),
        ("game_over", over, "flip A1", 6, {}),
        ("stale_version", host, "flip B1", 0, {}),
        ("stale_version", host, "flip B1", 10**30, {}),
        ("not_your_turn", guest, "flip B1", 1, {}),
        ("seat_minded", minded, "flip A1", 0, {"seat": 1}),
        ("already_up", host, "flip A1", 1, {}),
        ("unknown_cell", host, "flip Z9", 1, {}),
        ("bad_request", host, "x" * 101, 1, {}),
        ("bad_request", host, None, 1, {}),
        ("bad_request", host, "flip B1", 1, {"saet": 0}),
    ]:
        with table.feed() as feed:
            refused = feed.move(move, version, **more)
        by_post = table.send(move, version, **more).json()
        assert refused == {"type": "refused", "version": version} | by_post
        assert Refused.model_validate(refused).code == code
    assert host.snapshot()["version"] == 1


def test_a_malformed_move_is_refused_and_a_good_one_can_follow(sqlite_server):
    with small_table(sqlite_server).feed() as feed:
        for version in ("0", False, 0.5, None, float("nan"), [0]):
            refused = feed.move("flip A1", version)
            assert (refused["version"], refused["details"]) == (None, {"field": "version"})
        for half_a_character in ({"move": "\ud800"}, {"move": "flip A1", "\ud800": 1}):
            assert feed.move(version=0, **half_a_character)["code"] == "bad_json"
        assert feed.move('"ping"', 0)["code"] == "unknown_move"
        assert feed.move("flip A1", 0)["version"] == 1


@pytest.mark.parametrize("slim", [False, True])
def test_a_move_sent_again_is_answered_in_full_to_its_sender_alone(server, slim):
    table = small_table(server)
    with table.feed(slim=slim) as feed, table.feed() as other_tab:
        feed.move("flip A1", 0)
        feed.move("flip B1", 1)
        again = feed.move("flip A1", 0)
        first, _ = other_tab.drain()
    assert again == first | ({"seat": 0, "move": "flip A1"} if slim else {})
    assert table.snapshot()["version"] == 2


def test_moves_sent_without_waiting_are_answered_in_order(server):
    with small_table(server).feed() as feed:
        for move, version in [("flip A1", 0), ("flip B1", 0), ("flip A2", 1)]:
            feed.send(move, version)
        answers = [(answer["type"], answer["version"]) for answer in feed.drain()]
    assert answers == [("update", 1), ("refused", 0), ("update", 2)]


def test_a_socket_whose_seat_has_moved_away_moves_no_more(server):
    host, _ = two_devices(server)
    with host.feed() as feed:
        code = ok(host.page("POST", "/seats/0/link"))["code"]
        ok(server.client().post("/api/page/seats/claim", json={"code": code}))
        assert feed.move("flip A1", 0)["code"] == "no_seat"


@pytest.mark.parametrize("end", ["closes", "is dismissed"])
def test_a_move_is_told_to_the_others_though_its_socket_ends_meanwhile(
    sqlite_server, monkeypatch, end
):
    host, guest = two_devices(sqlite_server)
    committing, go_on = threading.Event(), threading.Event()

    def commit_later(connection) -> None:
        committing.set()
        assert go_on.wait(PATIENCE)
        connection.commit()

    monkeypatch.setattr(sqlite_server.registry._writer, "_commit", commit_later)
    with guest.feed() as guests, host.feed() as hosts:
        hosts.send("flip A1", 0)
        assert committing.wait(PATIENCE)
        if end == "closes":
            hosts.socket.close()
        else:
            mover = sqlite_server.registry.tables[host.id].subscribers[-1]
            why = TooMuchError("too_slow", "it fell behind")
            mover.dismissed.get_loop().call_soon_threadsafe(mover.dismiss, why)
        guests.drain()
        go_on.set()
        assert guests.next("update")["version"] == 1


def test_a_fault_in_the_server_is_a_refusal_too(sqlite_server, monkeypatch, caplog):
    with small_table(sqlite_server).feed() as feed:
        with monkeypatch.context() as patch:
            patch.setattr(sqlite_server.registry, "play", None)
            assert feed.move("flip A1", 0)["code"] == "server_error"
        assert feed.move("flip A1", 0)["version"] == 1
    assert "A move failed" in caplog.text


@pytest.mark.parametrize(
    ("game", "options"),
    [("concerto", {"level": 2}), ("concentration", {"pairs": 4, "preview": True})],
)
def test_slim_updates_add_up_to_the_whole_ones(sqlite_server, game, options):
    host = new_table(sqlite_server.client(), game, ["here", "here", "open"], **options)
    guest, chance = host.join(), random.Random(0)
    with host.feed() as whole, host.feed(slim=True) as slim:
        view = slim.first["view"]
        for version in range(150):
            mover = guest if view["to_move"] == 2 else host
            made = {"seat": view["to_move"], "move": chance.choice(mover.snapshot()["legal_moves"])}
            mover.move(made["move"], version)
            full, update = whole.next("update") | made, slim.next("update")
            assert set(update) == set(SlimUpdate.model_fields)
            assert all(view[name] != value for name, value in update["view"].items())
            view |= update["view"]
            assert update | {"view": view} == {name: full[name] for name in update}
            if full["is_over"]:
                break


def test_a_slim_update_tells_the_spys_card_to_the_spy_alone(sqlite_server):
    game = Concerto(seed=1)
    cells = dict(zip(game.options["layout"], game.grid.cells, strict=True))
    host = dealt_table(sqlite_server, game, ("here", "open"))
    guest = host.join()
    for player in (host, guest):
        player.move(player.snapshot()["legal_moves"][0])
    version = host.move(f"flip {cells['spy']}")["version"]
    with ExitStack() as stack:
        feeds = [stack.enter_context(each.feed(slim=True)) for each in (host, guest, host.onlooker)]
        feeds[0].send(f"spy {cells['timpani']}", version)
        told = [str(feed.next("update")) for feed in feeds]
    assert ["timpani" in text for text in told] == [True, False, False]
