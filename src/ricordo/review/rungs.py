"""The tables of the solo ladder, and which of them one game's recall leads to."""

from dataclasses import dataclass

UP_FROM = 0.8
DOWN_BELOW = 0.5
# Pairs, and the columns that lay them out with no gap.
_TABLES = {3: 3, 4: 4, 6: 4, 8: 4, 10: 5, 12: 6, 15: 6, 18: 9, 20: 8, 24: 8, 26: 13}
_START = 4


@dataclass(frozen=True)
class Rung:
    number: int  # from 1
    of: int
    pairs: int
    columns: int


RUNGS = [Rung(n, len(_TABLES), *table) for n, table in enumerate(_TABLES.items(), 1)]


def rung_of(pairs: int = _START) -> Rung:
    """The rung that comes nearest to a table of this size; by default, the one to start on."""
    return min(RUNGS, key=lambda rung: abs(rung.pairs - pairs))


def next_rung(pairs: int, chances: int, recalled: int) -> Rung:
    """Where a finished game leads. One with no chance in it had nothing forgotten."""
    recall = recalled / chances if chances else 1
    step = 1 if recall >= UP_FROM else -1 if recall < DOWN_BELOW else 0
    return RUNGS[min(max(rung_of(pairs).number - 1 + step, 0), len(RUNGS) - 1)]
