"""Which ensemble of il Concerto to keep: what it pays, against the turns that it will take."""

import math
from statistics import fmean

from ricordo.bots.concerto_position import Position
from ricordo.bots.needs import shortfall
from ricordo.engine.deck import Ensemble

# The two factors of `_turns` are a least-squares fit to ensembles finished in self-play.
_SEARCHING = 0.036
_JUGGLING = 0.12
_WAIT_IF_BLOCKED = 8  # turns
_WAIT_IF_GENTLE = 2
_HASTE = 1.2  # a turn is worth a little more than it earns on average, since the game is a race
_SAMPLE = 20  # enough ensembles to price a turn, however large a home-made deck is


def choose_ensemble(position: Position) -> str:
    view = position.view
    offer = [view.ensemble(name) for name in view.offer]
    turns = {one.id: turns_for(position, one) for one in offer}
    if len(view.scores) == 1:  # alone, the aim is few turns
        return min(offer, key=lambda ensemble: (turns[ensemble.id], -ensemble.points)).id
    price = price_of_a_turn(position)
    best_other = max(view.scores[: position.seat] + view.scores[position.seat + 1 :])
    lead = view.scores[position.seat] - best_other

    def gain(ensemble: Ensemble) -> float:
        return ensemble.points - price * turns[ensemble.id]

    def prospects(ensemble: Ensemble) -> tuple[bool, bool, float]:
        """Enough points to win, else to tie; then the margin, against what time may change."""
        final_lead = lead + ensemble.points
        margin = (lead + gain(ensemble)) / math.sqrt(turns[ensemble.id])
        return final_lead > 0, final_lead == 0, margin

    # The last ensemble fixes our final score, and the others' never fall. So this is the moment
    # to mind the score: putting off the finish later could not turn a loss into a win.
    return max(offer, key=prospects if position.is_last_ensemble else gain).id


def turns_for(position: Position, ensemble: Ensemble) -> float:
    return _turns(position, ensemble) + _wait(position, ensemble)


def price_of_a_turn(position: Position) -> float:
    """In points."""
    sample = position.to_come[:_SAMPLE]
    points = fmean(ensemble.points for ensemble in sample)
    return _HASTE * points / fmean(_turns(position, ensemble) for ensemble in sample)


def _turns(position: Position, ensemble: Ensemble) -> float:
    missing = shortfall(position.view.deck, ensemble, position.known.values())
    searching = _SEARCHING * missing * len(position.unknown)
    juggling = _JUGGLING * len(ensemble.needs) ** 2 / position.memory.half_life
    return (1 + searching) * (1 + juggling)


def _wait(position: Position, ensemble: Ensemble) -> int:
    cards = position.within_reach(position.seat).elements()
    if not shortfall(position.view.deck, ensemble, cards):
        return 0
    return _WAIT_IF_GENTLE if position.view.gentle else _WAIT_IF_BLOCKED
