"""The shapes of what only a socket carries. Its snapshots and updates are the routes' own."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictInt

from ricordo.server.shapes.answers import Answer, Error, Events, Private
from ricordo.tables.reactions import Reaction
from ricordo.tables.requests import Body, Move

Count = Annotated[StrictInt, Field(ge=0)]


class Hello(BaseModel):
    """A socket's first message."""

    token: str | None = None
    since: Count | None = None
    slim: bool | None = Field(default=None, description="Send each update as a SlimUpdate.")
    shown: Count | None = Field(default=None, description="Only the page says it, as in Shown.")
    reactions: bool | None = Field(default=None, description="Only the page asks for them.")


class Shown(Body):
    shown: Count = Field(description="The moves that have been shown, and one more for the result.")


class ShownMessage(Shown):
    type: Literal["shown"]


class MoveMessage(Move):
    type: Literal["move"]


class ReactionMessage(Body):
    """The same both ways."""

    type: Literal["reaction"]
    seat: Count
    reaction: Reaction


class SlimUpdate(Answer):
    type: Literal["update"]
    version: int
    seat: int
    move: str
    events: Events
    view: dict[str, Any] = Field(description="The fields that this move has changed.")
    private: dict[str, Private]


class Refused(Error):  # noqa: N818
    type: Literal["refused"]
    version: int | None = Field(description="The one that the move was sent with.")


MESSAGES = (Hello, MoveMessage, ShownMessage, ReactionMessage, SlimUpdate, Refused)
