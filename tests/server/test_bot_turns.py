import threading

import pytest
from sqlalchemy import select

from ricordo.store.schema import tables
from ricordo.tables import bot_turns
from tests.client import new_table
from tests.server.deals import small_table
from tests.servers import PATIENCE, eventually


def stored(server, column, table):
    return server.query(lambda db: db.scalar(select(column).where(tables.c.id == table.id)))


def test_when_a_bot_is_due_is_stored_with_the_move_before(start_server):
    server = start_server(bot_pause=100)
    table = small_table(server, ("here", "casual"))
    table.move("flip A1")
    assert stored(server, tables.c.bot_due, table) is None
    table.move("flip B1")
    due = stored(server, tables.c.bot_due - tables.c.updated_at, table)
    assert due == pytest.approx(200, abs=5)  # twice the pause, since a turn has ended
    assert table.snapshot()["version"] == 2


def test_a_thinking_bot_holds_up_no_table(server, monkeypatch):
    thinking, done = threading.Event(), threading.Event()
    choose = bot_turns.Mind.choose

    def choose_slowly(mind, moves_so_far):
        thinking.set()
        assert done.wait(PATIENCE)
        return choose(mind, moves_so_far)

    monkeypatch.setattr(bot_turns.Mind, "choose", choose_slowly)
    slow = new_table(server.client(), seats=["casual", "here"])
    assert thinking.wait(PATIENCE)
    assert small_table(server).move("flip A1")["version"] == 1
    assert slow.end()["version"] == 0
    done.set()
    eventually(lambda: not server.registry.is_in_use(server.registry.tables[slow.id]))
    assert slow.record()["moves"] == []


def test_a_bot_is_told_only_what_its_seat_may_know(server, monkeypatch):
    told, make_bot = [], bot_turns.make_bot

    class Overheard:
        def __init__(self, level, seed, span):
            self._bot, self._seat = make_bot(level, seed, span=span), int(seed[-1])
            self.choose = self._bot.choose

        def observe(self, event):
            told.append((self._seat, event))
            self._bot.observe(event)

    monkeypatch.setattr(bot_turns, "make_bot", Overheard)
    new_table(server.client(), "concerto", ["perfect", "perfect"], goal=3).play_out()
    offers = {(seat == e.seat, e.ensembles is not None) for seat, e in told if e.type == "offered"}
    assert offers == {(True, True), (False, False)}
