"""What cards and ensembles are called in a language, whether built in or home-made."""

from ricordo.engine.deck import Card, ConcertoDeck, Ensemble
from ricordo.engine.errors import RicordoError
from ricordo.engine.pairs import PairsDeck, pair_of
from ricordo.texts.catalogue import DEFAULT_LANGUAGE, Texts


def name_of(texts: Texts, thing: Card | Ensemble) -> str:
    """The home-made name, else the catalogue's, else one made from the id."""
    name = thing.looks.name
    if isinstance(name, str):
        return name
    if name:
        return name.get(texts.language) or name.get(DEFAULT_LANGUAGE) or next(iter(name.values()))
    kind = "ensemble" if isinstance(thing, Ensemble) else "card"
    if isinstance(thing, Card) and thing.kind == "joker" and f"card.{thing.id}" not in texts:
        return texts("joker_of", family=family_name(texts, thing.family or ""))
    return _looked_up(texts, kind, thing.id)


def family_name(texts: Texts, family: str) -> str:
    return _looked_up(texts, "family", family)


def card_name(texts: Texts, deck: ConcertoDeck | PairsDeck | None, card: str) -> str:
    """A card of either game, in words."""
    if deck is None:
        return texts(
            "playing_card", rank=texts(f"rank.{card[:-1]}"), suit=texts(f"suit.{card[-1]}")
        )
    if isinstance(deck, ConcertoDeck):
        return name_of(texts, deck.cards[card])
    face = deck.face(card)
    key = f"card.{face.name or face.picture or face.sound}"
    return face.text or face.label or (texts(key) if key in texts else texts("a_picture"))


def pair_number(dealt: PairsDeck, card: str) -> int:
    """What a photo or a sound with no words is called by: its pair's place among those dealt.

    Partners share the number, so they can be matched unseen. The page's `faces.ts` counts alike.
    """
    in_order = sorted(dealt.pairs, key=lambda pair: (len(pair), pair))  # 2 comes before 10
    return in_order.index(pair_of(card)) + 1


def error_text(texts: Texts, error: RicordoError) -> str:
    """The error in this language. The English message is the more exact, so English keeps it."""
    key = f"error.{error.code}"
    if texts.language == DEFAULT_LANGUAGE or key not in texts:
        return str(error)
    return texts(key, **error.details)


def _looked_up(texts: Texts, kind: str, name: str) -> str:
    key = f"{kind}.{name}"
    return texts(key) if key in texts else name.replace("-", " ").capitalize()
