"""What comes of reading a file: the deck, and an account of how it was read."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from ricordo.engine.deck_data import Deck
from ricordo.engine.errors import RicordoError
from ricordo.engine.printable import printable_details


@dataclass(frozen=True)
class Fix:
    """The other way to read what was doubtful. `key` names the text of its button."""

    key: str
    details: dict[str, str | int]
    choices: dict[str, str | int | bool]  # the fields of `Choices` to set

    @classmethod
    def of(cls, code: str, choices: dict[str, str | int | bool], **details: str | int) -> Self:
        return cls(f"decks.fix.{code}", printable_details(details), choices)


@dataclass(frozen=True)
class Notice:
    """A guess that could be wrong, or something left out. `key` names its text."""

    key: str
    details: dict[str, str | int]
    fixes: tuple[Fix, ...] = field(default=(), compare=False)

    def offering(self, *fixes: Fix) -> Self:
        return replace(self, fixes=fixes)

    @classmethod
    def of(cls, code: str, **details: str | int) -> Self:
        return cls(f"decks.notice.{code}", printable_details(details))

    @classmethod
    def of_lines(cls, code: str, lines: Sequence[int], **details: str | int) -> Self:
        shown = ", ".join(map(str, lines[:8])) + (", …" if len(lines) > 8 else "")
        return cls.of(code, count=len(lines), lines=shown, **details)

    @classmethod
    def of_error(cls, error: RicordoError) -> Self:
        return cls(f"error.{error.code}", error.details)


@dataclass(frozen=True)
class Choices:
    """A person's corrections to how a file is read. What is None is guessed."""

    encoding: str | None = None
    separator: str | None = None  # a name such as `tab`, or else the mark itself
    sheet: str | None = None
    html: bool | None = None
    start: int | None = None  # the line where the table starts, counted from 1
    header: bool | None = None
    front: int | None = None  # columns are counted from 1
    back: int | None = None  # the same as `front` for pairs of like cards
    captions: bool = False  # pictures pair with their files' names
    tidy: bool | None = None  # take out list numbers, bullets, emphasis and headings
    front_language: str | None = None  # a code such as `fr` or `pt-BR`
    back_language: str | None = None
    join_lines: bool | None = None  # a line with no separator goes on with the card above it


@dataclass(frozen=True)
class Reading:
    """How a word list was read, in the terms of `Choices`."""

    encoding: str | None  # None for a workbook
    separator: str | None  # likewise, unless its pairs stand in one column
    sheet: str | None  # None for text
    sheets: list[str]
    html: bool
    start: int
    header: bool
    front: int
    back: int
    columns: list[str]  # each column's first cell: its heading, or else an example
    tidy: bool = False
    front_language: str = ""  # empty where there are no words to tell by
    back_language: str = ""
    join_lines: bool = False


@dataclass(frozen=True)
class EncodingSample:
    name: str
    sample: str  # one line


@dataclass(frozen=True)
class DeckFile:
    deck: Deck
    name: str
    media: dict[str, bytes] = field(default_factory=dict, repr=False)
    notices: list[Notice] = field(default_factory=list)
    reading: Reading | None = None  # for word lists only
