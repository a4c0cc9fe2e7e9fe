"""Which wrong answers lie near the right one."""

from difflib import SequenceMatcher

from ricordo.engine.deck import Card

# For each instrument, those that it is most easily taken for, by sound or by sight. Model-labelled.
_RELATIVES = {
    "violin": "viola cello double-bass",
    "viola": "violin cello double-bass",
    "cello": "double-bass viola violin",
    "double-bass": "cello viola violin",
    "flute": "shakuhachi clarinet oboe",
    "oboe": "clarinet bassoon saxophone",
    "clarinet": "oboe saxophone flute",
    "bassoon": "oboe clarinet saxophone",
    "saxophone": "clarinet oboe bassoon",
    "shakuhachi": "flute clarinet oboe",
    "trumpet": "trombone horn saxophone",
    "horn": "trombone trumpet bassoon",
    "trombone": "trumpet horn saxophone",
    "piano": "cimbalom harp accordion",
    "accordion": "piano clarinet oboe",
    "harp": "koto guitar cimbalom",
    "guitar": "banjo harp koto",
    "banjo": "guitar koto cimbalom",
    "koto": "harp cimbalom banjo",
    "cimbalom": "koto piano harp",
    "timpani": "congas drum-kit cimbalom",
    "drum-kit": "congas timpani cimbalom",
    "congas": "timpani drum-kit cimbalom",
}
_KINDRED = [{"strings", "plucked"}, {"woodwind", "brass"}, {"percussion", "keyboard"}]
_LETTERS_COMPARED = 40


def instrument_nearness(right: Card, other: Card) -> float:
    relatives = _RELATIVES.get(right.id, "").split()
    if other.id in relatives:
        return 10 - relatives.index(other.id)
    return 2 if right.family == other.family else family_nearness(right.family, other.family)


def family_nearness(right: str | None, other: str | None) -> float:
    return float({right, other} in _KINDRED)


def text_nearness(right: str, other: str) -> float:
    one, two = (text.casefold()[:_LETTERS_COMPARED] for text in (right, other))
    return SequenceMatcher(None, one, two).ratio()
