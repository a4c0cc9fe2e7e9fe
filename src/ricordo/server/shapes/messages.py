"""The shapes of what only a socket carries. Its snapshots and updates are the routes' own."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictInt

from ricordo.server.shapes.answers import Answer, Error, Events, Private
from ricordo.tables.requests import Move


class Hello(BaseModel):
    """A socket's first message."""

    token: str | None = None
    since: Annotated[StrictInt, Field(ge=0)] | None = None
    slim: bool | None = Field(default=None, description="Send each update as a SlimUpdate.")


class MoveMessage(Move):
    type: Literal["move"]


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


MESSAGES = (Hello, MoveMessage, SlimUpdate, Refused)
