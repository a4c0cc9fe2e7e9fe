"""Making a PDF. Even a deck's JSON is parsed here, since it can be large."""

import json
from typing import Literal

from ricordo.decks.media import media_names
from ricordo.engine.deck_data import deck_from_data
from ricordo.engine.instrument_pairs import instrument_decks
from ricordo.engine.playing_cards import Match
from ricordo.tables.requests import Body, Code, GameName


class PrintOrder(Body):
    game: GameName
    language: Code
    paper: Literal["a4", "letter"]
    level: int | None = None  # only il Concerto reads it
    match: Match | None = None  # only Concentration reads it
    deck: Code | None = None


def media_of(saved: str) -> list[str]:
    return list(media_names(deck_from_data(json.loads(saved))))


def make_pdf(order: PrintOrder, saved: str, files: dict[str, bytes]) -> bytes:
    from ricordo.printing import print_game  # here, so that the server itself never loads it

    deck = deck_from_data(json.loads(saved)) if saved else instrument_decks().get(order.deck or "")
    option = "level" if order.game == "concerto" else "match"
    options = order.model_dump(include={option}, exclude_none=True)
    return print_game(
        order.game, language=order.language, paper=order.paper, deck=deck, media=files, **options
    )
