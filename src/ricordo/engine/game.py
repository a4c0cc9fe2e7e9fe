"""What both games share: seats, scores, the list of moves, and the way a move is refused."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from copy import deepcopy
from typing import Any, ClassVar, Literal, Self

from ricordo.engine.deck_data import Deck
from ricordo.engine.errors import IllegalMoveError
from ricordo.engine.events import Event, GameOver
from ricordo.engine.grid import Cell, Grid
from ricordo.engine.options import MOST_PLAYERS, is_whole, whole_number
from ricordo.engine.views import View

RULES = 1  # raised by each change to what is legal or how it scores

GameName = Literal["concerto", "concentration"]


class Game(ABC):
    name: ClassVar[GameName]
    deck: Deck | None
    grid: Grid

    def __init__(self, players: int, rules: int | None) -> None:
        self.rules = RULES if rules is None else whole_number("rules", rules, 1, RULES)
        self.players = whole_number("players", players, 1, MOST_PLAYERS)
        self.moves: list[tuple[int, str]] = []
        self.turn_count = 0  # the turns begun so far, by all seats together
        self.ended_early = False
        self._seat = 0
        self._over = False
        self._scores = [0] * players

    @property
    def to_move(self) -> int | None:
        """The seat to move, or None when the game is over."""
        return None if self._over else self._seat

    @property
    def is_over(self) -> bool:
        return self._over

    @property
    def scores(self) -> list[int]:
        return self._scores.copy()

    @property
    def winners(self) -> list[int]:
        """The seats with the most points. Empty until the game is over."""
        if not self._over:
            return []
        best = max(self._scores)
        return [seat for seat, score in enumerate(self._scores) if score == best]

    def legal_moves(self, seat: int | None = None) -> list[str]:
        """What this seat may do now; by default the seat to move."""
        seat = self._seat if seat is None else self._check_seat(seat)
        return [] if self._over else self._legal_moves(seat)

    def play(self, move: str, seat: int | None = None) -> list[Event]:
        """Make a move and return its events, or raise IllegalMoveError and change nothing."""
        seat = self._seat if seat is None else self._check_seat(seat)
        if self._over:
            raise IllegalMoveError("game_over", "the game is over")
        if not isinstance(move, str):
            raise unknown_move(repr(move))
        events = self._play(move, seat)
        self.moves.append((seat, move))
        return events

    def end(self) -> list[Event]:
        """Stop now and count up."""
        if self._over:
            return []
        self.ended_early = True
        return list(self._finish("ended"))

    def __copy__(self) -> Self:
        # A shallow copy would share its table with the original, and playing either spoil both.
        return deepcopy(self)

    @abstractmethod
    def view(self, seat: int | None = None) -> View:
        """What this seat sees now; None for an onlooker."""

    @property
    @abstractmethod
    def options(self) -> dict[str, Any]:
        """The arguments that, with `deck`, set this game up again. They hold the secret deal."""

    @abstractmethod
    def _legal_moves(self, seat: int) -> list[str]: ...

    @abstractmethod
    def _play(self, move: str, seat: int) -> list[Event]:
        """Every refusal comes before the first change."""

    def _finish(
        self, reason: Literal["all_pairs", "goal", "empty_pile", "ended"]
    ) -> Iterator[Event]:
        self._over = True
        yield GameOver(reason, tuple(self._scores), tuple(self.winners))

    def _check_seat(self, seat: int) -> int:
        if type(seat) is int and 0 <= seat < self.players:
            return seat
        if not is_whole(seat) or not 0 <= int(seat) < self.players:
            message = f"there is no seat {seat!r}: seats run from 0 to {self.players - 1}"
            raise IllegalMoveError("unknown_seat", message)
        return int(seat)

    def _not_your_turn(self, seat: int) -> IllegalMoveError:
        message = f"it is the turn of seat {self._seat}, not of seat {seat}"
        return IllegalMoveError("not_your_turn", message)

    def _status_line(self) -> str:
        scores = " : ".join(map(str, self._scores))
        return f"{scores}, game over" if self._over else f"{scores}, seat {self._seat} to move"


def unknown_move(move: str) -> IllegalMoveError:
    message = f"{move!r} is no move of this game; a move looks like 'flip B3'"
    return IllegalMoveError("unknown_move", message, move=move)


def refused_at(cell: Cell, code: str, problem: str) -> IllegalMoveError:
    return IllegalMoveError(code, f"{cell} {problem}", cell=cell)
