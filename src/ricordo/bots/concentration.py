"""How a bot plays Concentration, given what it remembers."""

import random
from collections.abc import Sequence

from ricordo.bots.memory import Memory
from ricordo.engine.grid import Cell
from ricordo.engine.views import ConcentrationView
from ricordo.solver import solve

HOLD_BACK_FROM = 2  # how many cards a fading memory wants to know before it stops gambling


def choose_flip(
    view: ConcentrationView, legal_moves: Sequence[str], memory: Memory, dice: random.Random
) -> str:
    face_down = dict.fromkeys(move.removeprefix("flip ") for move in legal_moves)
    known = memory.recall(view.grid, face_down)
    unknown = [cell for cell in face_down if cell not in known]
    groups: dict[str, list[Cell]] = {}
    for cell, card in known.items():
        groups.setdefault(view.pairs_by(card), []).append(cell)

    if not view.up:
        paired = [cell for cells in groups.values() if len(cells) > 1 for cell in cells]
        return f"flip {dice.choice(paired or unknown or list(face_down))}"
    (first,) = view.up.values()
    if partners := groups.get(view.pairs_by(first)):
        return f"flip {min(partners, key=memory.faintness)}"
    if unknown and not (known and _should_hold_back(view, memory, len(known), len(unknown))):
        return f"flip {dice.choice(unknown)}"
    return f"flip {min(known, key=memory.faintness)}"


def _should_hold_back(view: ConcentrationView, memory: Memory, known: int, unknown: int) -> bool:
    """Whether to spend the second flip on a known card, which shows the others nothing new."""
    pairs = (known + unknown + 1) // 2
    if len(view.scores) == 1 or known >= pairs:
        return False
    if memory.fades:
        return known >= HOLD_BACK_FROM
    # Exact for two players and one partner a card. On other tables it is only a good guide.
    return solve(pairs, known, turns=view.turns, passing=False).move == "known"
