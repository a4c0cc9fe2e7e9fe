"""Where to lay the coordinate and silence tokens of il Concerto."""

from collections import Counter
from functools import cache

from ricordo.bots.concerto_position import Position
from ricordo.bots.needs import counts_for, tokens_to_block
from ricordo.engine.concerto_tokens import MARKS_EACH
from ricordo.engine.grid import Cell

_LATER = 0.1  # what a card's use in later ensembles counts for, beside its use now


def choose_mark(position: Position) -> str:
    cell = worth_marking(position)
    mine = position.view.marks[position.seat]
    if cell is None:
        return "skip"
    if len(mine) == MARKS_EACH:
        return f"unmark {next(cell for cell in mine if not _is_needed(position, cell))}"
    return f"mark {cell}"


def worth_marking(position: Position) -> Cell | None:
    """The card of our ensemble that it would hurt most to forget, if a mark can be spared."""
    view = position.view
    mine = view.marks[position.seat]
    if not position.memory.fades:
        return None
    if len(mine) == MARKS_EACH and all(_is_needed(position, cell) for cell in mine):
        return None
    marked = {cell for marks in view.marks for cell in marks}
    cards = position.known
    return max(
        (cell for cell in cards if cell not in marked and _is_needed(position, cell)),
        key=lambda cell: position.memory.faintness(cell) + position.demand(cards[cell]),
        default=None,
    )


def _is_needed(position: Position, cell: Cell) -> bool:
    card = position.view.up.get(cell) or position.beliefs.get(cell)
    return card is not None and counts_for(position.view.deck, card, position.attempt.ensemble)


def choose_silence(position: Position) -> str:
    cell = worth_freezing(position)
    return f"silence {cell}" if cell else "skip"


def worth_freezing(position: Position) -> Cell | None:
    found = best_to_freeze(position)
    return found[0] if found else None


def best_to_freeze(position: Position) -> tuple[Cell, float] | None:
    """The card that the others would miss most, of those that we can finish without, and how much.

    Taking the last card that a leader could finish with counts for about a half.
    """
    view = position.view
    harm: dict[Cell, float] = {}
    demand = cache(position.demand)
    for seat, ensemble in position.others.items():
        cards = position.within_reach(seat)
        before = tokens_to_block(view.deck, ensemble, cards)
        threat = (view.scores[seat] + ensemble.points) / (max(view.scores) + ensemble.points)
        for cell, card in position.known.items():
            if cell not in view.silenced and counts_for(view.deck, card, ensemble):
                after = tokens_to_block(view.deck, ensemble, cards - Counter([card]))
                closer = 1 / (1 + after) - 1 / (1 + before)
                harm[cell] = harm.get(cell, 0) + threat * (closer + _LATER * demand(card))
    for cell in sorted(harm, key=harm.__getitem__, reverse=True):
        if cell not in position.plan or position.plan_without(cell):
            return cell, harm[cell]
    return None
