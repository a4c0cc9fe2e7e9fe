"""A table in memory: a copy of what is stored, and those who follow it.

The database decides everything. The copy only saves a replay for each move, and may lag behind.
"""

import asyncio
import json
from collections import deque
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Connection

from ricordo import fast_json
from ricordo.engine.deck_data import Deck, deck_from_data
from ricordo.engine.events import Event
from ricordo.engine.game import RULES, Game
from ricordo.engine.record import new_game
from ricordo.refusals import ConflictError, RefusedError
from ricordo.runtime import Clock
from ricordo.store import tables
from ricordo.store.rows import NOTHING, Hold, MoveRow, Seating, StoredTable, TableRow, is_recent
from ricordo.tables import snapshots
from ricordo.tables.errors import no_table
from ricordo.tables.snapshots import Frame
from ricordo.tables.subscriber import Subscriber

CATCH_UP_SECONDS = 15  # how long a program can still have the events of a move
_MOVES_AT_ONCE = 50  # of a replay, before the other tables get their turn


class News(NamedTuple):
    """What the database holds beyond a version and a revision."""

    row: TableRow
    seating: Seating | None  # None if it is as it was
    moves: list[MoveRow]


def read_news(connection: Connection, table_id: str, version: int, revision: int | None) -> News:
    row = tables.read_row(connection, table_id)
    if row is None:
        raise no_table()
    if row.rules > RULES:
        raise ConflictError("table_too_new", "this table needs a newer Ricordo")
    seating = None if row.revision == revision else tables.read_seating(connection, table_id)
    return News(row, seating, tables.read_moves(connection, row, version))


@lru_cache(maxsize=64)
def _deck(data: bytes) -> Deck:
    return deck_from_data(json.loads(data))


def read_deck(connection: Connection, name: str | None) -> Deck | None:
    """Tables with equal decks share one object."""
    data = tables.read_deck(connection, name)
    return None if data is None else _deck(fast_json.dumps(data))


class LiveTable:
    """Whoever changes it holds `lock`."""

    stored: StoredTable
    now: Frame
    deck: Deck | None

    def __init__(self, table_id: str, clock: Clock) -> None:
        self.id = table_id
        self._clock = clock
        self.lock = asyncio.Lock()
        self.is_loaded = False
        self.moves: list[MoveRow] = []
        self.subscribers: list[Subscriber] = []
        self.sockets_hold = NOTHING  # all that the subscribers hold between them
        self.visitors = 0  # those who hold the lock or wait for it
        self.used_at = clock.steady()
        self.seen_at = 0.0  # the last request to this server by one of the table's people
        self.moved_here = False  # the latest move or change was made on this server
        self.reported: dict[int, int] = {}  # by seat, the moves that its page has shown
        self.may_react_at: dict[int, float] = {}  # by seat, on the steady clock
        self._game: Game | None = None
        self._recent: deque[Frame] = deque()

    def hold(self, digest: str | None) -> Hold:
        return self.stored.seating.hold(digest)

    def subscribe(self, subscriber: Subscriber) -> None:
        self.subscribers.append(subscriber)
        self._count_holds()

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self.subscribers.remove(subscriber)
        self._count_holds()

    def _count_holds(self) -> None:
        self.sockets_hold = Hold.union(self.hold(each.digest) for each in self.subscribers)

    @property
    def has_only_bots(self) -> bool:
        return all(seat.kind == "bot" for seat in self.stored.seating.seats)

    def is_behind(self, version: int, revision: int) -> bool:
        return version > self.stored.row.version or revision > self.stored.row.revision

    def snapshot(self, digest: str | None, events: list[Event] | None = None) -> dict[str, Any]:
        return snapshots.snapshot(self.stored, self.now, digest, events or [], self._clock.now())

    def frames_since(self, version: int) -> list[Frame] | None:
        """The frame of each move from this version on, or None if they are no longer to be had."""
        self.forget_old_frames()
        wanted = self.now.version - version
        if not 0 <= wanted <= len(self._recent):
            return None
        return list(self._recent)[len(self._recent) - wanted :]

    def forget_old_frames(self) -> None:
        while self._recent and self._is_old(self._recent[0].made_at):
            self._recent.popleft()

    def _is_old(self, made_at: float) -> bool:
        return not is_recent(made_at, self._clock.now(), CATCH_UP_SECONDS)

    def deal(self) -> Game:
        row = self.stored.row
        return new_game(row.game, row.options, self.deck, row.rules)

    async def game(self) -> Game:
        """The game after the saved moves."""
        if self._game is None or len(self._game.moves) != len(self.moves):  # a move wasn't saved
            game = self.deal()
            for number, move in enumerate(self.moves, 1):
                game.play(move.move, move.seat)
                await _give_way(number)
            self._game = game
        return self._game

    async def load(self, news: News, deck: Deck | None) -> None:
        assert news.seating is not None
        self.stored, self.deck = StoredTable(news.row, news.seating), deck
        old = max((n for n, m in enumerate(news.moves, 1) if self._is_old(m.made_at)), default=0)
        self.moves, self._game = news.moves[:old], None
        self._recent.clear()
        self.reported.clear()
        self.now = Frame.of(await self.game(), [], 0)
        await self.catch_up(news._replace(moves=news.moves[old:]))
        self.is_loaded = True

    async def catch_up(self, news: News) -> None:
        """Take in what was stored, and pass it on to the subscribers."""
        game = await self.game() if news.moves or news.row.status == "ended" else None
        changed = news.row.revision != self.stored.row.revision
        self.stored = StoredTable(news.row, news.seating or self.stored.seating)
        self._count_holds()
        if game is not None:
            for number, move in enumerate(news.moves, 1):
                self.add_move(move, Frame.of(game, game.play(move.move, move.seat), move.made_at))
                await _give_way(number)
            if news.row.status == "ended":
                game.end()
                self.now = Frame.of(game, [], 0)
        if changed:
            self.announce_table()

    def add_move(self, move: MoveRow, frame: Frame) -> None:
        """A move is saved, so everyone may hear of it."""
        self.moves.append(move)
        slim = snapshots.SlimUpdate(self.stored, self.now, move, frame)
        self.now = frame
        self._recent.append(frame)
        for subscriber in self.subscribers:
            hold = self.hold(subscriber.digest)
            if subscriber.slim:
                subscriber.send("update", slim.seen_by(hold))
            else:
                subscriber.send("update", snapshots.update(self.stored, frame, hold, frame.events))

    def abandon(self, why: RefusedError) -> None:
        """This copy is no good. The next visit loads the table anew, if it is still there."""
        self.is_loaded = False
        self.stored.row.bot_due = None
        for subscriber in self.subscribers:
            subscriber.dismiss(why)

    def announce_table(self) -> None:
        for subscriber in self.subscribers:
            subscriber.send("table", self.snapshot(subscriber.digest))


async def _give_way(moves_played: int) -> None:
    if moves_played % _MOVES_AT_ONCE == 0:
        await asyncio.sleep(0)
