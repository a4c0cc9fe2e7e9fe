"""What decided a game for one player: memory, choices, or else luck."""

import math
from collections import Counter
from typing import Literal

from ricordo.engine import events as ev
from ricordo.review.habits import Habit
from ricordo.review.judging import JudgedGame
from ricordo.review.moments import ends_turn

Decider = Literal["memory", "choices", "luck"]

_PAIR = 2.0  # in lead: one player lacks it, and another has it
_EXPLAINS = 0.25  # the share of the gap that a cause must account for
# So many pairs or ensembles will do too, since a lead feeds on itself.
_DECISIVE = {"concentration": 2, "concerto": 1}


def deciders(
    judged: JudgedGame, habits: list[list[Habit]], par: int | None
) -> list[Decider | None]:
    """Each seat is set against the best of the others, or alone against par. A draw has none."""
    game, scores = judged.game, judged.game.scores
    slips = Counter(s.seat for s in judged.steps if s.chance and any(map(ends_turn, s.events)))
    choices = [sum(habit.cost for habit in own) for own in habits]
    if game.players == 1:
        return [
            None
            if par is None or game.ended_early
            else _alone(slips[0], choices[0], game.turn_count - par)
        ]
    price = _points_a_turn(judged)
    if game.name == "concentration":
        price, slips = _PAIR, _pairs_left_lying(judged)
    found: list[Decider | None] = []
    for seat in range(game.players):
        other = max((one for one in range(game.players) if one != seat), key=scores.__getitem__)
        behind, ahead = sorted((seat, other), key=scores.__getitem__)
        gap = scores[ahead] - scores[behind]
        memory = price * (slips[behind] - slips[ahead])
        choice = choices[behind] - choices[ahead]
        found.append(_cause(memory, choice, gap, _DECISIVE[game.name] * price) if gap else None)
    return found


def _alone(slips: int, choices: float, over_par: int) -> Decider:
    if over_par > 0:
        return _cause(slips, choices, over_par)
    return "luck" if slips else "memory"


def _cause(memory: float, choices: float, gap: int, enough: float = math.inf) -> Decider:
    if max(memory, choices) < min(_EXPLAINS * gap, enough):
        return "luck"
    return "memory" if memory >= choices else "choices"


def _pairs_left_lying(judged: JudgedGame) -> Counter[int]:
    """For each seat, the pairs that others took, and that it had seen whole in its last turn."""
    first_looks = [{cell: index for index, cell in reversed(looks)} for looks in judged.looks]
    last_misses: dict[int, int] = {}
    lost: Counter[int] = Counter()
    for index, step in enumerate(judged.steps):
        for event in step.events:
            if isinstance(event, ev.NoPair):
                last_misses[step.seat] = index
            elif isinstance(event, ev.PairTaken):
                for seat, miss in last_misses.items():
                    seen_by = max(first_looks[seat].get(cell, math.inf) for cell in event.cells)
                    lost[seat] += seat != step.seat and seen_by <= miss
    return lost


def _points_a_turn(judged: JudgedGame) -> float:
    """What a turn that went right was worth, on average."""
    events = (event for step in judged.steps for event in step.events)
    points = [event.points for event in events if isinstance(event, ev.Completed)]
    return sum(points) / max(1, len(points))
