"""Small games for the review's tests, and players to fill a history."""

from datetime import UTC, datetime, timedelta

from ricordo import Concentration
from ricordo.bots import make_bot
from ricordo.bots.self_play import play_out
from ricordo.engine.record import make_record
from ricordo.progress.results import result_of
from ricordo.review import review
from tests.engine.tables import concentration, play

SIX_CARDS = """
    7H KS 2D
    KC 7D 2H
"""
# Seat 1 looks for the 7 next door to it. Seat 0 finds the 2s by luck, then recalls the rest.
WORKED = ("A1", "A2", "B2", "B1", "A3", "B3", "B1", "A2", "A1", "B2")
NEW_YEAR = datetime(2025, 1, 1, tzinfo=UTC)


def record_of(game, *moves, **more):
    """The record once these moves are made. A game that is not over by then is ended."""
    if moves:
        play(game, *moves)
    game.end()
    return make_record(game) | more


def reviewed(game, *moves, **more):
    return review(record_of(game, *moves, **more))


def worked_record(**more):
    return record_of(concentration(SIX_CARDS), *WORKED, **more)


def verdicts(found):
    """Each flip's verdict, or None where it was no chance."""
    flips = [step for step in found.steps if step.move.startswith("flip")]
    return [step.chance and step.chance.verdict for step in flips]


def bots_record(game, *levels, seed=0, **more):
    play_out(game, [make_bot(level, f"{seed} {seat}") for seat, level in enumerate(levels)], 2000)
    return record_of(game, **more)


def history(level, games, first=0, **options):
    """The results of a bot's solo games of Concentration, a day apart."""
    return [
        result_of(
            bots_record(Concentration(1, seed=number, **options), level, seed=number),
            seat=0,
            table=f"table{number}",
            played_at=NEW_YEAR + timedelta(days=number),
        )
        for number in range(first, first + games)
    ]
