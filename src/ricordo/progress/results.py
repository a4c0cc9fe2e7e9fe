"""What one game adds to one player's progress. This is stored, exported and imported."""

from collections.abc import Iterator, Mapping
from datetime import UTC, date, datetime, timedelta
from itertools import groupby
from typing import Annotated, Any, Literal, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, ValidationInfo, model_validator

from ricordo.engine import events as ev
from ricordo.engine.deck_data import MOST_ENSEMBLES, built_in_deck
from ricordo.engine.options import MOST_PLAYERS
from ricordo.engine.pairs import PairsDeck
from ricordo.engine.playing_cards import Match
from ricordo.engine.record import DEAL
from ricordo.engine.views import Turns
from ricordo.progress.span_evidence import MOST_TRIALS, Distance, Trial, judge_with_trials
from ricordo.review.advice import worth_telling
from ricordo.review.decisions import Kind
from ricordo.review.habits import habits_of
from ricordo.review.judging import JudgedGame
from ricordo.review.report import review_of, tallies_of

# The options that say how one game was dealt and seated, not which kind of game it was.
_NOT_IN_SETTING = ("players", "columns", *DEAL)

# A clock may say anything. Between these, a date can be written in any time zone.
_EARLIEST, _LATEST = datetime(1970, 1, 1, tzinfo=UTC), datetime(9999, 12, 30, tzinfo=UTC)

Ending = Literal["won", "tied", "lost", "solo", "together", "ended"]
Count = Annotated[int, Field(ge=0, le=10_000_000)]
Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,128}$")]
DealId = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
Ids = Annotated[list[Id], Field(max_length=MOST_ENSEMBLES, fail_fast=True)]
_ONE_LINE = r"^[^\p{Cc}\p{Zl}\p{Zp}]*$"
PlayerName = Annotated[str, Field(max_length=64, pattern=_ONE_LINE)]
DeckName = Annotated[str, Field(max_length=200, pattern=_ONE_LINE)]


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)


class Setting(Stored):
    """Which kind of game it was. The options that a game doesn't have are null."""

    game: Literal["concerto", "concentration"]
    mode: Id | None = None
    deck: Id | None = None
    level: Annotated[int, Field(ge=1, le=2)] | None = None
    goal: Count | None = None
    gentle: bool | None = None
    pairs: Count | None = None
    match: Match | None = None
    turns: Turns | None = None
    preview: bool | None = None

    @model_validator(mode="before")
    @classmethod
    def _has_every_option(cls, given: Any, info: ValidationInfo) -> Any:
        # JSON may come from a later version, and must open. What we build must lose nothing.
        is_ours = info.mode == "python" and isinstance(given, Mapping)
        if is_ours and (unknown := sorted(given.keys() - cls.model_fields.keys())):
            raise ValueError(f"add {', '.join(unknown)} to Setting, or to _NOT_IN_SETTING")
        return given


class Opponent(Stored):
    name: PlayerName | None
    bot: Id | None
    score: Count


class Outcome(Stored):
    """A line of a player's history."""

    table: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,16}$")]
    seat: Annotated[int, Field(ge=0, lt=MOST_PLAYERS)]
    played_at: AwareDatetime
    setting: Setting
    opponents: Annotated[list[Opponent], Field(max_length=MOST_PLAYERS - 1, fail_fast=True)]
    outcome: Ending
    score: Count
    turns: Count
    par: Count | None
    chances: Count
    recalled: Count
    near_misses: Count
    lucky_finds: Count
    streak: Count  # the most chances recalled in a row
    stood_in: bool  # a bot made some of this player's moves
    seen_before: bool = False  # the player had been dealt these very cards already


