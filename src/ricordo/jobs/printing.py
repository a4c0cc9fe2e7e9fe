"""Making a PDF. Even a deck's JSON is parsed here, since it can be large."""

import json
from typing import Any

from ricordo.engine.deck_data import deck_from_data
from ricordo.engine.ready_decks import ready_decks


def make_pdf(
    game: str, deck_id: str | None, saved: str, files: dict[str, bytes], **options: Any
) -> bytes:
    """`saved` is the deck's JSON, or empty for a built-in one."""
    from ricordo.printing import print_game  # here, so that the server itself never loads it

    deck = deck_from_data(json.loads(saved)) if saved else ready_decks().get(deck_id or "")
    return print_game(game, deck=deck, media=files, **options)
