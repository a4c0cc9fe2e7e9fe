"""Weighs the second card of a turn of Concentration, given what its player knew."""

from ricordo.bots.concentration import HOLD_BACK_FROM
from ricordo.bots.memory import Memory
from ricordo.engine.views import ConcentrationView
from ricordo.review.decisions import Decision, Reason
from ricordo.review.sketch import face_down
from ricordo.solver.positions import cost_of_a_gamble

# The lead that is lost with a pair given away, where memories fade and it may be missed or have
# gone anyway. It is fitted to what gambling bots lose: see benchmarks/advice.py.
_GIFT = 0.5


def in_concentration(view: ConcentrationView, memory: Memory, move: str) -> list[Decision]:
    # With three players or more, holding back was not found to win more games.
    if len(view.up) != 1 or view.phase != "flip" or len(view.scores) != 2:
        return []
    [first], cells = view.up.values(), face_down(view)
    known = memory.recall(view.grid, cells)
    keys = {view.pairs_by(card) for card in known.values()}
    pairs = (len(cells) + 1) // 2
    # With a pair in mind, what went wrong was memory and not choice.
    if view.pairs_by(first) in keys or not 0 < len(keys) == len(known) < pairs:
        return []
    if memory.fades:
        unknown = len(cells) - len(known)
        stake = _GIFT * (len(known) + 1 - HOLD_BACK_FROM) / unknown
    else:
        stake = float(cost_of_a_gamble(pairs, len(known), view.turns))
    if stake <= 0:
        return []
    freshest = sorted(known, key=memory.faintness)
    recalling = tuple(freshest[:HOLD_BACK_FROM])
    # Where memories fade, an older card could remind the other player of a pair.
    good = tuple(f"flip {cell}" for cell in (freshest[:1] if memory.fades else freshest))
    is_slip = move.removeprefix("flip ") not in known
    reason: Reason = "last_card" if memory.fades else "known_card"
    return [Decision("gave_away", reason, good, stake, is_slip, recalling)]
