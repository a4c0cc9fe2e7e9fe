"""The missed chances that cost a player most."""

from collections.abc import Iterator
from dataclasses import dataclass

from ricordo.engine import events as ev
from ricordo.engine.concerto import Concerto
from ricordo.engine.grid import Cell
from ricordo.review.judging import JudgedGame, Step

MOST_MOMENTS = 3


@dataclass(frozen=True)
class Moment:
    step: int  # the index of the move
    flipped: Cell
    cell: Cell  # where the card lay that would have helped
    card: str
    turns_ago: int
    near_miss: bool
    ensemble: str | None
    points: int  # what the turn would have won
    lost: bool  # the player never got those points


def costliest_moments(judged: JudgedGame) -> list[list[Moment]]:
    """For each seat, the costliest first, and no two about the same card."""
    chosen: list[dict[Cell, Moment]] = [{} for _ in range(judged.game.players)]
    for _, seat, moment in sorted(_moments(judged), key=lambda found: found[0], reverse=True):
        if len(chosen[seat]) < MOST_MOMENTS:
            chosen[seat].setdefault(moment.cell, moment)
    return [list(moments.values()) for moments in chosen]


def _moments(judged: JudgedGame) -> Iterator[tuple[tuple[int, ...], int, Moment]]:
    """Every missed chance that ended a turn, with its cost and its seat."""
    won = {stake: step for step in judged.steps for stake in _won_by(step)}
    for index, step in enumerate(judged.steps):
        chance = step.chance
        if chance is None or not any(map(ends_turn, step.events)):
            continue
        winning = won.get(step.ensemble or chance.cell)
        lost = winning is None or winning.seat != step.seat
        points = 1
        if isinstance(judged.game, Concerto) and step.ensemble:
            points = judged.game.view().ensemble(step.ensemble).points
        turns_waited = (winning or judged.steps[-1]).turn - step.turn
        moment = Moment(
            step=index,
            flipped=step.up[-1],
            cell=chance.cell,
            card=judged.layout[chance.cell],
            turns_ago=chance.turns_ago,
            near_miss=chance.verdict == "near_miss",
            ensemble=step.ensemble,
            points=points,
            lost=lost,
        )
        # Points that never came cost more than points that only came late. Of the former,
        # the last chance is the costliest; of the latter, the longest wait.
        time = -turns_waited if lost else turns_waited
        yield (lost, points, time, -chance.distance), step.seat, moment


def ends_turn(event: ev.Event) -> bool:
    return isinstance(event, ev.NoPair) or (isinstance(event, ev.Mistake) and not event.forgiven)


def _won_by(step: Step) -> Iterator[str]:
    """The cells of the pair, or the ensemble, that this move won."""
    for event in step.events:
        if isinstance(event, ev.PairTaken):
            yield from event.cells
        elif isinstance(event, ev.Completed):
            yield event.ensemble
