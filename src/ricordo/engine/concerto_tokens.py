"""The coordinate and silence tokens of il Concerto."""

from collections.abc import Iterator, Mapping

from ricordo.engine.events import LiftReason, SilenceLifted
from ricordo.engine.grid import Cell

MARKS_EACH = 2  # four tokens, two to a mark
SILENCE_TOKENS = 4
GENTLE_TURNS = 2


def is_frozen(silenced: Mapping[Cell, int], cell: Cell, seat: int) -> bool:
    """A silence token freezes its card for every seat but the one that laid it."""
    return silenced.get(cell, seat) != seat


class Tokens:
    def __init__(self, players: int) -> None:
        self.marks: list[list[Cell]] = [[] for _ in range(players)]
        self.silenced: dict[Cell, int] = {}
        self._turns_since_laid: dict[Cell, int] = {}

    @property
    def supply(self) -> int:
        return SILENCE_TOKENS - len(self.silenced)

    def silence(self, cell: Cell, seat: int) -> None:
        self.silenced[cell] = seat
        self._turns_since_laid[cell] = 0

    def lift(self, cell: Cell, reason: LiftReason) -> SilenceLifted:
        del self._turns_since_laid[cell]
        return SilenceLifted(self.silenced.pop(cell), cell, reason)

    def age(self, seat: int) -> Iterator[SilenceLifted]:
        """The gentle house rule, at the start of this seat's turn."""
        for cell in [cell for cell, owner in self.silenced.items() if owner == seat]:
            self._turns_since_laid[cell] += 1
            if self._turns_since_laid[cell] == GENTLE_TURNS:
                yield self.lift(cell, "gentle")
