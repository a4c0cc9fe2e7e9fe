"""Adds up a player's decisions into habits. It reads only what they had seen when they moved."""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import get_args

from ricordo.bots.memory import Memory
from ricordo.engine import events as ev
from ricordo.engine.views import ConcertoView, View
from ricordo.review.concentration_decisions import in_concentration
from ricordo.review.concerto_decisions import in_concerto
from ricordo.review.decisions import Decision, Kind
from ricordo.review.judging import JudgedGame
from ricordo.review.likely_memory import LikelyMemory, half_life_of

_DOUBT = 2.3  # standard deviations by which slips must exceed what forgetting explains


@dataclass(frozen=True)
class Weighed:
    step: int  # the index of the move
    decision: Decision
    odds: float  # that the player recalled what it took


@dataclass(frozen=True)
class Habit:
    kind: Kind
    cost: float
    times: int
    example: Weighed


def memories_of(judged: JudgedGame, seat: int) -> Iterator[tuple[int, LikelyMemory]]:
    """The index of each move that the player made in turn, and their memory as it then stands."""
    memory = LikelyMemory(half_life_of(judged, seat))
    looks = deque(judged.looks[seat])
    for index, (step, view) in enumerate(zip(judged.steps, judged.views, strict=True)):
        while looks and looks[0][0] <= index:
            _, cell = looks.popleft()
            memory.see(cell, judged.layout[cell])
        if step.seat == view.to_move == seat and not step.stand_in:
            yield index, memory
        for event in step.events:
            if isinstance(event, ev.Marked | ev.Unmarked):
                memory.observe(event)


def decisions_at(view: View, memory: Memory, move: str) -> list[Decision]:
    if isinstance(view, ConcertoView):
        return in_concerto(view, memory, move)
    return in_concentration(view, memory, move)


def habits_of(judged: JudgedGame, seat: int) -> list[Habit]:
    """The costliest first."""
    by_kind: dict[Kind, list[Weighed]] = {kind: [] for kind in get_args(Kind)}
    counted: set[tuple[int, str]] = set()
    for index, memory in memories_of(judged, seat):
        step = judged.steps[index]
        for decision in decisions_at(judged.views[index], memory, step.move):
            # A free flip that is passed over twice in one turn is lost only once.
            chance = (step.turn if step.move.startswith("flip") else -index, decision.reason)
            if chance not in counted:
                counted.add(chance)
                odds = math.prod(map(memory.odds, decision.recalling))
                by_kind[decision.kind].append(Weighed(index, decision, odds))
    if _shuns_silence(judged, seat, by_kind["risky_flip"]):
        risks = by_kind["risky_flip"]
        by_kind["unused_action"] += [one for one in risks if one.decision.reason == "silence_card"]
        by_kind["risky_flip"] = [one for one in risks if one.decision.reason != "silence_card"]
    habits = (_habit(kind, weighed) for kind, weighed in by_kind.items())
    return sorted(filter(None, habits), key=lambda habit: -habit.cost)


def _shuns_silence(judged: JudgedGame, seat: int, risks: list[Weighed]) -> bool:
    """Whether gambling with the silence card known is about that card, and not about gambling."""
    is_used = any(step.seat == seat and step.move.startswith("silence") for step in judged.steps)
    passed = {one.decision.reason for one in risks if one.decision.is_slip}
    return not is_used and passed <= {"silence_card"}


def _habit(kind: Kind, weighed: list[Weighed]) -> Habit | None:
    """Some slips are only forgetting. A habit costs what is lost beyond those."""
    slips = [one for one in weighed if one.decision.is_slip]
    lost = sum(one.decision.stake for one in slips)
    forgotten = sum(one.decision.stake * (1 - one.odds) for one in weighed)
    spread = math.sqrt(sum(one.decision.stake**2 * one.odds * (1 - one.odds) for one in weighed))
    if not slips or lost - forgotten <= _DOUBT * spread:
        return None
    example = max(slips, key=lambda one: one.decision.stake * one.odds)
    return Habit(kind, lost - forgotten, len(slips), example)
