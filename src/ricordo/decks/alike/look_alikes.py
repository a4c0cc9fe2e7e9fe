"""Warns of cards that a player would take for each other, where the rules do not."""

from collections.abc import Mapping
from itertools import islice

from ricordo.decks.alike.fingerprints import originals
from ricordo.decks.alike.instruments import alike_instruments
from ricordo.decks.alike.pairs import alike_pairs
from ricordo.decks.deck_file import Notice
from ricordo.engine.deck_data import Deck
from ricordo.engine.pairs import PairsDeck
from ricordo.texts.catalogue import Texts

MOST_NOTICES = 10


def look_alikes(deck: Deck, texts: Texts, fingerprints: Mapping[str, bytes]) -> list[Notice]:
    """`fingerprints` are by media name. A picture that has none is like itself only."""
    originals = _originals(deck, fingerprints)
    if isinstance(deck, PairsDeck):
        found = alike_pairs(deck, texts, originals)
    else:
        found = alike_instruments(deck, texts, originals)
    notices = list(islice(found, MOST_NOTICES))
    if more := sum(1 for _ in found):
        notices.append(Notice.of("alike_more", count=more))
    return notices


def _originals(deck: Deck, fingerprints: Mapping[str, bytes]) -> dict[str, str]:
    if isinstance(deck, PairsDeck):
        pictures = {face.picture for faces in deck.pairs.values() for face in faces}
    else:
        pictures = {card.looks.picture or "" for card in deck.cards.values()}
    shown = {name: fingerprints[name] for name in sorted(pictures) if name in fingerprints}
    return originals(shown)
