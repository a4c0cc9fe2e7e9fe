"""A player's costliest habits, each with one move of theirs to choose again."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ricordo.engine.record import dealt_game
from ricordo.review.decisions import Kind, Reason
from ricordo.review.habits import Habit, memories_of
from ricordo.review.judging import JudgedGame
from ricordo.review.sketch import Sketch, face_down, sketch_of

MOST_ADVICE = 3
_LEAST_COST = 0.02  # one point or pair in fifty games is not worth a word


@dataclass(frozen=True)
class Advice:
    kind: Kind
    move: int  # counted from 1
    better: str
    cost: float  # of the habit in this whole game: in lead, or alone in turns


@dataclass(frozen=True)
class Exercise:
    """The page's part of a piece of advice."""

    times: int
    table: Sketch
    played: str
    good: tuple[str, ...]
    reason: Reason


def worth_telling(habits: list[Habit]) -> list[Habit]:
    return [habit for habit in habits if habit.cost >= _LEAST_COST][:MOST_ADVICE]


def advice_on(habit: Habit) -> Advice:
    example = habit.example
    return Advice(habit.kind, example.step + 1, example.decision.good[0], round(habit.cost, 3))


def exercises_on(
    judged: JudgedGame, record: Mapping[str, Any], habits: list[list[Habit]]
) -> list[list[Exercise]]:
    """`habits` has a list for each seat."""
    legal = _legal_moves(record, {habit.example.step for own in habits for habit in own})
    return [_exercises(judged, seat, own, legal) for seat, own in enumerate(habits)]


def _exercises(
    judged: JudgedGame, seat: int, habits: list[Habit], legal: dict[int, list[str]]
) -> list[Exercise]:
    steps, tables = {habit.example.step for habit in habits}, {}
    for index, memory in memories_of(judged, seat) if habits else ():
        if index in steps:
            view = judged.views[index]
            tables[index] = sketch_of(view, memory.recall(view.grid, face_down(view)), legal[index])
    return [
        Exercise(
            times=habit.times,
            table=tables[habit.example.step],
            played=judged.steps[habit.example.step].move,
            good=habit.example.decision.good,
            reason=habit.example.decision.reason,
        )
        for habit in habits
    ]


def _legal_moves(record: Mapping[str, Any], steps: set[int]) -> dict[int, list[str]]:
    if not steps:
        return {}
    game, found = dealt_game(record), {}
    for index, (seat, move) in enumerate(record["moves"][: max(steps) + 1]):
        if index in steps:
            found[index] = game.legal_moves()
        game.play(move, seat)
    return found
