"""What people ask of classes, checked for shape."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, StrictInt

from ricordo.classes.limits import MOST_PUPILS
from ricordo.engine.options import MOST_PLAYERS
from ricordo.progress.cards.answers import Key, Way
from ricordo.store.profiles import plain_name
from ricordo.tables.requests import Body, Code, Name

RoundGame = Literal["concerto", "concentration", "questions"]


def _not_blank(name: str) -> str:
    if not any(letter.isprintable() and not letter.isspace() for letter in plain_name(name)):
        raise ValueError("a name can't be empty")
    return " ".join(name.split())


RealName = Annotated[Name, AfterValidator(_not_blank)]
Id = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]


class Named(Body):
    name: RealName


class NameList(Body):
    names: list[RealName] = Field(max_length=MOST_PUPILS)


class ClassJoin(Named):
    code: Code


class NewRound(Body):
    game: RoundGame = Field(description='"questions" is a round of "Which one is this?".')
    options: dict[str, Any] = Field(default_factory=dict, description="As for a new table.")
    group_size: Annotated[StrictInt, Field(ge=1, le=MOST_PLAYERS)] = Field(
        default=4, description="With 1, each pupil plays the same deal alone."
    )


class Plan(NewRound):
    """A round as the page asks for it, and as it is stored."""

    is_matched: bool = False
    cards: list[Key] = Field(default=[], max_length=500, description="Only these, if any.")
    ways: list[Way] = Field(default=[], max_length=10)
    until: Annotated[float, Field(allow_inf_nan=False)] | None = Field(
        default=None, description="When homework is due, in seconds since 1970."
    )
    deck_of: Id | None = Field(default=None, description="An earlier round, whose deck it takes.")

    @property
    def is_for_groups(self) -> bool:
        return self.game != "questions" and self.group_size > 1 and self.until is None


class ClassSettings(Body):
    """Those that are left out stay as they are."""

    name: RealName | None = None
    is_open: bool | None = None
    is_paused: bool | None = None
    has_sound: bool | None = None
    replace_code: Code | None = Field(default=None, description="The code that is to end.")
