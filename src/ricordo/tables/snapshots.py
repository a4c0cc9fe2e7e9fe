"""What a client is told. Every answer is built field by field from the engine's views."""

from typing import Any, NamedTuple, Self

from ricordo.engine.events import Event
from ricordo.engine.game import Game
from ricordo.engine.record import without_deal
from ricordo.store.rows import Hold, MoveRow, Seating, StoredTable, TableRow
from ricordo.tables.rights import has_say, seat_actions


class Frame(NamedTuple):
    """A game after a saved move. Readers see only frames, never a game with an unsaved move."""

    version: int
    made_at: float
    events: list[Event]
    view: dict[str, Any]
    private: list[dict[str, Any]]  # each seat's secrets and legal moves
    winners: list[int]
    turn_count: int

    @classmethod
    def of(cls, game: Game, events: list[Event], made_at: float) -> Self:
        public, private = game.view(None), []
        has_secrets = bool(public.secrets())  # if not, one view serves all seats
        for seat in range(game.players):
            secrets = game.view(seat).secrets() if has_secrets else {}
            private.append(secrets | {"legal_moves": game.legal_moves(seat)})
        return cls(
            version=len(game.moves),
            made_at=made_at,
            events=events,
            view=public.to_dict(),
            private=private,
            winners=game.winners,
            turn_count=game.turn_count,
        )


def update(table: StoredTable, frame: Frame, hold: Hold, events: list[Event]) -> dict[str, Any]:
    to_move = frame.view["to_move"]
    waiting = table.row.status == "waiting"
    private = _private(table, frame, hold)
    return {
        "version": frame.version,
        "events": [_seen(event, hold) for event in events],
        "status": table.row.status if waiting or to_move is None else "playing",
        "to_move": to_move,
        "legal_moves": private[str(to_move)]["legal_moves"] if hold.has(to_move) else [],
        "scores": frame.view["scores"],
        "is_over": to_move is None,
        "view": frame.view,
        "private": private,
    }


class SlimUpdate:
    """An update without what it says twice, and without what its view said before."""

    def __init__(self, table: StoredTable, before: Frame, move: MoveRow, frame: Frame) -> None:
        self._table, self._frame = table, frame
        public, old = [event.seen_by(None) for event in frame.events], before.view
        self._has_secret = public != frame.events
        self._shared = {
            "version": frame.version,
            "seat": move.seat,
            "move": move.move,
            "events": [event.to_dict() for event in public],
            "view": {name: value for name, value in frame.view.items() if value != old[name]},
        }

    def seen_by(self, hold: Hold) -> dict[str, Any]:
        message = self._shared | {"private": _private(self._table, self._frame, hold)}
        if self._has_secret:
            message["events"] = [_seen(event, hold) for event in self._frame.events]
        return message


def snapshot(
    table: StoredTable, frame: Frame, digest: str | None, events: list[Event], now: float
) -> dict[str, Any]:
    row, hold = table.row, table.seating.hold(digest)
    return update(table, frame, hold, events) | {
        "id": row.id,
        "game": row.game,
        "options": shown_options(row),
        "mode": row.mode,
        "revision": row.revision,
        "winners": frame.winners,
        "turn_count": frame.turn_count,
        "seats": shown_seats(table.seating),
        "host": has_say(table.seating, hold, now),
        "seat_actions": seat_actions(table, digest, now),
        "may_end": hold.host,
        "invite": row.invite if hold else None,
        "next": row.next,
        "class_id": row.class_id,
    }


def shown_options(row: TableRow) -> dict[str, Any]:
    shown = without_deal(row.options)
    return shown | {"deck": row.deck_id} if row.deck_id else shown


def shown_seats(seating: Seating) -> list[dict[str, Any]]:
    connected = seating.connected
    return [
        {
            "name": seat.name,
            "kind": seat.kind,
            "level": seat.level,
            "colour": seat.colour,
            "animal": None if seat.kind == "bot" else seat.animal,
            "connected": connected.has(seat.number),
            "stand_in": seat.kind == "person" and seat.level is not None,
        }
        for seat in seating.seats
    ]


def _private(table: StoredTable, frame: Frame, hold: Hold) -> dict[str, dict[str, Any]]:
    private = {}
    for number in hold.numbers:
        may_move = table.row.status != "waiting" and table.seating.seats[number].level is None
        own = frame.private[number]
        private[str(number)] = own if may_move else own | {"legal_moves": []}
    return private


def _seen(event: Event, hold: Hold) -> dict[str, Any]:
    """An event keeps its secret from all but the seat that it is about."""
    about = getattr(event, "seat", None)
    return event.seen_by(about if hold.has(about) else None).to_dict()
