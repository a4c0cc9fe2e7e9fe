"""A table of il Concerto as one bot understands it: its view and its memory, put together."""

from collections import Counter
from functools import cached_property
from typing import cast

from ricordo.bots.memory import Memory
from ricordo.bots.needs import counts_for
from ricordo.engine.attempt import Attempt
from ricordo.engine.deck import Ensemble
from ricordo.engine.grid import Cell
from ricordo.engine.views import ConcertoView


class Position:
    def __init__(self, view: ConcertoView, memory: Memory) -> None:
        self.view = view
        self.memory = memory
        self.seat = cast(int, view.to_move)
        face_down = dict.fromkeys(cell for cell in view.grid.cells if cell not in view.up)
        self.beliefs = memory.recall(view.grid, face_down)
        free = [cell for cell in face_down if not view.is_frozen(cell, self.seat)]
        # The cells that this seat may turn up, split by whether it remembers them.
        self.known = {cell: self.beliefs[cell] for cell in free if cell in self.beliefs}
        self.unknown = [cell for cell in free if cell not in self.beliefs]

    def cell_of(self, card: str) -> Cell | None:
        """Where we believe that we can turn up this card."""
        return next((cell for cell, known in self.known.items() if known == card), None)

    def within_reach(self, seat: int) -> Counter[str]:
        """The table's cards, but for those believed to be frozen for this seat."""
        frozen = (cell for cell in self.view.silenced if self.view.is_frozen(cell, seat))
        gone = Counter(self.beliefs[cell] for cell in frozen if cell in self.beliefs)
        return Counter(self.view.deck.table(self.view.level)) - gone

    @cached_property
    def others(self) -> dict[int, Ensemble]:
        """The ensembles that the other seats are after."""
        hands = enumerate(self.view.hands)
        return {
            seat: self.view.ensemble(hand) for seat, hand in hands if hand and seat != self.seat
        }

    @cached_property
    def attempt(self) -> Attempt:
        ensemble = self.view.ensemble(cast(str, self.view.hands[self.seat]))
        return Attempt(self.view.deck, ensemble, self.view.up.values())

    @property
    def is_last_ensemble(self) -> bool:
        """Whether finishing the ensemble in hand, or the one about to be kept, ends the game."""
        pile = self.view.pile + sum(max(0, offered - 1) for offered in self.view.choosing)
        return len(self.view.completed[self.seat]) + 1 == self.view.goal or not pile

    @cached_property
    def to_come(self) -> list[Ensemble]:
        """The ensembles that nobody has finished yet."""
        done = {name for names in self.view.completed for name in names}
        ensembles = self.view.deck.ensembles[self.view.level]
        return [ensemble for name, ensemble in ensembles.items() if name not in done]

    def demand(self, card: str) -> float:
        """The share of the ensembles to come that this card counts for."""
        return sum(counts_for(self.view.deck, card, one) for one in self.to_come) / len(
            self.to_come
        )

    @cached_property
    def plan(self) -> list[Cell]:
        """Cells that finish the ensemble, in the order to turn them; none if too few are known."""
        return self.plan_without(None)

    def plan_without(self, spared: Cell | None) -> list[Cell]:
        deck, ensemble = self.view.deck, self.attempt.ensemble
        cells = [
            cell
            for cell, card in self.known.items()
            if cell != spared and self.attempt.accepts(deck.cards[card])
        ]

        def is_enough(cells: list[Cell]) -> bool:
            cards = [*self.view.up.values(), *(self.known[cell] for cell in cells)]
            return Attempt(deck, ensemble, cards).is_complete

        if not is_enough(cells):
            return []
        # Where a joker or a twin is to spare, it stands in for a card that we froze, whose token
        # would go back, or else for the faintest, which is the likeliest to end the turn.
        cells.sort(key=lambda cell: (cell in self.view.silenced, self.memory.faintness(cell)))
        for cell in cells[::-1]:
            rest = [other for other in cells if other != cell]
            if is_enough(rest):
                cells = rest
        return sorted(cells, key=self.memory.faintness, reverse=True)
