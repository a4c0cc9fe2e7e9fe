"""The work on decks that is too slow for the event loop. It runs in other processes.

The server imports this module to name its jobs, so each job imports the readers that it needs.
"""

import json
from dataclasses import asdict, dataclass
from typing import IO, Any

from ricordo.decks.cleaning import clean
from ricordo.decks.deck_file import Choices, DeckFile, EncodingSample, Notice
from ricordo.decks.limits import MOST_NAME_CHARACTERS, refusal
from ricordo.decks.media import Kind, media_names, prepare
from ricordo.engine.deck_data import Deck, deck_from_data
from ricordo.engine.game import Game
from ricordo.engine.pairs import PairsDeck
from ricordo.engine.record import new_game
from ricordo.jobs.learning import Learner, deal_weakest
from ricordo.store.deck_summary import DeckSummary
from ricordo.texts.catalogue import Texts, best_language


@dataclass(frozen=True)
class CheckedDeck:
    summary: DeckSummary
    data: str  # JSON
    media: list[str]


def read_upload(upload: IO[bytes], file: str, choices: Choices) -> tuple[str, dict[str, bytes]]:
    """A `Draft` as JSON, and the files that it names."""
    from ricordo.decks.reading import read_draft

    found = read_draft(upload, file, choices)
    draft = {
        "name": found.name,
        "deck": found.deck.to_data(),
        "notices": [asdict(notice) for notice in found.notices],
        "reading": asdict(found.reading) if found.reading else None,
        "encodings": [asdict(sample) for sample in _encodings(upload, found)],
    }
    return json.dumps(draft, ensure_ascii=False), found.media


def _encodings(upload: IO[bytes], found: DeckFile) -> list[EncodingSample]:
    import zipfile

    from ricordo.decks.encodings.decoding import encoding_samples

    if not (found.reading and found.reading.encoding):
        return []
    is_packed = zipfile.is_zipfile(upload)
    upload.seek(0)
    return encoding_samples(b"" if is_packed else upload.read())


def prepare_upload(kind: Kind, upload: IO[bytes], file: str) -> tuple[str, bytes]:
    return prepare(kind, upload.read(), clean(file))


def check_draft(body: IO[bytes]) -> None:
    check_sent(body, "", needs_name=False)


def check_sent(body: IO[bytes], deck_id: str, needs_name: bool = True) -> CheckedDeck:
    """`body` is a `NamedDeck` as the page sent it."""
    from ricordo.decks.checking import check_playable, checked_deck

    try:
        sent = json.load(body)
    except (ValueError, RecursionError):
        sent = None
    match sent:
        case {"name": str(name), "deck": dict(data)}:
            deck = checked_deck(data)
        case _:
            raise refusal("deck_wrong_value", where="body")
    check_playable(deck)
    summary = _summary(deck_id, deck_name(name) if needs_name else name, deck)
    return CheckedDeck(summary, json.dumps(deck.to_data(), ensure_ascii=False), media_names(deck))


def fingerprint_all(pictures: dict[str, bytes]) -> dict[str, bytes]:
    from ricordo.decks.alike.fingerprints import fingerprint

    return {name: fingerprint(content) for name, content in pictures.items()}


def examine(
    checked: str, language: str, fingerprints: dict[str, bytes]
) -> tuple[list[Notice], tuple[str, str]]:
    """What could confuse a player, and the languages that the two sides would be read in."""
    from ricordo.decks.alike.look_alikes import look_alikes
    from ricordo.decks.languages.sides import side_languages

    deck = deck_from_data(json.loads(checked))
    warnings = look_alikes(deck, Texts(best_language([language])), fingerprints)
    return warnings, side_languages(deck) if isinstance(deck, PairsDeck) else ("", "")


def deal_saved(
    name: str, options: dict[str, Any], saved: str, learner: Learner | None = None
) -> tuple[Game, int]:
    """The game, and the size of the part of the deck that it was dealt."""
    from ricordo.decks.languages.sides import with_languages

    deck = deck_from_data(json.loads(saved))
    if isinstance(deck, PairsDeck):
        deck = with_languages(deck)
    game = deal_weakest(name, options, deck, learner) if learner else new_game(name, options, deck)
    return game, len(json.dumps(game.deck and game.deck.to_data()))


def export_saved(saved: str, name: str, files: dict[str, bytes]) -> tuple[str, bytes]:
    from ricordo.decks.described import export_deck

    return export_deck(deck_from_data(json.loads(saved)), name, files)


def deck_name(typed: str) -> str:
    if len(name := clean(typed)) > MOST_NAME_CHARACTERS:
        raise refusal("deck_text_too_long", where="name", most=MOST_NAME_CHARACTERS)
    if not name:
        raise refusal("deck_needs_name")
    return name


def _summary(deck_id: str, name: str, deck: Deck) -> DeckSummary:
    if isinstance(deck, PairsDeck):
        return DeckSummary(deck_id, name, "concentration", len(deck.pairs), deck.most_pairs, None)
    size = sum(map(len, deck.ensembles.values()))
    return DeckSummary(deck_id, name, "concerto", size, None, list(deck.ensembles))
