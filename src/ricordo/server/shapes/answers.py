"""The shapes of requests and answers. The OpenAPI schema and the page's types come from these."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from ricordo.engine.events import Event
from ricordo.engine.game import GameName
from ricordo.engine.views import ConcentrationView, ConcertoTable
from ricordo.store.rows import Animal, Mode, SeatKind, Status
from ricordo.tables.requests import Body, Code
from ricordo.tables.rights import Action

Events = list[Annotated[Event, Field(discriminator="type")]]


class Answer(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class Error(Answer):
    code: str
    message: str
    details: dict[str, str | int]


class Health(Answer):
    status: Literal["ok"] = "ok"


class Seat(Answer):
    name: str | None
    kind: SeatKind
    level: str | None
    colour: int
    animal: Animal | None = Field(description="The face that a person has chosen.")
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
    seat_actions: list[list[Action]] = Field(description="Private to the page.")
    may_end: bool = Field(description="You are the host, who alone can end the game early.")
    invite: str | None
    next: str | None = Field(description="The id of the rematch.")
    class_id: str | None = Field(description="Of a table in a class's round.")


class TableSummary(Answer):
    id: str
    game: GameName
    options: dict[str, Any]
    deck_name: str | None = Field(description="Of a home-made deck.")
    mode: Mode | None
    status: Status
    seats: list[Seat]
    scores: list[int]
    winners: list[int]
    to_move: int | None
    mine: list[int]
    lost: list[int] = Field(description="The seats that this browser may take back.")
    invite: str | None
    unseen: bool = Field(description="It is over, and this browser has not been shown how.")
    updated_at: float = Field(description="Seconds since 1970.")


class OneTimeCode(Answer):
    code: str


class GivenCode(Body):
    code: Code
