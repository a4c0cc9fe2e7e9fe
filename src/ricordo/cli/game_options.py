"""The flags that set up a game, shared by the commands. They have the library's names."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ricordo.engine.deck_data import Deck
from ricordo.engine.options import one_of
from ricordo.texts.catalogue import Texts, find_language, languages, system_language

if TYPE_CHECKING:
    from ricordo.decks import DeckFile

_CONCERTO = "il Concerto"
_CONCENTRATION = "Concentration"

GameName = Annotated[str, typer.Argument(metavar="GAME", help="concerto or concentration")]
Level = Annotated[
    int | None, typer.Option(help="1: classical music. 2: world music.", rich_help_panel=_CONCERTO)
]
Goal = Annotated[
    int | None,
    typer.Option(help="House rule: end at this many ensembles.", rich_help_panel=_CONCERTO),
]
Gentle = Annotated[
    bool | None,
    typer.Option(help="House rule: silence lasts two turns.", rich_help_panel=_CONCERTO),
]
Match = Annotated[
    str | None,
    typer.Option(help="What a pair is: colour, rank or identical.", rich_help_panel=_CONCENTRATION),
]
Turns = Annotated[
    str | None,
    typer.Option(help="After a pair: again or alternate.", rich_help_panel=_CONCENTRATION),
]
Pairs = Annotated[int | None, typer.Option(help="From 2 to 26.", rich_help_panel=_CONCENTRATION)]
Columns = Annotated[
    int | None, typer.Option(help="The table's width.", rich_help_panel=_CONCENTRATION)
]
DeckPath = Annotated[Path | None, typer.Option("--deck", help="A deck of your own.")]
Language = Annotated[
    str | None,
    typer.Option("--lang", help=f"One of {', '.join(languages())}. By default the system's."),
]


def given(**flags: object) -> dict[str, Any]:
    """The flags that were set, as a game's options."""
    return {name: value for name, value in flags.items() if value is not None}


def open_deck_file(file: Path, texts: Texts) -> "DeckFile":
    """Doubtful guesses go to standard error: they are cheaper to hear of before the work."""
    from ricordo.decks import read_deck

    found = read_deck(file)
    for notice in found.notices:
        typer.echo(texts(notice.key, **notice.details), err=True)
    return found


def load_deck(file: Path | None, texts: Texts) -> Deck | None:
    return None if file is None else open_deck_file(file, texts).deck


def load_texts(language: str | None) -> Texts:
    chosen = system_language() if language is None else find_language(language) or language
    one_of("lang", chosen, languages())
    return Texts(chosen)
