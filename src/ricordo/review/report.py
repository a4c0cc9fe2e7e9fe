"""The review of a finished game: its steps, and what they say about each player."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from ricordo.bots.levels import BUILT_IN
from ricordo.engine.errors import RecordError
from ricordo.engine.grid import Cell
from ricordo.review.advice import Advice, Exercise, advice_on, exercises_on, worth_telling
from ricordo.review.attendance import damaged
from ricordo.review.curve import CurvePoint, Tally, curve, tallies
from ricordo.review.decider import Decider, deciders
from ricordo.review.habits import habits_of
from ricordo.review.judging import Chance, JudgedGame, Step
from ricordo.review.moments import Moment, costliest_moments
from ricordo.review.par import par
from ricordo.review.rungs import Rung, next_rung


@dataclass(frozen=True)
class Place:
    """The chances whose card lay in one cell."""

    chances: int
    forgotten: int


@dataclass(frozen=True)
class SeatReview:
    name: str | None
    bot: str | None  # the level of a seat that was a bot's from the start
    chances: int
    recalled: int
    recall: float | None  # None with no chances
    near_misses: int
    lucky_finds: int
    excused: int
    moments: list[Moment]
    places: dict[Cell, Place]
    curve: list[CurvePoint]
    decided_by: Decider | None
    advice: list[Advice]
    exercises: list[Exercise]  # one for each piece of advice; private to the page
    is_withheld: bool  # a classmate's seat, whose figures are left empty


@dataclass(frozen=True)
class Review:
    game: Literal["concerto", "concentration"]
    status: Literal["finished", "ended"]
    seats: list[SeatReview]
    scores: list[int]
    winners: list[int]  # none in a game that was played together
    turns: int
    par: int | None  # for a game played alone
    ladder: Rung | None  # where a finished game on the ladder leads
    columns: int
    layout: dict[Cell, str]
    level: int | None  # of il Concerto
    deck: dict[str, Any] | None
    steps: list[Step]


def review(record: Mapping[str, Any]) -> Review:
    """Raises RecordError for a record that is damaged, breaks the rules, or is not over."""
    judged = JudgedGame(record)
    found = review_of(judged, record)
    if record.get("mode") == "together":  # the advice is about getting ahead
        return found
    habits = [habits_of(judged, seat) for seat in range(judged.game.players)]
    told = [worth_telling(own) for own in habits]
    causes, exercises = deciders(judged, habits, found.par), exercises_on(judged, record, told)
    seats = [
        replace(
            seat, decided_by=causes[n], advice=[*map(advice_on, told[n])], exercises=exercises[n]
        )
        for n, seat in enumerate(found.seats)
    ]
    return replace(found, seats=seats)


def review_of(judged: JudgedGame, record: Mapping[str, Any]) -> Review:
    """With no advice, which a player's result has no use for."""
    game = judged.game
    if not game.is_over:
        message = "the record is of a game that is not over, so there is nothing to review yet"
        raise RecordError("record_unfinished", message)
    names, bots = (_by_seat(record, part, game.players) for part in ("names", "bots"))
    if not set(bots) <= {None, *BUILT_IN}:
        raise damaged("bots", f"made of null and {', '.join(BUILT_IN)}")
    moments = costliest_moments(judged)
    seats = [
        _seat(judged, seat, names[seat], bots[seat], moments[seat]) for seat in range(game.players)
    ]
    ladder = None
    climbed = record.get("mode") == "ladder" and game.players == 1 and not game.ended_early
    if climbed and game.name == "concentration":
        ladder = next_rung(game.grid.size // 2, seats[0].chances, seats[0].recalled)
    return Review(
        game="concerto" if game.name == "concerto" else "concentration",
        status="ended" if game.ended_early else "finished",
        seats=seats,
        scores=game.scores,
        winners=[] if record.get("mode") == "together" else game.winners,
        turns=game.turn_count,
        par=par(record),
        ladder=ladder,
        columns=game.grid.columns,
        layout=judged.layout,
        level=game.options.get("level"),
        deck=game.deck.to_data() if game.deck else None,
        steps=judged.steps,
    )


def tallies_of(judged: JudgedGame, seat: int) -> list[Tally]:
    chances = (chance for chance in _chances(judged, seat) if chance.verdict != "excused")
    return tallies((chance.distance, chance.verdict == "recalled") for chance in chances)


def _chances(judged: JudgedGame, seat: int) -> list[Chance]:
    return [step.chance for step in judged.steps if step.seat == seat and step.chance]


def _seat(
    judged: JudgedGame, seat: int, name: str | None, bot: str | None, moments: list[Moment]
) -> SeatReview:
    chances = _chances(judged, seat)
    verdicts = Counter(chance.verdict for chance in chances)
    asked = Counter(chance.cell for chance in chances if chance.verdict != "excused")
    found = Counter(chance.cell for chance in chances if chance.verdict == "recalled")
    return SeatReview(
        name=name,
        bot=bot,
        chances=asked.total(),
        recalled=found.total(),
        recall=found.total() / asked.total() if asked else None,
        near_misses=verdicts["near_miss"],
        lucky_finds=sum(step.lucky for step in judged.steps if step.seat == seat),
        excused=verdicts["excused"],
        moments=moments,
        places={
            cell: Place(asked[cell], asked[cell] - found[cell])
            for cell in judged.layout
            if cell in asked
        },
        curve=curve(tallies_of(judged, seat)),
        decided_by=None,
        advice=[],
        exercises=[],
        is_withheld=False,
    )


def _by_seat(record: Mapping[str, Any], part: str, players: int) -> list[str | None]:
    entries = record.get(part, [None] * players)
    if (
        not isinstance(entries, list | tuple)
        or len(entries) != players
        or not all(entry is None or isinstance(entry, str) for entry in entries)
    ):
        raise damaged(part, f"a list with a text or null for each of the {players} seats")
    return list(entries)
