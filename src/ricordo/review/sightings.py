"""Which cards one player has seen, and how long ago."""

from typing import NamedTuple

from ricordo.engine.grid import Cell


class Sighting(NamedTuple):
    clock: int  # how many cards the player had seen by then, this one included
    turn: int


class Sightings:
    def __init__(self) -> None:
        self.last: dict[Cell, Sighting] = {}  # the oldest sighting comes first
        self._clock = 0

    def see(self, cell: Cell, turn: int) -> None:
        self._clock += 1
        self.last.pop(cell, None)
        self.last[cell] = Sighting(self._clock, turn)

    def distance(self, cell: Cell) -> int:
        """How many cards the player has seen since they last saw this one."""
        return self._clock - self.last[cell].clock

    def freshest_first(self) -> list[Cell]:
        return list(reversed(self.last))
