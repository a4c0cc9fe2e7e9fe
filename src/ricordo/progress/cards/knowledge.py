"""What a player knows of one deck, and what they mix up."""

from collections import Counter
from dataclasses import dataclass

from ricordo.engine.deck_data import Deck
from ricordo.engine.pairs import PairsDeck
from ricordo.progress.cards.answers import Way
from ricordo.progress.cards.schedule import Level, Standing, Standings
from ricordo.progress.cards.topics import Topic, sides, topics_of

_MOST_LISTED = 60
_MOST_MIX_UPS = 5


@dataclass(frozen=True)
class Tally:
    cards: int
    known: int  # in every way
    learning: int  # asked, and not known in every way
    due: int  # in any way


@dataclass(frozen=True)
class CardLevels:
    id: str  # of an instrument, or of a pair
    levels: dict[Way, Level]


@dataclass(frozen=True)
class MixUp:
    ids: tuple[str, str]
    times: int


@dataclass(frozen=True)
class Knowledge:
    tally: Tally
    listed: list[CardLevels]  # all of a small deck; of a long list, those that are being learnt
    mix_ups: list[MixUp]  # the commonest first, until the two are told apart
    most_pairs: int | None  # that one table can have, of a deck of pairs


def knowledge_of(deck: Deck, standings: Standings) -> Knowledge:
    found = {
        topic: {way: standings.of(topic.key, way) for way in topic.ways}
        for topic in topics_of(deck)
    }
    levels = {topic: _level([*ways.values()]) for topic, ways in found.items()}
    counts = Counter(levels.values())
    due = sum(any(one.is_due for one in ways.values()) for ways in found.values())
    listed = [one for one in found if len(found) <= _MOST_LISTED or levels[one] == "learning"]
    return Knowledge(
        Tally(len(found), counts["known"], counts["learning"], due),
        [
            CardLevels(topic.id, _levels(deck, topic, found[topic]))
            for topic in listed[:_MOST_LISTED]
        ],
        _mix_ups(found),
        deck.most_pairs if isinstance(deck, PairsDeck) else None,
    )


def _levels(deck: Deck, topic: Topic, ways: dict[Way, Standing]) -> dict[Way, Level]:
    """Here "there" is from a list's first column to its second, however the pair's key has it."""
    levels = [standing.level for standing in ways.values()]
    if isinstance(deck, PairsDeck) and sides(deck, topic.id, "there")[0].endswith("b"):
        levels.reverse()
    return dict(zip(ways, levels, strict=True))


def _level(ways: list[Standing]) -> Level:
    levels = {standing.level for standing in ways}
    return levels.pop() if len(levels) == 1 else "learning"


def _mix_ups(found: dict[Topic, dict[Way, Standing]]) -> list[MixUp]:
    ids = {topic.key: topic.id for topic in found}
    times = Counter(
        (min(topic.id, ids[other]), max(topic.id, ids[other]))
        for topic, ways in found.items()
        for way, standing in ways.items()
        if way != "family" and standing.streak < 2
        for other in standing.mix_ups
        if other in ids and other != topic.key
    )
    return [MixUp(pair, count) for pair, count in times.most_common(_MOST_MIX_UPS)]
