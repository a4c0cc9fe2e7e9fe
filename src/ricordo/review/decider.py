"""What decided a game for one player: memory, choices, or else luck."""

from collections import Counter
from typing import Literal

from ricordo.engine import events as ev
from ricordo.review.habits import Habit
from ricordo.review.judging import JudgedGame
from ricordo.review.moments import ends_turn

Decider = Literal["memory", "choices", "luck"]

_PAIR_FORGOTTEN = 2.0  # in lead: it mostly goes to the other player, who has just been shown it
_EXPLAINS = 0.25  # the share of the gap that a cause must account for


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
    price = _PAIR_FORGOTTEN if game.name == "concentration" else _points_a_turn(judged)
    found: list[Decider | None] = []
    for seat in range(game.players):
        other = max((one for one in range(game.players) if one != seat), key=scores.__getitem__)
        behind, ahead = sorted((seat, other), key=scores.__getitem__)
        gap = scores[ahead] - scores[behind]
        memory = price * (slips[behind] - slips[ahead])
        found.append(_cause(memory, choices[behind] - choices[ahead], gap) if gap else None)
    return found


def _alone(slips: int, choices: float, over_par: int) -> Decider:
    if over_par > 0:
        return _cause(slips, choices, over_par)
    return "luck" if slips else "memory"


def _cause(memory: float, choices: float, gap: int) -> Decider:
    if max(memory, choices) < _EXPLAINS * gap:
        return "luck"
    return "memory" if memory >= choices else "choices"


def _points_a_turn(judged: JudgedGame) -> float:
    """What a turn that went right was worth, on average."""
    events = (event for step in judged.steps for event in step.events)
    points = [event.points for event in events if isinstance(event, ev.Completed)]
    return sum(points) / max(1, len(points))
