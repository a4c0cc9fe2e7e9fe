"""The decks that come with Ricordo besides each game's own, which a table asks for by id."""

import tomllib
from functools import cache
from importlib.resources import files

from ricordo.engine.deck_data import Deck, concerto_deck
from ricordo.engine.instrument_pairs import instrument_decks


@cache
def ready_decks() -> dict[str, Deck]:
    text = files("ricordo.assets").joinpath("first-concerto.toml").read_text(encoding="utf-8")
    return {**instrument_decks(), "first-concerto": concerto_deck(tomllib.loads(text))}
