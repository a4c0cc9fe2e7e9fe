"""What the JSON in a backup looks like. docs/backup.md describes it for others."""

import json
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, Field, ValidationError

from ricordo.backup.limits import MOST_FILES, MOST_MOVES, damaged
from ricordo.engine.options import MOST_PLAYERS
from ricordo.progress.files import SeenDeals
from ricordo.progress.results import DeckName, Id
from ricordo.store.rows import Animal, Mode
from ricordo.tables.requests import Code, Name

KIND = "ricordo-backup"
FORMAT = 1
CONTENTS = "backup.json"

T = TypeVar("T")
_Model = TypeVar("_Model", bound=BaseModel)

Many = Annotated[list[T], Field(max_length=MOST_FILES, fail_fast=True)]
BySeat = Annotated[list[T], Field(max_length=MOST_PLAYERS, fail_fast=True)]
ByMove = Annotated[list[T], Field(max_length=MOST_MOVES, fail_fast=True)]

Time = Annotated[float, Field(gt=-1e12, lt=1e12)]  # seconds since 1970, as far as a page can date
ShortId = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
PlayerId = Annotated[str, Field(pattern=r"^[0-9a-f]{24}$")]
Part = Annotated[str, Field(max_length=100)]
MediaName = Annotated[str, Field(pattern=r"^[0-9a-f]{64}\.[a-z0-9]{3}$")]


class Player(BaseModel):
    id: PlayerId
    name: Name
    used_at: Time
    progress: Many[Part]
    animal: Animal | None = None
    seen_deals: SeenDeals = Field(default_factory=list)
    answers: Many[Part] = Field(default_factory=list)


class SavedDeck(BaseModel):
    id: ShortId
    edited_at: Time
    file: Part


class Contents(BaseModel):
    players: Many[Player]
    decks: Many[SavedDeck]
    games: Many[Part]
    media: Many[MediaName]


class Seat(BaseModel):
    colour: Annotated[int, Field(ge=0, lt=MOST_PLAYERS)]
    stand_in: Id | None
    span: Annotated[float, Field(gt=0, lt=1e6)] | None
    is_mine: bool
    player: PlayerId | None
    animal: Animal | None = None
    seen_before: bool = False


class Table(BaseModel):
    id: ShortId
    deck_id: Id | None
    deck_name: DeckName | None
    created_at: Time
    updated_at: Time
    is_listed: bool
    seats: BySeat[Seat]
    move_times: ByMove[Time]
    deal: Code | None = None


class Game(BaseModel):
    """The parts of a game's record that the engine doesn't check, and its table."""

    table: Table
    status: Literal["playing", "finished", "ended"]
    mode: Mode | None
    names: BySeat[Name | None]
    bots: BySeat[Id | None]
    missed: BySeat[ByMove[int]]
    stand_ins: ByMove[int]


def media_path(name: str) -> str:
    return f"media/{name}"


def checked(model: type[_Model], data: Any, where: str) -> _Model:
    try:
        # Strictly, so that `true` is never read as a number.
        return model.model_validate_json(json.dumps(data), strict=True)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        raise damaged(" ".join([where, *map(str, first["loc"])]), first["msg"]) from None
