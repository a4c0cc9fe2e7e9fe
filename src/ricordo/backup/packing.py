"""The jobs that turn stored things into a backup's JSON."""

import json
from collections.abc import Sequence
from typing import Any

from ricordo.decks.media import media_names
from ricordo.engine.deck_data import deck_from_data
from ricordo.progress.cards.answers import Answer
from ricordo.progress.files import progress_as_json
from ricordo.progress.results import Result


def pack_games(games: Sequence[dict[str, Any]]) -> list[tuple[bytes, list[str]]]:
    """Each as a line, with the files that its cards show."""
    return [
        (
            json.dumps(game, ensure_ascii=False, separators=(",", ":")).encode(),
            media_names(deck_from_data(game["deck"])) if game["deck"] else [],
        )
        for game in games
    ]


def pack_answers(name: str, answers: Sequence[Answer]) -> bytes:
    return progress_as_json(name, [], answers=answers)


def pack_results(name: str, stored: Sequence[str]) -> bytes:
    return progress_as_json(name, map(Result.model_validate_json, stored))
