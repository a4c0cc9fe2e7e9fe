"""An answer to one question. These are stored, exported and imported; all else is derived."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

MOST_ANSWERS = 100_000  # of one player: a round a day for 25 years
LATEST = 2e11  # seconds since 1970, after which a card's next date could not be written

# An instrument is asked in four ways, and a pair in two. A finished lesson is an answer too.
Way = Literal["sound", "picture", "name", "family", "there", "back", "lesson"]
Key = Annotated[str, Field(pattern=r"^[a-z0-9-]{1,32}$")]


class Reply(BaseModel):
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]  # the page's, so it may be sent twice
    card: Key
    way: Way
    instead: Key | None  # what was chosen, if that was wrong


class DatedReply(Reply):
    at: Annotated[float, Field(ge=0, le=LATEST)]


class Answer(NamedTuple):
    id: str
    card: str
    way: Way
    instead: str | None
    at: float
