"""What is stored about a table, as plain objects. The fields are explained in `schema`."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, reduce
from operator import or_
from typing import Any, Literal, NamedTuple, Self

from ricordo.engine.game import GameName

Status = Literal["waiting", "playing", "finished", "ended"]
SeatKind = Literal["person", "bot", "open"]
Mode = Literal["due", "ear", "ladder", "lesson", "little", "together"]
# The faces that people choose from. Each has a picture, and the page has this list too.
Animal = Literal[
    "bear", "rabbit", "frog", "lion", "panda", "dog",
    "pig", "penguin", "owl", "mouse", "koala", "hedgehog",
]  # fmt: skip

Consent = Literal["no", "own_yes", "hosts_yes"]

OVER = ("finished", "ended")
AWAY_SECONDS = 60  # with no socket and no request, after which someone is away
CLOCK_SKEW = 5  # seconds that another server's clock may be ahead; with more, one was set back


@cache
def _set_bits(bits: int) -> tuple[int, ...]:
    return tuple(bit for bit in range(bits.bit_length()) if bits >> bit & 1)


class Hold(NamedTuple):
    """Some seats of a table, and perhaps its hosting."""

    seats: int = 0
    host: bool = False

    @classmethod
    def union(cls, holds: Iterable["Hold"]) -> Self:
        holds = list(holds)
        return cls(reduce(or_, (hold.seats for hold in holds), 0), any(hold.host for hold in holds))

    @classmethod
    def of(cls, seats: Iterable[int], host: bool = False) -> Self:
        return cls(sum(1 << seat for seat in seats), host)

    @property
    def numbers(self) -> tuple[int, ...]:
        return _set_bits(self.seats)

    def has(self, seat: int | None) -> bool:
        return seat is not None and seat >= 0 and bool(self.seats >> seat & 1)

    def without(self, other: "Hold") -> "Hold":
        return Hold(self.seats & ~other.seats, self.host and not other.host)

    def __bool__(self) -> bool:
        return bool(self.seats or self.host)


NOTHING = Hold()


@dataclass
class TableRow:
    id: str
    game: GameName
    rules: int
    options: dict[str, Any]
    deck: str | None
    deck_id: str | None
    mode: Mode | None
    secret: str
    invite: str | None
    next: str | None
    status: Status
    version: int
    revision: int
    to_move: int | None
    scores: list[int]
    winners: list[int]
    bot_due: float | None
    seen_at: float
    created_at: float
    updated_at: float
    last_deck_name: str | None = None
    deal: str | None = None
    class_id: str | None = None


class Loss(NamedTuple):
    """Someone whose seat was moved to another device without their word."""

    digest: str  # of the token that had it
    host: bool  # the hosting went along
    profile: str | None


@dataclass
class SeatRow:
    number: int
    kind: SeatKind
    name: str | None
    colour: int
    level: str | None = None
    span: float | None = None
    profile: str | None = None
    link: str | None = None
    link_until: float | None = None
    link_by_other: bool = False
    kept_open: bool = False
    losses: list[list[Any]] = field(default_factory=list)
    asked_by: str | None = None
    asked_until: float | None = None
    answer: Consent | None = None
    had_socket: bool = False
    dropped_at: int | None = None
    missed: list[list[int]] = field(default_factory=list)
    shown: int | None = None
    resent: list[int] = field(default_factory=list)
    next_name: str | None = None
    animal: Animal | None = None
    seen_before: bool = False

    def is_asked_for(self, now: float) -> bool:
        return now < (self.asked_until or 0)

    def forget_ask(self) -> None:
        self.asked_by = self.asked_until = self.answer = None


class MoveRow(NamedTuple):
    seat: int
    move: str
    by_bot: bool
    made_at: float


def is_recent(time: float, now: float, seconds: float) -> bool:
    """A time that is still to come is from before the clock was set back, and of no known age."""
    return -CLOCK_SKEW <= now - time <= seconds


@dataclass
class Seating:
    """Who is at a table. Whatever takes a seat from someone raises the table's revision."""

    seats: list[SeatRow]
    holds: dict[str, Hold]  # by the token's digest
    presence: dict[str, Hold]  # by server
    browsers: dict[str, str] = field(default_factory=dict)  # by the token's digest
    present_until: dict[str, float] = field(default_factory=dict)  # likewise

    @property
    def connected(self) -> Hold:
        return Hold.union(self.presence.values())

    def hold(self, digest: str | None) -> Hold:
        return self.holds.get(digest or "", NOTHING)

    def away(self, now: float) -> Hold:
        """The people, and the host, who have had no socket and made no request for a minute."""
        lately = (self.holds[each] for each, until in self.present_until.items() if until > now)
        people = Hold.of((seat.number for seat in self.seats if seat.kind == "person"), host=True)
        return people.without(Hold.union([*self.presence.values(), *lately]))

    def is_away(self, seat: int, now: float) -> bool:
        return self.away(now).has(seat)

    def is_here(self, seat: SeatRow, now: float, seconds: float = AWAY_SECONDS) -> bool:
        """They have a socket, or have had one or made a request within so many seconds."""
        return not self.is_away(seat.number, now + AWAY_SECONDS - seconds)

    def loss_of(self, seat: SeatRow, digest: str | None) -> Loss | None:
        """How this token's browser lost the seat, if it did and has not got it since."""
        browser = self.browsers.get(digest or "")
        if browser is None or self.hold(digest).has(seat.number):
            return None
        losses = (Loss(*each) for each in seat.losses)
        return next((loss for loss in losses if self.browsers.get(loss.digest) == browser), None)

    def lost_by(self, browser: str) -> list[int]:
        """The seats that this browser may take back."""
        own = [digest for digest, its in self.browsers.items() if its == browser]
        return [s.number for s in self.seats if own and all(self.loss_of(s, each) for each in own)]


@dataclass
class StoredTable:
    row: TableRow
    seating: Seating

    def restart_turn(self, hold: Hold, now: float) -> None:
        """Someone who has only just got to their turn has not been idle."""
        if self.row.status == "playing" and hold.has(self.row.to_move):
            self.row.updated_at = now


@dataclass
class WholeTable:
    """A game from a backup, replayed and ready to be stored."""

    row: TableRow
    seats: list[SeatRow]
    moves: list[MoveRow]
    deck: dict[str, Any] | None
    hold: Hold
    is_listed: bool
