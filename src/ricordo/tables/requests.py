"""What people ask of tables, checked for shape."""

import unicodedata
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictInt, StringConstraints

from ricordo.engine.game import GameName
from ricordo.engine.options import MOST_PLAYERS
from ricordo.store.rows import Animal, Mode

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
# The page makes up the token that it will get, so the server knows a second try by it.
OwnToken = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{32}$")]


class Body(BaseModel):
    """A request. An unknown field is refused, since it is most likely a slip."""

    model_config = ConfigDict(extra="forbid")


class NewSeat(Body):
    kind: Literal["here", "bot", "open"]
    name: Name | None = None
    level: Code | None = Field(None, description="A bot's level; `casual` if left out.")
    colour: Annotated[StrictInt, Field(ge=0, lt=MOST_PLAYERS)] | None = None
    profile: ProfileId | None = None
    animal: Animal | None = Field(None, description="A person's face; the profile's if left out.")


class NewTable(Body):
    game: GameName
    options: dict[str, Any] = Field(
        default_factory=dict,
        description="The library's options, and `deck`, a deck's id. Never a seed, layout or pile.",
        examples=[{}],
    )
    seats: list[NewSeat] = Field(min_length=1, max_length=MOST_PLAYERS)
    mode: Mode | None = None
    deal: Code | None = Field(
        default=None, description="A deal code, which names the options too. For one seat only."
    )


class Join(Body):
    invite: Code
    name: Name | None = None
    profile: ProfileId | None = None
    animal: Animal | None = None


class PageTable(NewTable):
    token: OwnToken


class PageJoin(Join):
    token: OwnToken
    also: bool = Field(default=False, description="One more player on a device with a seat.")
    seat: StrictInt | None = Field(default=None, description="The first open one if left out.")
    is_me: bool | None = Field(default=None, description="Of a player who has the same name.")


class Move(Body):
    move: Code = Field(examples=["flip B3"])
    version: StrictInt = Field(description="The table's version before this move.")
    seat: StrictInt | None = Field(default=None, description="Needed only out of turn.")
