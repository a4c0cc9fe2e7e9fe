"""What a player most likely had in mind, going by how well they recalled in the same game."""

import math
from collections import Counter
from statistics import median

from ricordo.bots.memory import STEEPNESS, Memory
from ricordo.engine.grid import Cell
from ricordo.review.judging import JudgedGame

_HALF_LIVES = [1.25**step for step in range(3, 28)]  # about 2 to 400 cards
_USUAL = 8  # cards, for a player of whom we know only that they forget
_NOISE = 0.02  # a flip that goes wrong, or right, for no reason that a memory explains
# Second looks, spare jokers and blind hits make a memory seem so many times as long as it is.
_FLATTERY = {"concentration": 1.7, "concerto": 2.5}


class LikelyMemory(Memory):
    """Holds the cards that a memory of this half-life more often recalls than not."""

    def __init__(self, half_life: float) -> None:
        super().__init__(half_life, seed="")

    def _draw(self) -> float:
        return 0.5

    def odds(self, cell: Cell) -> float:
        """The chance that the player did recall a card that they had seen."""
        return _recall(self.faintness(cell))


def half_life_of(judged: JudgedGame, seat: int) -> float:
    """The best fit to the player's chances. With no sign of forgetting, it is endless."""
    counts = Counter(judged.tests[seat].values())
    if all(recalled for _, recalled in counts):
        # Whoever is frozen out gets no chances, but may still turn up the same wrong cards again.
        lapses = judged.lapses[seat]
        return max(_USUAL, median(lapses) / 2) if lapses else math.inf

    def fit(half_life: float) -> float:
        total = 0.0
        for (distance, recalled), count in counts.items():
            chance = _NOISE + (1 - 2 * _NOISE) * _recall(distance / half_life)
            total += count * math.log(chance if recalled else 1 - chance)
        return total

    return max(_HALF_LIVES, key=fit) / _FLATTERY[judged.game.name]


def _recall(faintness: float) -> float:
    return float(1 / (1 + faintness**STEEPNESS))
