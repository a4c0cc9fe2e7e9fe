"""A moment at which a player could do better or worse, whatever the unseen cards were."""

from dataclasses import dataclass
from typing import Literal

from ricordo.engine.grid import Cell

Kind = Literal["ensemble_choice", "unused_action", "risky_flip", "gave_away"]
Reason = Literal[
    "more_points",
    "better_known",
    "fewer_cards",
    "not_frozen",
    "enough_to_win",
    "spy",
    "mark",
    "silence",
    "silence_card",
    "spy_card",
    "one_more_card",
    "twin_card",
    "known_card",
    "last_card",
]


@dataclass(frozen=True)
class Decision:
    kind: Kind
    reason: Reason
    good: tuple[str, ...]  # the moves that are right, the clearest first
    stake: float  # what a wrong one costs: in lead, or alone in turns
    is_slip: bool = True  # the move that was made is a wrong one
    recalling: tuple[Cell, ...] = ()  # what the player had to remember, to get it right
