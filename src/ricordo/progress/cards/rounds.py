"""Which cards come next: in a round of questions, or in a game of Concentration."""

from collections import Counter
from collections.abc import Collection
from random import Random
from typing import NamedTuple

from ricordo.engine.deck_data import Deck
from ricordo.engine.errors import RicordoError
from ricordo.engine.pairs import PairsDeck
from ricordo.progress.cards.answers import Way
from ricordo.progress.cards.questions import CLOSEST, Asker, Question
from ricordo.progress.cards.schedule import Standing, Standings
from ricordo.progress.cards.topics import Topic, topics_of

QUESTIONS = 10
_NEW_TOGETHER = 20  # a long list is learnt from its top, so many rows at a time

# What the answers about an instrument say of its pair in each of the ready decks.
_WAYS_OF_DECKS: dict[str, tuple[Way, ...]] = {
    "instruments-picture": ("sound", "picture", "name", "family"),
    "instruments-sound": ("sound",),
    "instruments-name": ("picture", "name"),
}


class _Item(NamedTuple):
    topic: Topic
    way: Way
    standing: Standing


def make_round(
    deck: Deck,
    standings: Standings,
    dice: Random,
    ways: Collection[Way] = (),
    only: Collection[str] = (),
) -> list[Question]:
    """What is due, then what is new, then what is weakest. `ways` and `only` can narrow it."""
    topics = topics_of(deck)
    asker, questions = Asker(deck, topics, dice), []
    asked = [topic for topic in topics if not only or topic.key in only]
    items = _spread(_by_urgency(asked, standings, dice, ways))
    # Whatever was right last time must now be told from its nearest relatives.
    items.sort(key=lambda item: item.standing.streak > 0)
    for number, (topic, way, standing) in enumerate(items):
        closeness = CLOSEST if standing.streak else number * (CLOSEST + 1) // len(items)
        if question := asker.ask(topic, way, standing, closeness):
            questions.append(question)
    if not questions:
        message = "a round needs two cards or more that can be asked about, such as two words"
        raise RicordoError("nothing_to_learn", message)
    return questions


def _by_urgency(
    topics: list[Topic], standings: Standings, dice: Random, ways: Collection[Way]
) -> list[_Item]:
    ranked = []
    for number, topic in enumerate(topics):
        own = [_Item(topic, way, standings.of(topic.key, way)) for way in topic.ways]
        is_met = any(item.standing.asked for item in own)
        for item in (item for item in own if not ways or item.way in ways):
            rank: tuple[float, ...] = _rank(item.standing)
            if not item.standing.asked:
                rank += (not is_met, number // _NEW_TOGETHER)
            ranked.append((rank, dice.random(), item))
    return [item for *_, item in sorted(ranked, key=lambda each: each[:2])]


def _rank(standing: Standing) -> tuple[float, ...]:
    if standing.is_due or (standing.asked and not standing.streak):
        return 0, standing.streak > 0, standing.odds
    if not standing.asked:
        return (1,)
    return 2, standing.level == "known", standing.odds, standing.last_at


def _spread(items: list[_Item]) -> list[_Item]:
    """A card comes twice only in a small deck, since its first answer would tell the second."""
    rounds: Counter[str] = Counter()
    turns = []
    for item in items:
        turns.append(rounds[item.topic.key])
        rounds[item.topic.key] += 1
    order = sorted(range(len(items)), key=turns.__getitem__)
    return [items[index] for index in order[:QUESTIONS]]


def weakest_pairs(
    deck: PairsDeck, deck_id: str, standings: Standings, count: int, dice: Random
) -> PairsDeck:
    """The part of the deck to deal: due and weak pairs, then new ones, then known ones."""
    if ways := _WAYS_OF_DECKS.get(deck_id):
        topics = [Topic(pair, pair.removesuffix("-"), ways) for pair in deck.pairs]
    else:
        topics = topics_of(deck)

    def need(topic: Topic) -> tuple[float, ...]:
        own = [standings.of(topic.key, way) for way in topic.ways]
        if met := [one for one in own if one.is_due or one.level == "learning"]:
            return 0, *min(map(_rank, met))
        return (1,) if any(one.level == "new" for one in own) else (2,)

    ranked = sorted(dice.sample(topics, len(topics)), key=need)
    rest = dice.sample(list(deck.pairs), len(deck.pairs))  # twins, which nobody is asked about
    chosen = deck.unlike([*(topic.id for topic in ranked), *rest], count)
    return deck.only(f"{pair}a" for pair in chosen) if len(chosen) == count else deck
