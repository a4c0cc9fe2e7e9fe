"""One question: what is shown, and the answers to choose from."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from ricordo.engine.deck import ConcertoDeck
from ricordo.engine.deck_data import built_in_deck
from ricordo.engine.pairs import Face, PairsDeck
from ricordo.progress.cards import relatives
from ricordo.progress.cards.answers import Way
from ricordo.progress.cards.schedule import Standing
from ricordo.progress.cards.topics import Topic, key_of, sides

WRONG_ANSWERS = 3
CLOSEST = 2  # from 0, where no wrong answer is near the right one, to all of them
_NEAR_ONES = (0, 1, WRONG_ANSWERS)
_MOST_COMPARED = 200  # of a long list
_PHRASES = ("{}", "practice/{}-shared", "practice/{}-second")


@dataclass(frozen=True)
class Option:
    id: str  # of a card of the deck, or of a family
    key: str


@dataclass(frozen=True)
class Question:
    card: str  # the key that its answer is stored under
    way: Way
    shown: str  # the id of a card of the deck
    options: list[Option]
    right: int  # which of them
    sound: str | None  # the phrase to play, if the instrument is one of ours


class _Wrong(NamedTuple):
    option: Option
    nearness: float


@dataclass(frozen=True)
class Asker:
    deck: ConcertoDeck | PairsDeck
    topics: list[Topic]
    dice: Random

    def ask(self, topic: Topic, way: Way, standing: Standing, closeness: int) -> Question | None:
        """None if the deck has no wrong answer to offer."""
        if isinstance(self.deck, PairsDeck):
            shown, card = sides(self.deck, topic.id, way)
            right, wrong = (
                Option(card, topic.key),
                self._other_sides(self.deck, shown, card, standing),
            )
        elif way == "family":
            shown, family = topic.id, self.deck.cards[topic.id].family or ""
            right, wrong = _family(family), self._other_families(self.deck, family)
        else:
            shown, right = topic.id, Option(topic.id, topic.key)
            wrong = self._other_instruments(self.deck, topic, way)
        options = self._chosen(wrong, standing.mix_ups, _NEAR_ONES[closeness])
        if not options:
            return None
        place = self.dice.randrange(len(options) + 1)
        options.insert(place, right)
        is_ours = way == "sound" and topic.key in built_in_deck().cards
        # In turn, so that two right answers in a row are never to the same tune.
        sound = _PHRASES[standing.asked % len(_PHRASES)].format(topic.id) if is_ours else None
        return Question(topic.key, way, shown, options, place, sound)

    def _chosen(self, wrong: list[_Wrong], mix_ups: tuple[str, ...], near: int) -> list[Option]:
        self.dice.shuffle(wrong)
        wrong.sort(key=lambda one: (one.option.key in mix_ups[:2], one.nearness), reverse=True)
        nearest, rest = wrong[:near], wrong[near:]
        wanted = min(WRONG_ANSWERS - near, len(rest))
        # Any of the less like half, so that the same few odd ones don't come every time.
        unlike = self.dice.sample(rest[min(len(rest) // 2, len(rest) - wanted) :], wanted)
        options = [one.option for one in nearest + unlike]
        self.dice.shuffle(options)
        return options

    def _other_families(self, deck: ConcertoDeck, right: str) -> list[_Wrong]:
        families = dict.fromkeys(deck.cards[topic.id].family or "" for topic in self.topics)
        others = (family for family in families if family != right)
        return [_Wrong(_family(one), relatives.family_nearness(right, one)) for one in others]

    def _other_instruments(self, deck: ConcertoDeck, topic: Topic, way: Way) -> list[_Wrong]:
        def clue(other: Topic) -> str:
            looks = deck.cards[other.id].looks
            return (looks.sound if way == "sound" else looks.picture) or other.id

        right, others = deck.cards[topic.id], {clue(one): one for one in self.topics}
        return [
            _Wrong(
                Option(one.id, one.key), relatives.instrument_nearness(right, deck.cards[one.id])
            )
            for its_clue, one in others.items()
            if its_clue != clue(topic) and (way != "name" or way in one.ways)
        ]

    def _other_sides(
        self, deck: PairsDeck, shown: str, right: str, standing: Standing
    ) -> list[_Wrong]:
        # A word with two translations has two rows, and neither is a wrong answer to it.
        asked = deck.face(shown).likeness
        rows = ([face.likeness for face in faces] for faces in deck.pairs.values())
        taken = {likeness for row in rows if asked in row for likeness in row}
        compared = self.dice.sample(self.topics, min(len(self.topics), _MOST_COMPARED))
        mixed_up = [one for one in self.topics if one.key in standing.mix_ups[:2]]
        wrong = []
        for other in mixed_up + compared:
            card = other.id + right[-1]
            face = deck.face(card)
            if face.likeness not in taken:
                taken.add(face.likeness)
                nearness = relatives.text_nearness(_words(deck.face(right)), _words(face))
                wrong.append(_Wrong(Option(card, other.key), nearness))
        return wrong


def _family(family: str) -> Option:
    return Option(family, family if family in built_in_deck().families else key_of(family))


def _words(face: Face) -> str:
    return face.text or face.label or face.name
