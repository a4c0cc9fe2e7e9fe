"""What one seat observes of Concentration. An event changes a few bytes, and no view is built."""

from collections.abc import Sequence

import numpy as np

from ricordo.engine.concentration import Concentration
from ricordo.engine.events import Event, Flipped, NoPair
from ricordo.engine.views import ConcentrationView
from ricordo.envs.observer import SUCCESS_REWARD, WASTE_REWARD, Array

DOWN, EMPTY, FIRST_FACE = 0, 1, 2


def face_numbers(view: ConcentrationView, cards: Sequence[str]) -> dict[str, int]:
    """A number for each card, which it shares with exactly its partners."""
    keys = {card: view.pairs_by(card) for card in cards}
    numbers = {key: number for number, key in enumerate(sorted(set(keys.values())), FIRST_FACE)}
    return {card: numbers[key] for card, key in keys.items()}


class ConcentrationObserver:
    """The observation is what each cell shows, which cell is face up (from 1), and the scores."""

    def __init__(self, game: Concentration, seat: int) -> None:
        view, cells = game.view(seat), game.grid.size
        self._seat = seat
        self._players = game.players
        self._cells = self.actions = cells
        self._index = game.grid.index
        self._moves = list(game.grid.flips)
        self._numbers = face_numbers(view, game.options["layout"])
        faces = max(self._numbers.values()) + 1
        self.sizes = [faces] * cells + [cells + 1] + [cells // 2 + 1] * game.players
        # Python writes to a bytearray several times faster than to an array; these share memory.
        self._bytes = bytearray(len(self.sizes))
        self._flippable = bytearray([1]) * cells
        self._observation = np.frombuffer(self._bytes, np.int8)
        self._mask = np.frombuffer(self._flippable, np.int8)
        self._fading = [self._index[cell] for cell in view.up]  # a preview shows every card
        for cell, card in view.up.items():
            self._bytes[self._index[cell]] = self._numbers[card]

    def observe(self) -> tuple[Array, Array]:
        return self._observation.copy(), self._mask.copy()

    def act(self, action: int) -> str | None:
        while self._fading:
            place = self._fading.pop()
            self._bytes[place] = DOWN if self._flippable[place] else EMPTY
        return self._moves[action] if self._flippable[action] else None

    def see(self, events: Sequence[Event]) -> float:
        flipped, seen, up = events[0], self._bytes, self._cells
        assert type(flipped) is Flipped  # every move is a flip, and any second event its outcome
        place = self._index[flipped.cell]
        seen[place] = self._numbers[flipped.card]
        if len(events) == 1:
            seen[up] = place + 1
            self._flippable[place] = 0
            return 0.0
        first = seen[up] - 1
        seen[up] = 0
        self._fading += first, place
        if type(events[1]) is NoPair:
            self._flippable[first] = 1
            return WASTE_REWARD
        self._flippable[place] = 0
        seen[up + 1 + (flipped.seat - self._seat) % self._players] += 1
        return SUCCESS_REWARD

    def __setstate__(self, state: dict[str, object]) -> None:
        # In a copy, the arrays would no longer share their memory with the bytes.
        self.__dict__.update(state)
        self._observation = np.frombuffer(self._bytes, np.int8)
        self._mask = np.frombuffer(self._flippable, np.int8)
