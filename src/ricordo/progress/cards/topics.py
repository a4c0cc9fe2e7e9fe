"""The things in a deck that can be learnt, and how each can be asked."""

import json
from dataclasses import dataclass
from hashlib import sha256

from ricordo.engine.deck import Card, ConcertoDeck
from ricordo.engine.deck_data import Deck, built_in_deck
from ricordo.engine.pairs import Face, PairsDeck
from ricordo.progress.cards.answers import Way

INSTRUMENTS = "instruments"  # the id under which the built-in deck is learnt


@dataclass(frozen=True)
class Topic:
    """An instrument or a pair.

    Its key comes from what it shows, so it stays known when its deck is edited, copied or imported.
    """

    id: str
    key: str
    ways: tuple[Way, ...]


def topics_of(deck: Deck) -> list[Topic]:
    """Those that a question can be asked about, each once."""
    found = _pairs(deck) if isinstance(deck, PairsDeck) else _instruments(deck)
    return list({topic.key: topic for topic in found if topic.ways}.values())


def sides(deck: PairsDeck, pair: str, way: Way) -> tuple[str, str]:
    """The card that is shown, and the one to find. Swapping a list's columns changes neither."""
    first, second = sorted((f"{pair}a", f"{pair}b"), key=lambda card: deck.face(card).likeness)
    return (first, second) if way == "there" else (second, first)


def key_of(*parts: object) -> str:
    return sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]


def _pairs(deck: PairsDeck) -> list[Topic]:
    return [
        Topic(pair, key_of(*sorted(face.likeness for face in faces)), _pair_ways(*faces))
        for pair, faces in deck.pairs.items()
    ]


def _pair_ways(front: Face, back: Face) -> tuple[Way, ...]:
    """Two cards that show the same need no learning."""
    are_twins = front.likeness == back.likeness or (front.picture and front.picture == back.picture)
    return () if are_twins else ("there", "back")


def _instruments(deck: ConcertoDeck) -> list[Topic]:
    cards = [card for card in deck.cards.values() if card.kind == "instrument"]
    has_families = len({card.family for card in cards}) > 1
    return [_instrument(card, has_families) for card in cards]


def _instrument(card: Card, has_families: bool) -> Topic:
    ours = built_in_deck().cards.get(card.id)
    is_ours = ours and (ours.family, ours.looks) == (card.family, card.looks)
    can: dict[Way, object] = {
        "sound": card.looks.sound or ours,
        "picture": card.looks.picture or ours,
        "name": card.looks.picture or ours,
        "family": has_families,
    }
    key = card.id if is_ours else key_of(card.id, card.family, card.looks.to_data())
    return Topic(card.id, key, tuple(way for way, is_able in can.items() if is_able))
