"""Where a bot believes that the cards lie. A memory knows no rules and makes no choices."""

import math
import random
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from ricordo.engine.events import Event, Flipped, Marked, PairTaken, Spied, Unmarked
from ricordo.engine.grid import Cell, Grid

STEEPNESS = 2.0  # recall at distance d is 1 / (1 + (d / half-life) ** STEEPNESS)
REHEARSAL = 0.25  # what each further sighting adds to a card's half-life
MOST_REHEARSALS = 4
SLIP_CHANCE = 0.5  # how often a place blurs into the next one before the card is forgotten
SLIP_LENGTH = 0.5  # how long the blur lasts, as a share of the time that the place was clear


@dataclass(slots=True)
class _Trace:
    card: str
    seen_at: int
    rehearsals: int
    clear_for: float  # cards seen since, up to which the place is recalled
    slip: float  # from 0 to 1: whether the place blurs after that, and which way


class Memory:
    """Half of the cards seen once are lost when `half_life` more have been seen.

    How long a sighting will last is drawn when it happens. So what is forgotten stays forgotten,
    asking changes nothing, and the same events and seed give the same memory.
    """

    def __init__(self, half_life: float, seed: str) -> None:
        self.half_life = half_life
        self._luck = random.Random(seed)
        self._clock = 0  # the cards seen so far
        self._traces: dict[Cell, _Trace] = {}
        self._marks: Counter[Cell] = Counter()
        self._held: set[Cell] = set()  # known cards that a mark keeps from fading

    @property
    def fades(self) -> bool:
        return self.half_life < math.inf

    def observe(self, event: Event) -> None:
        if isinstance(event, Flipped | Spied):
            if event.card is not None:
                self.see(event.cell, event.card)
        elif isinstance(event, PairTaken):
            for cell in event.cells:
                self._traces.pop(cell, None)
        elif isinstance(event, Marked):
            self._marks[event.cell] += 1
            if self._is_clear(event.cell):
                self._held.add(event.cell)
        elif isinstance(event, Unmarked):
            self._marks[event.cell] = max(0, self._marks[event.cell] - 1)
            if not self._marks[event.cell] and event.cell in self._held:
                self._held.remove(event.cell)
                self._traces[event.cell].seen_at = self._clock

    def see(self, cell: Cell, card: str) -> None:
        self._clock += 1
        earlier = self._traces.get(cell)
        rehearsals = min(earlier.rehearsals + 1, MOST_REHEARSALS) if earlier else 0
        draw = self._draw()
        share = (draw / (1 - draw)) ** (1 / STEEPNESS)
        clear_for = share * self._strength(rehearsals) if self.fades else math.inf
        if earlier:  # another look never does harm
            clear_for = max(clear_for, earlier.seen_at + earlier.clear_for - self._clock)
        self._traces[cell] = _Trace(card, self._clock, rehearsals, clear_for, self._draw())
        if self._marks.get(cell):
            self._held.add(cell)

    def recall(self, grid: Grid, face_down: Collection[Cell]) -> dict[Cell, str]:
        """The cards believed to lie in these cells. Some may really lie next door."""
        beliefs: dict[Cell, str] = {}
        blurred = []
        for cell in face_down:
            trace = self._traces.get(cell)
            if trace is None:
                continue
            distance = self._clock - trace.seen_at
            if distance <= trace.clear_for or cell in self._held:
                beliefs[cell] = trace.card
            elif trace.slip < SLIP_CHANCE and distance <= trace.clear_for * (1 + SLIP_LENGTH):
                blurred.append((cell, trace))
        for cell, trace in blurred:
            blurred_at = trace.seen_at + trace.clear_for
            places = [
                other
                for other in grid.neighbours(cell)
                if other in face_down and other not in beliefs and self._seen_at(other) < blurred_at
            ]
            if places:
                beliefs[places[int(trace.slip / SLIP_CHANCE * len(places))]] = trace.card
        return beliefs

    def ever_seen(self, cells: Collection[Cell]) -> dict[Cell, str]:
        """The cards that were seen in these cells, recalled or not."""
        return {cell: self._traces[cell].card for cell in cells if cell in self._traces}

    def faintness(self, cell: Cell) -> float:
        """How old a belief feels, in half-lives. It doesn't tell when the belief will be lost."""
        trace = self._traces.get(cell)
        if cell in self._held:
            return 0.0
        if trace is None:
            return 1.0
        return (self._clock - trace.seen_at) / self._strength(trace.rehearsals)

    def _draw(self) -> float:
        return self._luck.random()

    def _strength(self, rehearsals: int) -> float:
        return self.half_life * (1 + REHEARSAL * rehearsals)

    def _seen_at(self, cell: Cell) -> int:
        return self._traces[cell].seen_at if cell in self._traces else 0

    def _is_clear(self, cell: Cell) -> bool:
        trace = self._traces.get(cell)
        return trace is not None and self._clock - trace.seen_at <= trace.clear_for
