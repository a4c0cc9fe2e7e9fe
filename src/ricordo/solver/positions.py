"""Concentration where each card has one partner, solved backwards from the last pair.

Players who forget nothing know the same, and take a pair as soon as they know it. So a position is
two numbers: the pairs left, and the known cards, of which no two are a pair. Every turn but a pass
takes a pair or makes a card known, so no position comes back.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Literal, get_args

from ricordo.engine.options import one_of, whole_number, yes_or_no
from ricordo.engine.views import Turns

MOST_PAIRS = 100

Move = Literal["unseen", "known", "pass"]


@dataclass(frozen=True)
class Solution:
    """What a position is worth to the player to move, and how to get that.

    `value` is the expected lead in the pairs that are left or, alone, the expected turns.
    `move` is "pass" for two known cards. Otherwise turn up an unseen card, then its partner if
    that is known, and if not, an "unseen" or a "known" card.
    """

    value: Fraction
    move: Move


def solve(
    pairs: int, known: int = 0, *, players: int = 2, turns: Turns = "again", passing: bool = True
) -> Solution:
    """Solve the position with `pairs` pairs left, of which `known` have had one card seen."""
    whole_number("pairs", pairs, 1, MOST_PAIRS)
    whole_number("known", known, 0, pairs)
    whole_number("players", players, 1, 2)
    one_of("turns", turns, get_args(Turns))
    yes_or_no("passing", passing)
    if players == 1:
        return _alone(pairs)[known]
    return _duel(pairs, turns, passing)[known]


_NOTHING_LEFT = {0: Solution(Fraction(0), "unseen")}


@cache
def _duel(pairs: int, turns: Turns, passing: bool) -> dict[int, Solution]:
    """The positions with this many pairs, by the number of known cards."""
    if pairs == 0:
        return _NOTHING_LEFT
    taking = _taking(pairs, turns, passing)
    row = {pairs: Solution(taking[pairs - 1], "unseen")}
    for known in reversed(range(pairs)):
        unseen = 2 * pairs - known
        new = unseen - known  # unseen cards whose partners are unseen too
        second = Solution(_gamble(pairs, known, taking, row), "unseen")
        if known and -row[known + 1].value > second.value:
            second = Solution(-row[known + 1].value, "known")
        value = (known * taking.get(known - 1, 0) + new * second.value) / unseen
        # A pass hands over the same position, so the other player passes too, and it is worth 0.
        should_pass = passing and known >= 2 and value < 0
        row[known] = Solution(Fraction(0), "pass") if should_pass else Solution(value, second.move)
    return row


def _taking(pairs: int, turns: Turns, passing: bool) -> dict[int, Fraction]:
    """What taking a pair is worth, by the number of known cards that it leaves."""
    return {
        known: 1 + after.value if turns == "again" else 1 - after.value
        for known, after in _duel(pairs - 1, turns, passing).items()
    }


def _gamble(
    pairs: int, known: int, taking: dict[int, Fraction], row: dict[int, Solution]
) -> Fraction:
    """What an unseen second card is worth, after a new first one.

    One unseen card is its partner, `known` of them hand the other player a pair, and the rest are
    new as well.
    """
    unseen = 2 * pairs - known - 1
    new = unseen - known - 1
    value = (1 - known) * taking[known] - (new * row[known + 2].value if new else 0)
    return value / unseen


@cache
def cost_of_a_gamble(pairs: int, known: int, turns: Turns) -> Fraction:
    """The lead lost by an unseen second card instead of one of the `known` older ones.

    It is below zero where the unseen card is better. `known` is at least 1, and less than `pairs`.
    """
    row = _duel(pairs, turns, False)
    return -row[known + 1].value - _gamble(pairs, known, _taking(pairs, turns, False), row)


@cache
def _alone(pairs: int) -> dict[int, Solution]:
    if pairs == 0:
        return _NOTHING_LEFT
    taking = {known: 1 + after.value for known, after in _alone(pairs - 1).items()}
    row = {pairs: Solution(taking[pairs - 1], "unseen")}
    for known in reversed(range(pairs)):
        unseen = 2 * pairs - known
        new = unseen - known
        # A second card that matches an older one costs a turn more, in which that pair is taken.
        gamble = taking[known] + known * (1 + taking[known])
        if new > 2:
            gamble += (new - 2) * (1 + row[known + 2].value)
        second = Solution(gamble / (unseen - 1), "unseen")
        if known and 1 + row[known + 1].value < second.value:
            second = Solution(1 + row[known + 1].value, "known")
        value = (known * taking.get(known - 1, 0) + new * second.value) / unseen
        row[known] = Solution(value, second.move)
    return row
