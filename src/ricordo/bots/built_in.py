"""The built-in bots: one that guesses, one that remembers, and one that waits for you."""

import math
import random
from collections.abc import Sequence

from ricordo.bots import concentration, concerto
from ricordo.bots.memory import Memory
from ricordo.engine.events import Event
from ricordo.engine.views import ConcertoView, View


class RandomBot:
    """Makes any legal move."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._events = 0
        self._dice: random.Random | None = None

    def observe(self, event: Event) -> None:
        self._events += 1
        self._dice = None

    def choose(self, view: View, legal_moves: Sequence[str]) -> str:
        return self._current_dice().choice(legal_moves)

    def _current_dice(self) -> random.Random:
        # Seeded anew after each event, so that a bot rebuilt from the events chooses the same.
        self._dice = self._dice or random.Random(f"{self._seed} move {self._events}")
        return self._dice


class RememberingBot(RandomBot):
    """Plays by what it remembers. Only a `mean` one freezes the cards that others need."""

    def __init__(self, seed: str, half_life: float, mean: bool = False) -> None:
        super().__init__(seed)
        self._memory = Memory(half_life, f"{seed} memory")
        self._mean = mean
        self._has_looked = False

    def observe(self, event: Event) -> None:
        super().observe(event)
        self._memory.observe(event)

    def choose(self, view: View, legal_moves: Sequence[str]) -> str:
        dice = self._current_dice()
        if isinstance(view, ConcertoView):
            return concerto.choose_move(view, self._memory, dice, self._mean)
        if view.phase == "look":
            self._look_at(view)
            return "ready"
        return concentration.choose_flip(view, legal_moves, self._memory, dice)

    def _look_at(self, view: View) -> None:
        if not self._has_looked:
            self._has_looked = True
            eyes = random.Random(f"{self._seed} look")
            for cell in eyes.sample(list(view.up), len(view.up)):
                self._memory.see(cell, view.up[cell])


class GentleBot(RememberingBot):
    """Has a short memory. In the lead it waits: it leaves alone the cards that it could use."""

    def __init__(self, seed: str, half_life: float) -> None:
        super().__init__(seed, half_life)
        self._seen = Memory(math.inf, f"{seed} seen")

    def observe(self, event: Event) -> None:
        super().observe(event)
        self._seen.observe(event)

    def choose(self, view: View, legal_moves: Sequence[str]) -> str:
        others = [score for seat, score in enumerate(view.scores) if seat != view.to_move]
        leads = others and view.scores[view.to_move or 0] > max(others)
        if view.phase != "flip" or not leads:
            return super().choose(view, legal_moves)
        cells = [move.removeprefix("flip ") for move in legal_moves if move.startswith("flip ")]
        known = self._seen.recall(view.grid, cells)
        idle = [cell for cell in cells if cell not in known or not _is_of_use(view, known[cell])]
        # A new card first, which helps the others. Then an old one, so that luck has no say.
        safest = [cell for cell in idle if (cell in known) == bool(view.up)]
        return f"flip {self._current_dice().choice(safest or idle or cells)}"


def _is_of_use(view: View, card: str) -> bool:
    if isinstance(view, ConcertoView):
        return card in view.ensemble(view.hands[view.to_move or 0] or "").needs
    return any(view.pairs_by(up) == view.pairs_by(card) for up in view.up.values())
