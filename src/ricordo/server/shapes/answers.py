"""The shapes of requests and answers. The OpenAPI schema and the page's types come from these."""

import unicodedata
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictInt, StringConstraints

from ricordo.engine.events import Event
from ricordo.engine.options import MOST_PLAYERS
from ricordo.engine.views import ConcentrationView, ConcertoTable
from ricordo.store.rows import Mode, SeatKind, Status

LONGEST_NAME = 64


def _one_line(text: str) -> str:
    if any(unicodedata.category(letter) in ("Cc", "Zl", "Zp") for letter in text):
        raise ValueError("a name can't hold line breaks or control characters")
    return text


Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=LONGEST_NAME),
    AfterValidator(_one_line),
]
Code = Annotated[str, StringConstraints(max_length=100)]
ProfileId = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
GameName = Literal["concerto", "concentration"]
Events = list[Annotated[Event, Field(discriminator="type")]]


class Body(BaseModel):
    """A request. An unknown field is refused, since it is most likely a slip."""

    model_config = ConfigDict(extra="forbid")


class Answer(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class Error(Answer):
    code: str
    message: str
    details: dict[str, str | int]


class Health(Answer):
    status: Literal["ok"] = "ok"


class NewSeat(Body):
    kind: Literal["here", "bot", "open"]
    name: Name | None = None
    level: Code | None = Field(None, description="A bot's level; `casual` if left out.")
    colour: Annotated[StrictInt, Field(ge=0, lt=MOST_PLAYERS)] | None = None
    profile: ProfileId | None = None


class NewTable(Body):
    game: GameName
    options: dict[str, Any] = Field(
        default_factory=dict,
        description="The library's options, and `deck`, a deck's id. Never a seed, layout or pile.",
        examples=[{}],
    )
    seats: list[NewSeat] = Field(min_length=1, max_length=MOST_PLAYERS)
    mode: Mode | None = None


class Admission(Answer):
    id: str
    token: str


class MadeTable(Admission):
    invite: str


class Join(Body):
    invite: Code
    name: Name | None = None
    profile: ProfileId | None = None


class Joined(Admission):
    seat: int


class Move(Body):
    move: Code = Field(examples=["flip B3"])
    version: StrictInt = Field(description="The table's version before this move.")
    seat: StrictInt | None = Field(default=None, description="Needed only out of turn.")


class Seat(Answer):
    name: str | None
    kind: SeatKind
    level: str | None
    colour: int
    connected: bool
    stand_in: bool = Field(description="A bot of this `level` minds a person's seat.")


class Private(BaseModel):
    offer: list[str] = Field(default_factory=list, description="Only in il Concerto.")
    legal_moves: list[str]


class Update(Answer):
    version: int
    events: Events
    status: Status
    to_move: int | None
    legal_moves: list[str]
    scores: list[int]
    is_over: bool
    view: ConcertoTable | ConcentrationView = Field(discriminator="game")
    private: dict[str, Private]


class Snapshot(Update):
    id: str
    game: GameName
    options: dict[str, Any]
    mode: Mode | None
    revision: int
    winners: list[int]
    turn_count: int
    seats: list[Seat]
    host: bool = Field(description="You have the say over seats now.")
    may_end: bool = Field(description="You are the host, who alone can end the game early.")
    invite: str | None
    next: str | None = Field(description="The id of the rematch.")


class TableSummary(Answer):
    id: str
    game: GameName
    options: dict[str, Any]
    mode: Mode | None
    status: Status
    seats: list[Seat]
    scores: list[int]
    winners: list[int]
    to_move: int | None
    mine: list[int]
    updated_at: float = Field(description="Seconds since 1970.")


class Record(Answer):
    format: int
    rules: int
    game: GameName
    options: dict[str, Any] = Field(description="With the deal.")
    deck: dict[str, Any] | None
    names: list[str | None]
    moves: list[list[int | str]] = Field(description="Each is `[seat, move]`.")
    status: Status
    scores: list[int]
    winners: list[int]
    mode: Mode | None
    bots: list[str | None] = Field(description="Each seat's level, or null for a person.")
    missed: list[list[int]] = Field(description="For each seat, moves made while it had dropped.")
    stand_ins: list[int] = Field(description="The moves that a bot made in a person's place.")


class OneTimeCode(Answer):
    code: str


class GivenCode(Body):
    code: Code