class Result(Outcome):
    tallies: Annotated[list[tuple[Distance, Count, Count]], Field(fail_fast=True)]
    trials: Annotated[list[Trial], Field(max_length=MOST_TRIALS, fail_fast=True)]
    instruments: Ids  # those of the built-in deck that the player saw or heard
    ensembles: Ids  # those of the built-in deck that anyone was after
    completed: Ids
    deck_name: DeckName | None = None  # of a home-made deck, for where the deck itself is unknown
    deal_id: DealId | None = None  # of a game that was dealt from a code
    day: date | None = None  # whose deal that was, if it was a day's
    habit: Kind | None = None  # what the review's first piece of advice is about

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if not all(chances and recalled <= chances for _, chances, recalled in self.tallies):
            raise ValueError("a tally must have chances, and no more recalled than that")
        totals = [sum(tally[column] for tally in self.tallies) for column in (1, 2)]
        if totals != [self.chances, self.recalled]:
            raise ValueError("the tallies must add up to the chances and the recalled")
        if not _EARLIEST <= self.played_at <= _LATEST:
            raise ValueError("played_at must be in the years 1970 to 9999")
        return self


def date_of(seconds: float) -> datetime:
    """A clock's reading as a date, or as the nearest that a result can have."""
    return _EARLIEST + timedelta(seconds=min(max(0, seconds), _LATEST.timestamp()))


def result_of(
    record: Mapping[str, Any], seat: int, table: str, played_at: datetime, deck: str | None = None
) -> Result:
    judged, trials = judge_with_trials(record)
    review = review_of(judged, record)
    mine = review.seats[seat]
    own_steps = [step for step in judged.steps if step.seat == seat]
    verdicts = [step.chance.verdict for step in own_steps if step.chance]
    runs = groupby(verdict == "recalled" for verdict in verdicts if verdict != "excused")
    events = [event for step in judged.steps for event in step.events]
    built_in = {name for level in built_in_deck().ensembles.values() for name in level}
    kept = {event.ensemble for event in events if isinstance(event, ev.Kept)}
    is_shared = record.get("mode") == "together"
    completions = (event for event in events if isinstance(event, ev.Completed))
    done = {event.ensemble for event in completions if is_shared or event.seat == seat}
    options = {k: v for k, v in judged.game.options.items() if k not in _NOT_IN_SETTING}
    habits = [] if is_shared else worth_telling(habits_of(judged, seat))
    return Result(
        table=table,
        seat=seat,
        played_at=min(max(_EARLIEST, played_at), _LATEST).replace(microsecond=0),
        setting=Setting(game=review.game, mode=record.get("mode"), deck=deck, **options),
        opponents=[
            Opponent(name=other.name, bot=other.bot, score=score)
            for other, score in zip(review.seats, review.scores, strict=True)
            if other is not mine
        ],
        outcome=_outcome(judged, seat, is_shared),
        score=review.scores[seat],
        turns=review.turns,
        par=review.par,
        chances=mine.chances,
        recalled=mine.recalled,
        near_misses=mine.near_misses,
        lucky_finds=mine.lucky_finds,
        streak=max((len(list(run)) for recalled, run in runs if recalled), default=0),
        stood_in=any(step.stand_in for step in own_steps),
        tallies=tallies_of(judged, seat),
        trials=trials[seat],
        instruments=sorted(set(_instruments_met(judged, seat))),
        ensembles=sorted(kept & built_in),
        completed=sorted(done & built_in),
        habit=habits[0].kind if habits else None,
    )


def _outcome(judged: JudgedGame, seat: int, is_shared: bool) -> Ending:
    game = judged.game
    if game.ended_early:
        return "ended"
    if game.players == 1:
        return "solo"
    if is_shared:
        return "together"
    if seat not in game.winners:
        return "lost"
    return "won" if len(game.winners) == 1 else "tied"


def _instruments_met(judged: JudgedGame, seat: int) -> Iterator[str]:
    deck, cards = judged.game.deck, built_in_deck().cards
    for cell in judged.sightings[seat].last:
        name = judged.layout[cell]
        if isinstance(deck, PairsDeck):
            face = deck.face(name)
            name = face.picture or face.sound or face.name
        if name in cards and cards[name].kind == "instrument":
            yield name
